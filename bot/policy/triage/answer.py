"""Compose the triage comment, which says what a diagnosis found, most useful first."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from bot.diagnosis.errors import VAGUE
from bot.diagnosis.model import Diagnosis
from bot.policy.markers import Related
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Attachment

MAX_FINDINGS = 4
# A comment without a likely cause stays under this many words, not counting those that are collapsed.
MAX_WORDS_IN_VIEW = 150

_COLLAPSED = re.compile(r"^<details>(<summary>.*?</summary>).*?^</details>", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Earlier:
    """What our comment on this issue has said before."""

    asked: Collection[str] = ()
    secrets: Collection[str] = ()
    retracted: Collection[str] = ()
    answered: bool = False
    output_given: bool = False  # The reporter has pasted output since the shared symptom's command was asked for.


class _InView(NamedTuple):
    """How much of each part is in view. The rest is collapsed."""

    causes: int
    checks: int  # the causes whose check is on their line
    foreseen: int  # the findings that do not explain the failure
    note: bool = True  # what the shared symptom means
    how: bool = True  # the commands that give the missing facts


_NEVER = Earlier()
_LONGEST_FIRST = (
    _InView(3, 3, MAX_FINDINGS),
    _InView(3, 3, 1),
    _InView(3, 2, 1),
    _InView(3, 1, 1),
    _InView(3, 0, 1),
    _InView(3, 0, 0),
    _InView(1, 0, 0),
    _InView(0, 0, 0),
    _InView(0, 0, 0, note=False),
    _InView(0, 0, 0, note=False, how=False),
)


def compose(
    diagnosis: Diagnosis,
    wording: Wording,
    earlier: Earlier = _NEVER,
    related: Related | None = None,
    issue_url: str = "",
    unread: Attachment | None = None,
) -> str | None:
    """Return the comment, or None when there is nothing worth saying. `unread` is a file that may hold the error."""
    report = diagnosis.report
    findings = [f for f in diagnosis.findings if f.from_source or not f.repeats(o.fix for o in diagnosis.likely)]
    # Beside a likely cause, what the source says is background.
    from_source = [finding for finding in findings if finding.from_source and not diagnosis.likely][:MAX_FINDINGS]
    shown = [f for f in findings if not f.from_source and (f.severity != "note" or f.explains_failure)][:MAX_FINDINGS]
    explaining = [finding for finding in shown if finding.explains_failure]
    symptom = diagnosis.symptom if diagnosis.symptom and diagnosis.symptom.ask and not earlier.output_given else None
    lead = diagnosis.offers or shown or from_source or symptom or (related and not related.common)
    if not (report.secrets or diagnosis.missing or unread or lead or earlier.answered):
        return None
    is_a_guess = not diagnosis.likely and bool(diagnosis.offers or symptom)
    for in_view in _LONGEST_FIRST:
        foreseen = [finding for finding in shown if not finding.explains_failure][: in_view.foreseen]
        text = wording.render(
            "answer",
            diagnosis=diagnosis,
            report=report,
            pack=diagnosis.pack,
            symptom=symptom,
            vague=diagnosis.error in VAGUE,
            from_source=from_source,
            explaining=explaining,
            foreseen=foreseen,
            minor=[finding for finding in findings if finding not in (*from_source, *explaining, *foreseen)],
            in_view=in_view,
            earlier=earlier,
            related=related,
            unread=unread,
            issue_url=issue_url,
        )
        if not is_a_guess or words_in_view(text) < MAX_WORDS_IN_VIEW:
            break
    return text


def words_in_view(comment: str) -> int:
    """Count the words that a reader sees before opening anything, commands included."""
    return len(_COLLAPSED.sub(r"\1", comment).split())
