"""The sweep's verdict on one issue. Two screens settle most issues without a request of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.policy.actions import Action
from bot.policy.context import Context
from bot.policy.lifecycle.steps import Step, heed_replies, is_aging, next_step, why_spared
from bot.policy.lifecycle.turn import maintainers_request, whose_turn
from bot.policy.markers import ClosingWarning
from bot.policy.planner import Draft
from bot.policy.snapshot import Comment, Issue, Snapshot

_WAITS = "waits on the maintainers"
_PROW = "Prow runs the lifecycle"
_STEPS = {
    "remind": "a reminder",
    "stale": "stale",
    "rot": "rotten",
    "warn": "a closing warning",
    "close": "closing",
}


@dataclass(frozen=True)
class Verdict:
    reason: str
    actions: tuple[Action, ...] = ()
    waiting_since: datetime | None = None  # set where the issue waits on the maintainers


def screen_listing(issue: Issue, context: Context) -> Verdict | None:
    """None if the issue may be due. `updated_at` proves nothing, because any bot moves it."""
    settings = context.repository.settings
    if reason := why_spared(issue, settings):
        return Verdict(f"spared: {reason}")
    asked = issue.has_label(settings.labels.needs_info)
    if is_aging(issue, settings) and not settings.prow:
        return None
    if not issue.comment_count and (settings.prow or not settings.sweep.close_unanswered):
        return Verdict(_WAITS, waiting_since=issue.created_at)
    if settings.prow and not asked:
        return Verdict(_PROW)
    days = settings.sweep.stale_after_days
    earliest = issue.created_at + timedelta(min(days, settings.sweep.remind_after_days) if asked else days)
    return Verdict(f"too new: nothing is due before {earliest:%Y-%m-%d}") if context.now < earliest else None


def screen_comments(issue: Issue, comments: Sequence[Comment], context: Context) -> Verdict | None:
    """None if the issue may be due. Its events can only put a step off, unless they hold a maintainer's request."""
    draft = Draft(Snapshot(issue, tuple(comments)), context)
    explained = (draft.answer and draft.answer.marker.needs_info) or maintainers_request(draft)
    if issue.has_label(draft.settings.labels.needs_info) and not explained and whose_turn(draft).reporters:
        return None
    verdict = _judge(draft)
    return None if verdict.actions else verdict


def plan_sweep(snapshot: Snapshot, context: Context) -> Verdict:
    """At most one step."""
    return _judge(Draft(snapshot, context))


def _judge(draft: Draft) -> Verdict:
    if reason := why_spared(draft.issue, draft.settings):
        return Verdict(f"spared: {reason}")
    if draft.silenced:
        return Verdict("spared: /bot off")
    heed_replies(draft, since=draft.issue.created_at)
    if draft.actions:
        return Verdict("clearing labels: someone has replied", tuple(draft.actions))
    turn, step, now = whose_turn(draft), next_step(draft), draft.context.now
    waiting_since = None if turn.reporters or (step and step.owed) else turn.since
    if step is None:
        return Verdict(_PROW if turn.reporters else _WAITS, waiting_since=waiting_since)
    if now < step.due:
        return Verdict(f"not due: {_STEPS[step.name]} on {step.due:%Y-%m-%d} at the earliest", (), waiting_since)
    _take(draft, step)
    return Verdict(
        f"{_STEPS[step.name]}: {(now - step.since).days} days without a reply", tuple(draft.actions), waiting_since
    )


def _take(draft: Draft, step: Step) -> None:
    """The warning goes first: if the run stops between two writes, no label stands unexplained."""
    labels = draft.settings.labels
    if not step.warned:
        _warn(draft, step)
    match step.name:
        case "stale":
            draft.set_stage(labels.stale)
        case "rot":
            draft.set_stage(labels.rotten)
        case "close":
            draft.close("not_planned")


def _warn(draft: Draft, step: Step) -> None:
    sweep, now = draft.settings.sweep, draft.context.now
    left = {"remind": sweep.remind_after_days, "stale": sweep.rotten_after_days + sweep.close_after_days}
    closes = (now + timedelta(left.get(step.name, sweep.close_after_days))).date()
    marker = ClosingWarning(reason="needs-info" if step.owed else "stale", closes=closes)
    text = draft.render(
        "reminder" if step.owed else "stale",
        days=(now - step.since).days if step.name in ("remind", "stale") else None,
        closes=closes,
        answered=whose_turn(draft).reporters,
    )
    draft.post(text, marker)
