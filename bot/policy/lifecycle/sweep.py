"""Deciding what the sweep does with one issue.

Most issues are settled from the listing or from their comments, which saves the requests for a full snapshot.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.policy.actions import Action
from bot.policy.context import Context
from bot.policy.lifecycle.steps import Step, heed_replies, is_aging, next_step, why_spared
from bot.policy.lifecycle.turn import maintainers_request, whose_turn
from bot.policy.markers import ClosingWarning
from bot.policy.planner import Planner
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
    """What the sweep does with one issue, and the reason that it prints."""

    reason: str
    actions: tuple[Action, ...] = ()


def screen_listing(issue: Issue, context: Context) -> Verdict | None:
    """Decide from the listing alone, or return None if a step may be due.

    `updated_at` is not used, because any bot's activity changes it.
    """
    settings = context.config.settings
    if reason := why_spared(issue, settings):
        return Verdict(f"spared: {reason}")
    asked = issue.has_label(settings.labels.needs_info)
    if is_aging(issue, settings) and not settings.prow:
        return None
    if not issue.comment_count and (settings.prow or not settings.sweep.close_unanswered):
        return Verdict(_WAITS)
    if settings.prow and not asked:
        return Verdict(_PROW)
    days = settings.sweep.stale_after_days
    earliest = issue.created_at + timedelta(min(days, settings.sweep.remind_after_days) if asked else days)
    return Verdict(f"too new: nothing is due before {earliest:%Y-%m-%d}") if context.now < earliest else None


def screen_comments(issue: Issue, comments: Sequence[Comment], context: Context) -> Verdict | None:
    """Decide from the comments, or return None if the issue's events are needed too.

    Events can only put a step off, unless they hold a maintainer's request for information.
    """
    planner = Planner(Snapshot(issue, tuple(comments)), context)
    explained = (planner.answer and planner.answer.marker.needs_info) or maintainers_request(planner)
    if issue.has_label(planner.settings.labels.needs_info) and not explained and whose_turn(planner).reporters:
        return None
    verdict = _judge(planner)
    return None if verdict.actions else verdict


def plan_sweep(snapshot: Snapshot, context: Context) -> Verdict:
    """Plan at most one step for an issue, from its full snapshot."""
    return _judge(Planner(snapshot, context))


def _judge(planner: Planner) -> Verdict:
    if reason := why_spared(planner.issue, planner.settings):
        return Verdict(f"spared: {reason}")
    if planner.silenced:
        return Verdict("spared: /bot off")
    heed_replies(planner, since=planner.issue.created_at)
    if planner.actions:
        return Verdict("clearing labels: someone has replied", tuple(planner.actions))
    step, now = next_step(planner), planner.context.now
    if step is None:
        return Verdict(_PROW if whose_turn(planner).reporters else _WAITS)
    if now < step.due:
        return Verdict(f"not due: {_STEPS[step.name]} on {step.due:%Y-%m-%d} at the earliest")
    _take(planner, step)
    return Verdict(f"{_STEPS[step.name]}: {(now - step.since).days} days without a reply", tuple(planner.actions))


def _take(planner: Planner, step: Step) -> None:
    """Plan a step's writes. The warning goes first, so that an interrupted run leaves no label unexplained."""
    labels = planner.settings.labels
    if not step.warned:
        _warn(planner, step)
    match step.name:
        case "stale":
            planner.set_lifecycle_label(labels.stale)
        case "rot":
            planner.set_lifecycle_label(labels.rotten)
        case "close":
            planner.close("not_planned")


def _warn(planner: Planner, step: Step) -> None:
    sweep, now = planner.settings.sweep, planner.context.now
    left = {"remind": sweep.remind_after_days, "stale": sweep.rotten_after_days + sweep.close_after_days}
    closes = (now + timedelta(left.get(step.name, sweep.close_after_days))).date()
    marker = ClosingWarning(reason="needs-info" if step.owed else "stale", closes=closes, after=planner.last_comment_id)
    text = planner.render(
        "reminder" if step.owed else "stale",
        days=(now - step.since).days if step.name in ("remind", "stale") else None,
        closes=closes,
        answered=whose_turn(planner).reporters,
    )
    planner.post(text, marker)
