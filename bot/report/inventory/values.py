"""Split an INI line into words and type its values, as Ansible does."""

import ast
import math
import re
import warnings
from typing import Any

MAX_DEPTH = 32
MAX_LITERAL = 20_000

_SOURCE = "<pasted inventory>"
# Python would warn on standard error about the escapes in a reporter's strings.
warnings.filterwarnings("ignore", module=_SOURCE)

_MAY_BE_LITERAL = re.compile(r"""[\[{("'\d+.-]|True|False|None|[ubr]["']""")
_WORD = re.compile(r"""(?:\{\{[^{}]{0,200}+\}\}|<[\w .-]{1,60}+>|"(?:[^"\\]|\\.)*+"|'[^']*+'|\\\S|\S)++""")
_QUOTING = re.compile(r""""((?:[^"\\]|\\.)*+)"|'([^']*+)'|\\(.)""")
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"|'[^']*+'|\\.""")


def typed(text: str) -> Any:
    """Return the value as a Python literal if it is one, so `True` is a boolean and `true` a string."""
    if len(text) > MAX_LITERAL or not _MAY_BE_LITERAL.match(text):
        return text
    try:
        return _plain(ast.literal_eval(ast.parse(text, _SOURCE, "eval")), MAX_DEPTH)
    except (ValueError, SyntaxError, TypeError, OverflowError, RecursionError, MemoryError):
        return text


def _plain(value: object, depth: int) -> Any:
    """Return the value as data that JSON can hold, or raise ValueError."""
    if isinstance(value, list | tuple) and depth:
        return [_plain(item, depth - 1) for item in value]
    if isinstance(value, dict) and depth:
        return {str(_plain(key, 0)): _plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, str):
        return value.encode().decode()  # refuses a lone surrogate
    if value is None or is_number(value):
        return value
    raise ValueError("not plain data")


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e100 and math.isfinite(value)


def words(line: str) -> list[str]:
    """Split at spaces outside quotes and brackets, up to a comment."""
    found: list[str] = []
    start = depth = 0
    for word in _WORD.finditer(line):
        if depth <= 0:
            if word[0].startswith("#"):
                break
            start, depth = word.start(), 0
        depth += open_brackets(word[0])
        if depth <= 0:
            found.append(line[start : word.end()])
    return [*found, line[start:]] if depth > 0 else found


def open_brackets(text: str) -> int:
    """Count the brackets that the text opens and does not close, outside its strings."""
    if "[" not in text and "{" not in text and "]" not in text and "}" not in text:
        return 0
    text = _STRING.sub("", text)
    return text.count("[") + text.count("{") - text.count("]") - text.count("}")


def unquoted(word: str) -> str:
    """Remove the quotes and escapes from one word, as a shell does."""
    return _QUOTING.sub(lambda found: (found[1] or "").replace('\\"', '"') or found[2] or found[3] or "", word)
