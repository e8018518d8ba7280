"""Choosing the earlier issues with the same failure that the triage comment links."""

from bot.diagnosis.model import Diagnosis
from bot.policy.markers import Related
from bot.policy.thread import Thread
from bot.report.signature import signature

MAX_LINKS = 3
# An error that this many have reported, and that no fix explains, is likelier a symptom than a cause.
COMMON = 10


def find_related(thread: Thread, diagnosis: Diagnosis) -> Related | None:
    """Choose the earlier issues to link, solved ones first.

    Links that the comment already shows are preferred, so that it does not keep changing when the history grows or is
    lost.
    """
    own = signature(diagnosis.report)
    if diagnosis.likely or own is None or own.generic:
        return None
    shown = thread.answer.marker.related if thread.answer else None
    if shown is None or shown.digest != own.digest:
        shown = Related(digest=own.digest)
    solved = _earlier(thread, shown)
    common = shown.common or len(solved) >= COMMON or diagnosis.symptom is not None or len(diagnosis.offers) > 1
    if not (solved or shown.common):
        return None
    ranked = sorted(solved, key=lambda number: (solved[number], number in shown.numbers, number), reverse=True)
    chosen = sorted(ranked[:MAX_LINKS], reverse=True)
    return Related(
        digest=own.digest,
        solved=tuple(number for number in chosen if solved[number]),
        unsolved=() if common else tuple(number for number in chosen if not solved[number]),
        common=common,
    )


def _earlier(thread: Thread, shown: Related) -> dict[int, bool]:
    """Map each earlier issue with this failure to whether it was solved."""
    recorded = thread.context.history.failures(shown.digest)
    solved = {past.number: past.solved for past in recorded if past.number < thread.issue.number}
    for number in shown.numbers:
        # Only GitHub can tell an issue that was deleted from one that our database has lost.
        if number not in solved and thread.context.lookups.issue(number):
            solved[number] = number in shown.solved
    return solved
