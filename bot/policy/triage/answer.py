"""The triage comment: what to say of a diagnosis, most useful first."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.diagnosis.model import Diagnosis
from bot.policy.markers import Related
from bot.policy.render.wording import Wording

MAX_FINDINGS = 4


@dataclass(frozen=True)
class Earlier:
    """What our comment on this issue has said before."""

    asked: Collection[str] = ()
    secrets: Collection[str] = ()
    retracted: Collection[str] = ()
    answered: bool = False


_NEVER = Earlier()


def compose(
    diagnosis: Diagnosis,
    wording: Wording,
    earlier: Earlier = _NEVER,
    related: Related | None = None,
    issue_url: str = "",
) -> str | None:
    """None when there is nothing worth saying."""
    report = diagnosis.report
    findings = [finding for finding in diagnosis.findings if not finding.repeats(o.fix for o in diagnosis.likely)]
    shown = [finding for finding in findings if finding.severity != "note" or finding.explains_failure][:MAX_FINDINGS]
    symptom = diagnosis.symptom if diagnosis.symptom and diagnosis.symptom.ask else None
    lead = diagnosis.offers or shown or symptom or (related and not related.common)
    if not (report.secrets or diagnosis.missing or lead or earlier.answered):
        return None
    return wording.render(
        "answer",
        diagnosis=diagnosis,
        report=report,
        pack=diagnosis.pack,
        symptom=symptom,
        explaining=[finding for finding in shown if finding.explains_failure],
        foreseen=[finding for finding in shown if not finding.explains_failure],
        minor=[finding for finding in findings if finding not in shown],
        earlier=earlier,
        related=related,
        issue_url=issue_url,
    )
