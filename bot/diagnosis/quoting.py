"""Quote a user's words so that they stay text and cannot become a mention, link, image, HTML or command."""

import json
import re
from typing import Any

from bot.packs.patterns import Searchable
from bot.report.model import MASK

MAX_LENGTH = 160
MAX_ITEMS = 5


def code(text: object, in_table: bool = False) -> str:
    """Return the text as one line in a code span, cut short if it is long."""
    line = " ".join("".join(c if c.isprintable() else " " for c in str(text)[: 4 * MAX_LENGTH]).split())
    if len(line) > MAX_LENGTH:
        line = line[: MAX_LENGTH - 1] + "…"
    # Our markers are HTML comments, so none may appear even as code. A table is cut into cells before spans are seen.
    line = line.replace("`", "'").replace("<!--", "<! --")
    if in_table:
        line = re.sub(r"\\*\|", r"\\|", line)
    return f"`{line or ' '}`"


def show(value: Any) -> str:
    """Show a value from a report or a condition as code. A list's items are shown one by one."""
    if not isinstance(value, list):
        return code(as_written(value))
    shown = ", ".join(code(as_written(item)) for item in value[:MAX_ITEMS])
    return shown + (", …" if len(value) > MAX_ITEMS else "")


def as_written(value: Any) -> str:
    """Write a value as it would stand in an inventory."""
    if isinstance(value, str):
        return value
    if isinstance(value, Searchable):
        return value.text
    return json.dumps(value, default=lambda _: MASK, skipkeys=True)


def quiet_link(url: str) -> str:
    """Rewrite a link to an issue or pull request, so that it leaves no "mentioned this issue" note there."""
    return re.sub(r"^https://github\.com/(?=[^/]+/[^/]+/(?:issues|pull)/)", "https://redirect.github.com/", url)
