"""Read the error message from a failed task's result, whichever callback printed it and wherever it was cut off."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from textwrap import dedent

MAX_MESSAGE = 2_000
TERMINAL_WIDTH = 80

_FIRST = (
    *("msg", "message", "reason", "censored", "failure", "failures", "error", "errors"),
    *("stderr", "err", "module_stderr", "module_stdout"),
)
_OTHERWISE = ("stdout", "exception", "assertion", "response", "stderr_lines", "stdout_lines")
_SAYS_LITTLE = re.compile(r"non-zero return code|MODULE FAILURE|Assertion failed|Request failed$|maximum retries|^$")
_ELISION = "\n[…]\n"

_OPENING = re.compile(r"[=>-]> ?")
_ITEM_END = re.compile(r"\) {1,2}=> ?(?=\{|changed=| *+\n)")
_SECTION = re.compile(r"(?:^|(?<=\s))(MSG|STDERR|STDOUT|MODULE_STDERR|MODULE_STDOUT|EXCEPTION):(?=\s)")
_ANSIBLE_1_FIELD = re.compile(r"(?:^|(?<=\s))(msg|stderr|stdout): ")
# Where YAML has lost its line breaks, only the usual names show where a field starts.
_JOINED_FIELD = re.compile(
    r"(?:^|(?<=\s))(msg|assertion|censored|(?:module_)?std(?:err|out)(?:_lines)?|rc|cmd|start|evaluated_to): "
)
_JOINED_YAML = re.compile(r" *+(?:changed=\w++ ++\w|msg: )")
_YAML_OPENING = re.compile(r" *+(?:changed=\w++)?\s*+")
_QUOTED_KEY = re.compile(rf"""(["'])({"|".join(_FIRST + _OTHERWISE)})\1 ?: ?\*{{0,2}}(\[\s{{0,40}}+)?u?["']""")
# People cut the start off a very long message, and its key with it.
_END_OF_A_MESSAGE = re.compile(r"\\n\\nThe error appears to ")
_LIST_END = re.compile(r"""(?<!\\)["']\s{0,40}+\]|$""")
_NEXT_ELEMENT = re.compile(r"""(?<!\\)["'],\s{0,40}+u?["']""")
# Rendering drops the backslash of an inner quote, so a string ends only where the next key or a brace follows.
_AFTER_STRING = r"""(?:, *+\n?+ *+u?["'][\w.-]{1,64}(?:["']:|$)|\s{0,40}+\}|,? *+$)"""
_STRING_END = {quote: re.compile(rf"(?<!\\){quote}{_AFTER_STRING}") for quote in "\"'"}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": ""}
_YAML_KEY = re.compile(r"^( *+)(\w+):(?= |$)", re.MULTILINE)
_FLUSH_YAML_END = re.compile(r"\n\n(?! )")
# A line without indentation is only a wrapped one if another field follows it.
_INDENTED_YAML_END = re.compile(r"\n(?=\S)(?!(?:.++\n){1,20}?  (?:  )?\w++: )")
_PADDING = re.compile(r"(?<! ) ++$", re.MULTILINE)
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\ud800-\udfff]")

Fields = dict[str, object]


def read_result(text: str, column: int = 0) -> tuple[list[str], str]:
    """Return the error messages in the text that follows `fatal: [host]`, and the result's own text.

    Whatever the reporter wrote after the result is left out of both. The text starts at `column` of its line.
    """
    has_item = text[:20].lstrip(" =>").startswith("(")
    opening = (has_item and _ITEM_END.search(text)) or _OPENING.search(text, 0, 20)
    start = opening.end() if opening else 0
    payload = text[start:]
    if payload.startswith('{\\"'):  # it was copied out of another program's JSON
        payload = unescape(payload)
        text = text[:start] + payload
    if payload.lstrip().startswith("{"):
        fields, length = _json_result(payload, _glue(text, column))
    elif has_item and payload.lstrip().startswith("("):  # the paste ends inside the item
        fields, length = _broken_json(payload)
    elif _JOINED_YAML.match(payload):
        fields, length = _labelled_fields(payload, _JOINED_FIELD)
    else:
        fields, length = _yaml_result(payload)
    parts = [part for part in _messages(fields, depth=0) if part] or _command(fields)
    return parts, text[: start + length].rstrip()


def compose(parts: Iterable[str]) -> str | None:
    """Join the distinct parts into one message of limited length.

    A long part loses its middle, because tools name the cause first or last.
    """
    kept: list[str] = []
    for part in parts:
        part = _PADDING.sub("", _UNPRINTABLE.sub("", part)).strip()
        if part and len(kept) < 8 and not any(part in other for other in kept):
            kept = [*(other for other in kept if other not in part), part]
    room, shares = MAX_MESSAGE - len(kept), {}
    for done, part in enumerate(sorted(kept, key=len)):
        shares[part] = min(len(part), room // (len(kept) - done))
        room -= shares[part]
    return "\n".join(_shorten(part, shares[part]) for part in kept) or None


def _command(fields: Fields) -> list[str]:
    """Return the command that a task ran. A wait that timed out has no message, so this is all that it gives."""
    for holder in (fields, fields.get("results"), fields.get("module_results")):
        command = holder.get("cmd") if isinstance(holder, dict) else None
        if command:
            return [" ".join(map(str, command)) if isinstance(command, list) else str(command)]
    return []


def _shorten(part: str, length: int) -> str:
    if len(part) <= length:
        return part
    half = (length - len(_ELISION)) // 2
    return part[:half] + _ELISION + part[-half:]


def _messages(value: object, depth: int) -> Iterator[str]:
    """Yield the error messages in a field of a result, which may itself hold further results."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list) and depth < 5:
        if all(isinstance(item, str) for item in value):
            yield "\n".join(value)
        else:
            failed = [item for item in value if isinstance(item, dict) and item.get("failed")]
            for item in (failed or value)[:50]:
                yield from _messages(item, depth + 1)
    elif isinstance(value, dict) and depth < 5:
        yield from _messages_of_result(value, depth + 1)


def _messages_of_result(fields: Fields, depth: int) -> Iterator[str]:
    """Yield a result's error messages. Its standard output counts only if the others say little."""
    parts = [part for key in _FIRST for part in _messages(fields.get(key), depth)]
    checks = fields.get("checks")
    if isinstance(checks, dict):
        for name, check in checks.items():
            if isinstance(check, dict) and check.get("failed"):
                parts += [f'check "{name}":\n{check.get("msg", "")}']
    elif isinstance(checks, str):
        parts.append(checks)
    parts += [part for key in ("results", "module_results") for part in _messages(fields.get(key), depth)]
    yield from parts
    # Before Ansible 2.4, a command that failed had no `msg`.
    if not parts or _SAYS_LITTLE.search(parts[0]) or ("rc" in fields and "msg" not in fields):
        for key in _OTHERWISE:
            yield from _messages(fields.get(key), depth)


def _glue(text: str, column: int) -> str:
    """Return what a line break in a result stands for.

    A terminal wraps even in the middle of a word. A mail client wraps sooner and at a space, so its only long lines
    are single words.
    """
    lines = ("x" * column + text.partition("\n\n")[0]).split("\n")
    return "" if any(len(line) >= TERMINAL_WIDTH and " " in line for line in lines) else " "


def _json_result(payload: str, glue: str) -> tuple[Fields, int]:
    """Return the fields of a result that was printed as JSON, and the length of its text."""
    fields, length = _whole_json(payload, glue) or _broken_json(payload)
    # The debug callback prints the long fields after the JSON.
    if _SECTION.match(payload[length:].lstrip()):
        pieces = _SECTION.split(payload[length:])
        fields |= {name.lower(): text for name, text in zip(pieces[1::2], pieces[2::2], strict=True)}
        length = len(payload)
    elif _ANSIBLE_1_FIELD.match(payload[length:].lstrip()):  # so did Ansible 1
        more, extent = _labelled_fields(payload[length:], _ANSIBLE_1_FIELD)
        fields, length = fields | more, length + extent
    elif fields.get("parsed") is False:  # Ansible 1 printed a crashed module's output below
        output = payload[length:].partition("\n\n")[0]
        fields, length = {"module_stdout": output, **fields}, length + len(output)
    return fields, length


def _labelled_fields(text: str, label: re.Pattern[str]) -> tuple[Fields, int]:
    """Return fields that each run to the next label or to a blank line, and the length of their text."""
    fields: Fields = {}
    end = 0
    labels = list(islice(label.finditer(text), 50))
    for found, stop in zip(labels, [*(found.start() for found in labels[1:]), len(text)], strict=False):
        value, _, rest = text[found.end() : stop].partition("\n\n")
        end = found.end() + len(value)
        if value.strip() != "<omitted>":
            fields.setdefault(found[1], dedent(value.removeprefix("|-")))
        if rest.strip():
            break
    return fields, end or len(text.partition("\n\n")[0])


def _whole_json(payload: str, glue: str) -> tuple[Fields, int] | None:
    """Parse a result that is valid JSON, as it stands or once its wrapped lines are joined."""
    start = payload.index("{")
    try:
        return json.JSONDecoder().raw_decode(payload, start)
    except (ValueError, RecursionError):
        pass
    paragraph = payload.partition("\n\n")[0]
    try:
        return json.JSONDecoder(strict=False).raw_decode(paragraph.replace("\n", glue).lstrip())[0], len(paragraph)
    except (ValueError, RecursionError):
        return None


def _broken_json(payload: str) -> tuple[Fields, int]:
    """Pick the message fields out of JSON that was cut off or altered, or out of Python's notation."""
    section = _SECTION.search(payload)
    text = payload[: section.start()] if section else payload
    found: dict[str, list[str]] = {}
    end = 0
    while key := _QUOTED_KEY.search(text, end):
        paragraph_end = text.find("\n\n", key.end(), key.end() + 20_000)
        limit = paragraph_end if paragraph_end >= 0 else key.end() + 20_000
        closing = (_LIST_END if key[3] else _STRING_END[key[0][-1]]).search(text, key.end(), limit)
        end = closing.start() if closing else limit
        value = text[key.end() : end]
        found.setdefault(key[2], []).append(unescape(_NEXT_ELEMENT.sub("\n", value) if key[3] else value))
    if not found and (tail := _END_OF_A_MESSAGE.search(text.partition("\n\n")[0])):
        found, end = {"msg": [unescape(text[: tail.start()].rpartition("\n")[2])]}, tail.end()
    if "msg" in found:  # then these are only fields of some object inside the result
        found = {key: values for key, values in found.items() if key not in ("message", "reason", "error")}
    length = len(text) if section else end + len(text[end:].partition("\n\n")[0])
    return {key: "\n".join(dict.fromkeys(values)) for key, values in found.items()}, length


def unescape(text: str) -> str:
    """Undo one level of JSON's or Python's backslash escapes."""
    return _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if len(m[1]) > 1 else _ESCAPED.get(m[1], m[1]), text)


def _yaml_result(payload: str) -> tuple[Fields, int]:
    """Return the fields of a result that was printed as YAML, and the length of its text.

    Only the indentation is used, because a pasted result is seldom valid YAML. Plain text is taken as the message.
    """
    first = _YAML_KEY.search(payload, 0, 300)
    if not first or first.start() == 0 or not _YAML_OPENING.fullmatch(payload, 0, first.start()):
        paragraph = payload.partition("\n\n")[0]
        return {"msg": paragraph}, len(paragraph)
    indent = first[1]
    end = (_INDENTED_YAML_END if indent else _FLUSH_YAML_END).search(payload, first.end())
    text = payload[: end.start()] if end else payload
    keys = [key for key in _YAML_KEY.finditer(text) if key[1] == indent]
    stops = [key.start() for key in keys[1:]] + [len(text)]
    fields: Fields = {key[2]: _yaml_value(text[key.end() : stop]) for key, stop in zip(keys, stops, strict=True)}
    return {key: value for key, value in fields.items() if value != "<omitted>"}, len(text)


def _yaml_value(text: str) -> str:
    first, _, rest = text.partition("\n")
    if first.strip()[:1] in ("|", ">", ""):
        return dedent(rest)
    value = " ".join(line.strip() for line in text.strip().split("\n"))
    if value.startswith("'"):
        return value[1:].removesuffix("'").replace("''", "'")
    if value.startswith('"'):
        return unescape(value[1:].removesuffix('"').replace("\\ \\ ", " ").replace("\\ ", ""))
    return value
