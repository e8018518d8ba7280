"""Locate secret values: by the name that they are given, by their shape, or by the words around them."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

from bot.report.secrets import commands, markup, sentences
from bot.report.secrets.masks import is_defaced, looks_random, looks_real
from bot.report.secrets.names import Names, names_of
from bot.report.secrets.value import QUOTED, Value
from bot.report.vocabulary import Vocabulary

MAX_CANDIDATES = 40_000


_BREAK = r"(?:\s|\\n){1,80}+"
_PEM_LINE = rf"(?:Proc-Type: \S+|DEK-Info: \S+|[A-Za-z0-9+/=]{{16,}}+|[A-Za-z0-9+/=]++(?={_BREAK}-----END))"
# "-----BEGIN RSA PRIVATE" and its kin in base64, as a kubeconfig holds them.
_ENCODED_PEM = r"LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|QUklWQVRFIEtFW|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZBVEU)"
# Each pattern opens with a literal, so that a search costs next to nothing where it is absent.
_SHAPES = [
    (kind, re.compile(pattern))
    for kind, pattern in [
        ("password hash", r"(\$(?:apr1|1|2[abxy]?|5|6|y|argon2id?)\$[\w./$=+]{15,200}+)"),
        ("password hash", r"(\{S?SHA\d{0,3}\}[\w+/]{20,200}+=*)"),
        ("private key", rf"PRIVATE KEY-----{_BREAK}({_PEM_LINE}(?:{_BREAK}{_PEM_LINE})*+)"),
        ("private key", rf"({_ENCODED_PEM}[\w+/=]{{20,}}+)"),
        ("token", r"(gh[pousr]_[A-Za-z0-9]{30,}+)"),
        ("token", r"(github_pat_\w{30,}+)"),
        ("token", r"(glpat-[\w-]{20,}+)"),
        ("token", r"(xox[abprs]-[\w-]{20,}+)"),
        ("token", r"(sha256~[\w-]{30,}+)"),
        ("token", r"(eyJ(?<![\w-]eyJ)[\w-]{10,}+\.eyJ[\w-]{10,}+\.[\w-]{10,}+)"),
        ("token", r"uthorization: (?:[Bb]earer|[Bb]asic|[Tt]oken) ([\w.~+/=-]{12,}+)"),
        ("key", r"(AQ(?<![\w+/]AQ)[A-D][A-Za-z0-9+/]{35}==)"),  # Ceph's
        ("access key", r"(AKIA[A-Z0-9]{16})\b"),
        (
            "password",
            r"://[^\s/:@\"']{1,100}+:(?!\d++[/?])([^\s\"'@]{1,100}+(?:@[^\s\"'@/]{1,40}+(?=@)){0,3}+)@(?=[\w\[<*])",
        ),
    ]
]

_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_\\-]")
_QUOTED = re.compile(f"u?(?:{QUOTED})")
_BARE = re.compile(r"[\"']?((?:<[^<>\n]{1,80}+>|[^\s`\\<]{1,400}+|\\[^nr\"\s]|<){1,10}+)")
_HAS_ESCAPE = re.compile(r"""[^\[{<"'`].*[\\`]""")
_WORD = re.compile(r"((?:[^\s`]|`++(?=[^\s.,])){1,4000}+)(?=`*+ *+(?:\r?\n|\Z))")
_STRING = r"""(?:'((?:[^'\\\n]|\\.|''){0,500}+)'|"((?:[^"\\\n]|\\.){0,500}+)")"""
_COLLECTION = re.compile(rf"""["']?[\[{{]\s{{0,80}}+((?:u?{_STRING}[\s,:]{{0,80}}+){{1,200}}+)""")
_ELEMENT = re.compile(rf"{_STRING}(\s*+:)?")
_BLOCK = re.compile(r"(?:[|>][+-]?)? *+\r?\n")
_BLOCK_LINE = re.compile(r"""( *+)(- +)?([\w.@-]+: +)?["']?([^\s"']++)["']? *+\r?(?:\n|\Z)""")
_MORE_WORDS = re.compile(r" ++([^\s=#(][^\r\n=#]{0,80}+)(?![^\r\n])")
# In the call that a traceback quotes, an argument without quotes is a variable.
_CALL_IN_TRACEBACK = re.compile(r", line \d+, in \S+?(?:\\r|\r)?(?:\\n|\n) [^\\\n(]++\([^\\\n]*[^\"']\Z")
_ARGUMENT = re.compile(r"[A-Za-z_][\w.]*+[),:]*+")
_PLAIN_MARKS = dict(zip("‘’“”\xa0：", "''\"\" :", strict=True))
# These are separate patterns because one that opens with a fixed character is found faster.
_DECORATIONS = [*map(re.compile, (r"\n(?: {0,3}>)++", r"\x1b\[[\d;]{0,20}+m", r"\[(?:[01];\d\d|0)m"))]


def plain(text: str) -> str:
    """Blank out blockquote marks and colours, and straighten curly quotes. No character changes its offset."""
    text = f"\n{text}"
    for curly, straight in _PLAIN_MARKS.items():
        text = text.replace(curly, straight)
    for decoration in _DECORATIONS:
        text = decoration.sub(lambda found: ("\n" if found[0][0] == "\n" else "").ljust(len(found[0])), text)
    return text[1:]


def find_values(text: str, vocabulary: Vocabulary) -> list[Value]:
    """Return the secret values in text that `plain` has prepared. They come in order, and none overlaps another."""
    names = names_of(vocabulary)
    found, searched = [], text
    if crowd := _crowded_middle(text, names):
        found, searched = [crowd], text[: crowd.start].ljust(crowd.end, "\0") + text[crowd.end :]
    found += [*_shaped(searched), *_named(searched, names), *commands.passwords(searched)]
    found += [*markup.secrets(searched, names), *sentences.passwords(searched)]
    values: list[Value] = []
    for value in sorted(found, key=lambda value: (value.start, -value.end)):
        if value.text in vocabulary.example_secrets:
            continue
        if not values or value.start >= values[-1].end:
            values.append(value)
        elif value.end >= (last := values[-1]).end:
            values[-1] = last._replace(end=value.end, text=text[last.start : value.end], name=last.name or value.name)
    return values


def _crowded_middle(text: str, names: Names) -> Value | None:
    """Return the stretch that is masked unread when a text has too many possible secrets to check each one."""
    if len(text) < MAX_CANDIDATES * 10:
        return None
    bounds: list[int] = []
    searches = [names.assignment.finditer(_lower(text)), sentences.mentions(text)]
    patterns = [*(shape for _, shape in _SHAPES), *commands.PATTERNS, *markup.PATTERNS]
    for matches in (*searches, *(pattern.finditer(text) for pattern in patterns)):
        first = deque(islice(matches, MAX_CANDIDATES // 2), 1)
        last = deque(matches, MAX_CANDIDATES // 2)
        if len(last) == last.maxlen:
            bounds += [first[0].start(), last[0].start()]
    return Value(min(bounds), max(bounds), text[min(bounds) : max(bounds)], "", reported=False) if bounds else None


def _lower(text: str) -> str:
    """Return the text in lower case. Unlike `str.lower`, this keeps every offset."""
    return text.encode("ascii", "replace").lower().decode()


def _shaped(text: str) -> Iterator[Value]:
    for kind, shape in _SHAPES:
        for found in shape.finditer(text):
            if looks_real(found[1]) if kind == "password" else not is_defaced(found[1]):
                yield Value(*found.span(1), found[1], kind)


def _named(text: str, names: Names) -> Iterator[Value]:
    """Yield the values that are assigned to a name such as `db_password`."""
    lower = _lower(text)
    position = 0
    while found := names.assignment.search(lower, position):
        name = _name(text, found)
        position = found.end()
        kind = None if name.startswith("--") else names.kind(name := name.lstrip("-"))
        if kind is None:
            continue
        for start, end in _assigned(text, position, found["sign"], _starts_line(text, name, found.start("sign"))):
            value = text[start:end]
            if _ARGUMENT.fullmatch(value) and _CALL_IN_TRACEBACK.search(text, max(0, start - 300), start):
                continue
            if looks_real(value) and (kind != "doubtful" or looks_random(value)):
                position = max(position, end)
                yield Value(start, end, value, "secret" if kind == "doubtful" else kind, name)
                if found["sign"] == "=" and (rest := _rest_of_passphrase(text, name, start, end)):
                    yield Value(*rest.span(1), rest[1], kind, name, reported=False)


def _starts_line(text: str, name: str, end: int) -> bool:
    before = text[max(0, end - len(name) - 40) : end].rpartition("\n")[2]
    return before.lstrip("# ") == name


def _rest_of_passphrase(text: str, name: str, start: int, end: int) -> re.Match[str] | None:
    """Match the further words of an INI variable's value, which runs to the end of its line."""
    on_own_line = text.endswith(f"\n{name}=", 0, start) or start == len(name) + 1
    return _MORE_WORDS.match(text, end) if on_own_line else None


def _name(text: str, assignment: re.Match[str]) -> str:
    """Return the whole name, without Markdown's escapes or an escaped line break that JSON put before it."""
    backwards = text[max(0, assignment.start() - 80) : assignment.start("sign")][::-1]
    name = _NOT_IN_A_NAME.split(backwards, 1)[0][::-1]
    return name.replace("\\_", "_").rstrip("\\").rpartition("\\n")[2].rpartition("\\")[2]


def _assigned(text: str, start: int, sign: str, starts_line: bool) -> Iterator[tuple[int, int]]:
    """Yield the span of the value that starts here, or of each element if it is a list or mapping."""
    if collection := _COLLECTION.match(text, start):
        elements = _ELEMENT.finditer(text, collection.start(1), collection.end())
        yield from (element.span(1 if element[1] is not None else 2) for element in elements if not element[3])
    elif quoted := _QUOTED.match(text, start):
        yield quoted.span(quoted.lastindex or 0)
    elif block := _BLOCK.match(text, start):
        if ":" in sign:
            yield from _block(text, start, block.end())
    elif starts_line and (word := _WORD.match(text, start)) and _HAS_ESCAPE.match(word[1]):
        yield word.span(1)  # on a line of its own, a backslash or backtick is part of the value
    elif (bare := _BARE.match(text, start)) and not bare[1].startswith(("[{", "[[")):
        value = bare[1]
        following = text[bare.end() : bare.end() + 80].partition("\n")[0].strip()
        if sign.endswith(" ") and sign.lstrip() == sign and "=" in sign and "=" in value.rstrip("="):
            return  # an empty value, with the next line joined on
        if (":" in sign or sign[0] == " ") and following[:1].isalpha() and value.rstrip(".,:").isalpha():
            return  # a sentence
        yield bare.start(1), bare.start(1) + len(value.rstrip(",}\"'") if value[0] != "{" else value)


def _block(text: str, key_end: int, position: int) -> Iterator[tuple[int, int]]:
    """Yield the spans of the values on the lines below a YAML key."""
    key_line = text[max(0, key_end - 200) : key_end].rpartition("\n")[2]
    indent = len(key_line) - len(key_line.lstrip())
    while (line := _BLOCK_LINE.match(text, position)) and len(line[1]) + bool(line[2]) > indent:
        if not line[4].endswith(":") and (not line[3] or "passw" in key_line.lower()):
            yield line.span(4)
        position = line.end()
