"""Choose which parts of a long report the replay page shows."""

import re
from typing import NamedTuple

from bot.report.model import Failure

# The page shows this many characters of a report's start, of its failure and of its end, so that it opens quickly
# with thousands of reports.
PART = 3000
_BEFORE_FAILURE = 500  # This leaves room for the line that names the task.
_ENOUGH_TO_FIND = 200
_ERROR = re.compile(r"\b(?:error|fatal|traceback)\b", re.IGNORECASE)


class Part(NamedTuple):
    """This is one stretch of a report that the page shows."""

    skipped: int  # This many characters were left out just before it.
    text: str


def excerpt(text: str, failure: Failure | None) -> list[Part]:
    """Return the start of a report, the passage around its failure, and its end. A short report comes back whole."""
    text = text.strip()
    starts = [0, max(len(text) - PART, 0)]
    if (position := _failure_position(text, failure)) is not None:
        starts.append(max(position - _BEFORE_FAILURE, 0))
    parts, shown_until = [Part(0, "")], 0
    for start in sorted(starts):
        if start > shown_until:
            parts.append(Part(start - shown_until, text[start : start + PART]))
        else:
            parts[-1] = Part(parts[-1].skipped, parts[-1].text + text[shown_until : start + PART])
        shown_until = start + PART
    return parts


def _failure_position(text: str, failure: Failure | None) -> int | None:
    """Find where the failure was printed or, failing that, the first error that the start and end do not show."""
    for printed in (failure.output, failure.message, failure.task) if failure else ():
        first_line = (printed or "").strip().partition("\n")[0][:_ENOUGH_TO_FIND]
        if first_line and first_line in text:
            return text.rindex(first_line)
    error = _ERROR.search(text, PART, len(text) - PART)
    return error.start() if error else None
