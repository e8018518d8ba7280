"""Explaining why the bot answered as it did or stayed silent, for `/bot why` and `check --explain`."""

from collections import defaultdict
from collections.abc import Iterable

from bot.diagnosis.model import NearCause
from bot.policy.conversation.step_down import stepped_down
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.markers import PostedFix
from bot.policy.triage.holding_back import held_back, is_in_scope

MAX_REASONS = 3


def explain(thread: DiagnosedThread) -> str:
    """Return the explanation as Markdown. It starts in lower case, to follow the name of whoever asked."""
    diagnosis, settings = thread.diagnosis(), thread.settings
    taken_back = (own.marker.fix for own in thread.ours(PostedFix) if own.marker.retracted_by is not None)
    withdrawn = list(dict.fromkeys([*thread.retracted, *taken_back]))
    offered = [offer.entry.id for offer in diagnosis.offers]
    near = [cause for cause in diagnosis.near_causes if cause.entry.id not in withdrawn]
    demoted = stepped_down(thread.context.outcomes, thread.pack, settings.pinned_fixes)
    possible = [cause for cause in near if not cause.ruled_out and cause.entry.id not in demoted]
    ruled_out = _by_reason(cause for cause in near if cause.ruled_out)
    return thread.context.wording.render(
        "why",
        silence=_silence(thread),
        held_back=held_back(thread),
        diagnosis=diagnosis,
        possible=_by_reason(cause for cause in possible if cause.entry.id in offered),
        not_shown=[cause.entry.id for cause in possible if cause.entry.id not in offered],
        stepped_down=[cause.entry.id for cause in near if not cause.ruled_out and cause.entry.id in demoted],
        withdrawn=withdrawn,
        ruled_out=ruled_out[:MAX_REASONS],
        more=sum(len(ids) for _, ids in ruled_out[MAX_REASONS:]),
        related=thread.answer and thread.answer.marker.related,
    )


def _by_reason(causes: Iterable[NearCause]) -> list[tuple[str, list[str]]]:
    """Group the ids of the causes that share a reason, so that it is given once."""
    groups = defaultdict(list)
    for cause in causes:
        groups[cause.reason].append(cause.entry.id)
    return list(groups.items())


def _silence(thread: DiagnosedThread) -> str | None:
    """Name the reason that the current error has no answer, or return None if it has one."""
    answer = thread.answer
    if answer and not thread.is_outdated(answer):
        return None
    if held_back(thread):
        return "held back"
    if answer:
        return "deleted" if answer.marker.followed_up else "newer error"
    return "nothing known" if is_in_scope(thread) else "old"
