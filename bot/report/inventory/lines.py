"""Read what one line of an INI inventory holds. Rendering may have joined several lines into it."""

import re
from itertools import zip_longest
from typing import NamedTuple

from bot.report.inventory.values import typed, unquoted, words
from bot.report.model import Variables

ASSIGNMENT = re.compile(r"([A-Za-z_][\w.-]*+)\s*+=(?!=)\s*+(.*)", re.DOTALL)
SNAKE_CASE_ASSIGNMENT = re.compile(r"[a-z][a-z0-9]*+_\w++ ?=")

_ELISION = re.compile(
    r"""[#;\s]*+
    (?: [\[(<]?\ ?(?:\.{2,}+|…|\.\ \.)[. ]*+[\])>]?(?!ignoring)(?:[\w ]{1,40}+\.*+)?  |  \.  |  etc\.+
      | [\W_]{0,8}+(?:\w{1,20}+\ ){0,5}(?:snip(?:ped)?|truncated|omitted|elided|trimmed|and\ so\ on)\b.{0,40}
      | [\[(<]\ ?(?:\w{1,20}+\ ){0,3}(?:cut|more|other|rest|removed|redacted)\b.{0,40}[\])>] )""",
    re.IGNORECASE | re.VERBOSE,
)
_HOST_VARIABLE = re.compile(r"[A-Za-z_][\w.-]*+=")
_ONE_WORD_ASSIGNMENT = re.compile(r"[a-z]{2,}+=")
_SPACED_SIGN = re.compile(r"(?<=\w) = ")
# People mask parts of a name with stars, `<placeholders>` and template expressions.
_HOST = re.compile(r"(?:[A-Za-z0-9_.*%$:-]|\[[\w:]++\]|<[\w .-]++>|\{[\w {}.|-]++)++(?<![:.-])")
_NOT_HOST = re.compile(r"[\W_]*|v?\d+(?:\.\d+){0,2}|\*\*[A-Z].*|_.*|\[[\w.-]+(?::vars|:children)?\]")
_NO_ORDINARY_WORD = re.compile(r"[\d.<\[{-]|localhost")
_FILE_NAME = re.compile(r".*\.(?:ya?ml|log|txt|ini|cfg|png|noarch|x86_64)")
_NUMBERING = re.compile(r"\d+|\[[\w:]+\]")


class HostEntry(NamedTuple):
    """This is a host's name with the `name=value` words that follow it."""

    name: str
    assignments: list[str]

    @property
    def unmistakable(self) -> bool:
        """Tell whether this can only be a host, and not a word of a sentence."""
        return bool(self.assignments or (_NO_ORDINARY_WORD.search(self.name) and not _FILE_NAME.fullmatch(self.name)))

    @property
    def shape(self) -> str:
        """Return what the hosts of one cluster have in common: their domain, or their name without its numbers."""
        return _NUMBERING.sub("0", self.name.partition(".")[2] or self.name)

    @property
    def variables(self) -> Variables:
        pairs = (assignment.partition("=") for assignment in self.assignments)
        return {name: typed(value if value.startswith(("[", "{")) else unquoted(value)) for name, _, value in pairs}


def is_elision(line: str) -> bool:
    """Tell whether the line says that something was left out, as `...` and `[snip]` do."""
    return len(line) < 120 and bool(_ELISION.fullmatch(line))


def host_entries(line: str) -> tuple[list[HostEntry], str]:
    """Return the hosts with which the line starts, and the first word that is neither a host nor an assignment."""
    entries: list[HostEntry] = []
    line_words = words(line)
    for word, following in zip_longest(line_words, line_words[1:], fillvalue=""):
        # A name such as `v1` is a version, unless it is followed by a variable of Ansible's.
        is_host = not _NOT_HOST.fullmatch(word) or (word[:1] == "v" and following.startswith("ansible_"))
        if entries and _HOST_VARIABLE.match(word):
            entries[-1].assignments.append(word)
        elif len(word) < 256 and _HOST.fullmatch(word) and is_host:
            entries.append(HostEntry(word, []))
        else:
            return entries, word
    return entries, ""


def assignments(line: str, *, joined: bool) -> Variables:
    """Return the variables that a line sets.

    A value may hold spaces and `=`, so the line is split only if it is known to be several joined lines, or plainly is.
    """
    pieces = [line]
    if line.count("=") > 1:
        split = words(_SPACED_SIGN.sub("=", line) if joined else line)
        starts = [
            index
            for index, word in enumerate(split)
            if index == 0 or SNAKE_CASE_ASSIGNMENT.match(word) or (joined and _ONE_WORD_ASSIGNMENT.match(word))
        ]
        nothing_else = len(starts) == len(split) and "=-" not in line
        if len(starts) > (1 if joined or nothing_else else 2):
            pieces = [" ".join(split[start:end]) for start, end in zip(starts, [*starts[1:], len(split)], strict=True)]
    return {found[1]: typed(found[2]) for piece in pieces if (found := ASSIGNMENT.match(piece))}
