"""Cut a paste at the words with which Ansible starts each thing that it prints.

Markers are sought anywhere in a line, because rendering joins lines and reporters write before them.
"""

import json
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from bot.report.marker_pattern import MARKER

MAX_MARKERS = 45_000
MAX_OUTPUT = 200_000

_KINDS = {
    "old_summary": "summary",
    "handler": "task",
    "notified": "task",
    "cut_retry": "retry",
    "changed": "ok",
    "ellipsis": "ignoring",
    "tagged": "error",
    "unreachable": "bare",
}
_ROUTINE = {"ok", "changed", "skipping", "noise", None}
# A marker that follows one of these is inside a JSON string. This holds even where the JSON is cut off.
_INSIDE_JSON = ("\\n", '": "', '", "', '["', '   "')
_END = re.compile(r"```|\n~~~|\n#{3,6} [A-Z]|\[\w{1,32}@[^\]\n]{1,100}\][#$]")
_YAML_RESULT = re.compile(r"[^\n]*=> ?(?:changed=\w+ ?)?\n  +\w+:.*+(?:\n++  .*+)*+")
_MAX_MEASURED = 200
_MAX_PREFIX = 120


class Printed(NamedTuple):
    """This is one thing that Ansible printed, such as a task's header or a host's result."""

    kind: str
    marker: str
    subject: str  # the host, where the marker names one
    before: str  # what precedes the marker on its line
    body: str  # from the marker to the next one


def cut(text: str) -> Iterator[Printed]:
    """Yield each thing that Ansible printed, in order."""
    current = None
    for following in chain(_markers(text), [None]):
        if current:
            lead = text[max(0, current.start() - _MAX_PREFIX) : current.start()]
            group = current.lastgroup
            yield Printed(
                kind=_KINDS.get(group, group) if group else "noise",
                marker=current[0],
                subject=current[group] if group else "",
                before=lead.rpartition("\n")[2],
                body=text[current.end() : following.start() if following else len(text)],
            )
        current = following


def _markers(text: str) -> Iterator[re.Match[str]]:
    """Yield the markers to read. Of a very long log's middle, only the last tasks and failures are kept."""
    found = _unquoted_markers(text)
    yield from islice(found, MAX_MARKERS // 3)
    middle: deque[re.Match[str]] = deque(maxlen=MAX_MARKERS // 3)
    end = deque(islice(found, MAX_MARKERS // 3))
    for marker in found:
        end.append(marker)
        if (dropped := end.popleft()).lastgroup not in _ROUTINE:
            middle.append(dropped)
    yield from chain(middle, end)


def _unquoted_markers(text: str) -> Iterator[re.Match[str]]:
    """Yield the markers that are not inside a result, as they are when a task runs another playbook."""
    result, quoted_until, measurable = None, 0, _MAX_MEASURED
    for marker in MARKER.finditer(text):
        if result and measurable and _may_be_open(text, result.end(), marker.start()):
            quoted_until, measurable = _result_end(text, result), measurable - 1
        result = None
        if marker.start() < quoted_until and marker.lastgroup != "summary":
            continue
        if not text.endswith(_INSIDE_JSON, 0, marker.start()):
            result = marker if marker.lastgroup in ("fatal", "failed", "ok", "changed") else None
            yield marker


def _may_be_open(text: str, start: int, end: int) -> bool:
    """Tell whether the next marker may lie inside this result, because it does not start a line."""
    return text[end - 1] != "\n" and text.find("=>", start, end) >= 0


def _result_end(text: str, marker: re.Match[str]) -> int:
    """Return where the result after this marker ends, or 0 if that cannot be told."""
    body = text[marker.end() : marker.end() + MAX_OUTPUT]
    if text.endswith("\n", 0, marker.start()) and (block := _YAML_RESULT.match(body)):
        return marker.end() + block.end()
    try:  # a brace on a later line opens another result, as it does below an item that passed
        opening = body[:2_000].partition("\n")[0].index("=> {") + 3
        return marker.end() + json.JSONDecoder().raw_decode(body, opening)[1]
    except (ValueError, RecursionError):
        return 0


def own_text(printed: Printed) -> str:
    """Return the body up to the end of its code block."""
    return _END.split(printed.body[:MAX_OUTPUT], 1)[0]
