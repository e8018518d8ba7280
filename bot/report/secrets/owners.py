"""Name the variable that holds a secret, however deep in its value the secret lies."""

import re

from bot.report.inventory.values import open_brackets
from bot.report.secrets.value import Value

_LOOK_BACK = 3_000
_VARIABLE = r"(?<![\w.'\"-])([A-Za-z][A-Za-z0-9]*+_\w++)"
_OPENS_COLLECTION = re.compile(rf"{_VARIABLE} ?[=:] *+[\"']?(?=[\[{{])")
_OPENS_STRING = re.compile(rf"{_VARIABLE}[\"']? ?[=:] *+(?:\"[^\"\n]*+|'[^'\n]*+|[^\s\"']*+)\Z")
_NEXT_ASSIGNMENT = re.compile(r"\n#?\w++=")
_YAML_KEY = re.compile(r"(?:- +)?([\w.-]+):(?: |$)")


def owner(text: str, value: Value) -> str | None:
    """Return the name of the variable that holds the value, or None if it stands in a command line or a log."""
    before = text[max(0, value.start - _LOOK_BACK) : value.start]
    # Connection variables always stand alone; what encloses one is its host.
    if value.name and value.name.startswith("ansible_"):
        return value.name
    if outer := _open_collection(before) or _yaml_ancestor(before):
        return outer
    if value.name and "_" in value.name:
        return value.name
    string = _OPENS_STRING.search(before[-500:])
    return string[1] if string else None


def _open_collection(before: str) -> str | None:
    """Return the variable whose list or mapping is still open at the end of this text."""
    paragraph = before.rpartition("\n\n")[2]
    opened = list(_OPENS_COLLECTION.finditer(paragraph))
    if not opened:
        return None
    inside = paragraph[opened[-1].end() :]
    return opened[-1][1] if open_brackets(inside) > 0 and not _NEXT_ASSIGNMENT.search(inside) else None


def _yaml_ancestor(before: str) -> str | None:
    """Return the outermost YAML key above that is named like a variable and is not a group or host."""
    *lines, own = before.split("\n")
    depth = _depth(own)
    ancestors: list[str] = []
    for line in reversed(lines):
        if depth == 0:
            break
        if not line.strip("# ") or _depth(line) >= depth:
            continue
        depth = _depth(line)
        key = _YAML_KEY.match(line.lstrip("# "))
        if key is None and not line.lstrip().startswith("-"):
            break
        if key and key[1] in ("vars", "hosts"):
            ancestors = ancestors[:-1] if key[1] == "hosts" else ancestors
            break
        if key and not line.lstrip("# ").startswith("-"):
            ancestors.append(key[1])
    return next((name for name in reversed(ancestors) if "_" in name), None)


def _depth(line: str) -> int:
    """Return how deep a YAML line is. A list item is inside the key above it, even at the same indentation."""
    content = line.lstrip("# ")
    return len(line) - len(content) + content.startswith("- ")
