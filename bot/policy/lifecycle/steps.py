"""The steps that an issue goes through while nobody replies, and what a reply undoes.

The sweep takes these steps, and `/bot status` announces the next one.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from typing import Literal

from bot.policy.config.settings import Settings
from bot.policy.lifecycle.turn import is_left_empty, maintainers_request, reporters_moves, whose_turn
from bot.policy.markers import ClosingWarning, Dashboard, unmark
from bot.policy.planner import Planner
from bot.policy.snapshot import Issue
from bot.policy.thread import BotComment, Moment, Thread, moment

# Being mentioned or subscribed is also an event, but nobody did it to this issue.
_ACTIVITY = ("labeled", "unlabeled", "assigned", "unassigned", "renamed", "demilestoned", "unlocked")
# A reply can land between the sweep's read and its close.
_CLOSE_RACE = timedelta(minutes=1)


@dataclass(frozen=True)
class Step:
    """The next thing that the sweep will do to an issue, and when it is due."""

    name: Literal["remind", "stale", "rot", "warn", "close"]
    since: datetime  # when the clock for it started
    due: datetime
    warned: bool = False  # a closing warning has been posted and still applies
    owed: bool = False  # information was asked for, so only the reporter can put the step off


def why_spared(issue: Issue, settings: Settings) -> str | None:
    """Say why the sweep leaves this issue alone, or return None if it does not."""
    exempt = (*settings.labels.taken_up, *settings.sweep.exempt_labels)
    reasons = {
        "a pull request": issue.is_pull_request,
        "closed": not issue.is_open,
        "the dashboard": is_dashboard(issue),
        "locked": issue.locked,
        "in a milestone": issue.milestone is not None,
        "opened by a bot": settings.is_robot(issue.author) and not settings.sweep.close_unanswered,
        **{f"labelled {label}": issue.has_label(label) for label in exempt},
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def is_dashboard(issue: Issue) -> bool:
    """Say whether this is the issue in which the bot keeps the repository's status."""
    return issue.author.is_bot and isinstance(unmark(issue.body)[1], Dashboard)


def is_aging(issue: Issue, settings: Settings) -> bool:
    """Say whether the issue is labelled stale or rotten."""
    return issue.has_label(settings.labels.stale) or issue.has_label(settings.labels.rotten)


def next_step(thread: Thread) -> Step | None:
    """Return the step that comes next if nobody does anything, or None if there is none."""
    settings = thread.settings
    if why_spared(thread.issue, settings) or thread.silenced:
        return None
    if asked := _unanswered_request(thread):
        wait = timedelta(settings.sweep.remind_after_days)
        start = max([asked, *_reopenings(thread)])  # whoever reopens it must not see it closed on the old reminder
        if reminder := _warning(thread, "needs-info", start):
            return replace(_close(reminder, reminder.comment.created_at, wait), owed=True)
        return Step("remind", asked.time, start.time + wait, owed=True)
    if settings.prow or not (settings.sweep.close_unanswered or whose_turn(thread).reporters):
        return None
    return _next_stage(thread)


def _unanswered_request(thread: Thread) -> Moment | None:
    """Return when the reporter was asked for information that they have not yet given.

    Only a maintainer's request counts, or the bot's own request on an empty report.
    """
    if not thread.issue.has_label(thread.settings.labels.needs_info):
        return None
    moves = reporters_moves(thread)
    if (request := maintainers_request(thread)) and request > moves[-1] and whose_turn(thread).reporters:
        return request
    return moment(thread.answer.comment) if thread.answer and is_left_empty(thread) else None


def _next_stage(thread: Thread) -> Step:
    """Return the next step on the way from active through stale and rotten to closed."""
    issue, labels, sweep = thread.issue, thread.settings.labels, thread.settings.sweep
    removals = [
        change.at
        for label in (labels.stale, labels.rotten)
        for change in thread.label_changes(label)
        if not change.added
    ]
    revived = max([moment(thread.opening), *_replies_and_reopenings(thread), *removals])
    warning = _warning(thread, "stale", revived)
    by_people = [
        event.created_at
        for event in thread.events
        if event.kind in _ACTIVITY and not thread.settings.is_robot(event.actor)
    ]
    idle = max([revived.time, *by_people])
    if issue.has_label(labels.rotten):
        since = max([idle, *(event.created_at for event in thread.label_events(labels.rotten))])
        return _close(warning, since, timedelta(sweep.close_after_days)) if warning else Step("warn", idle, since)
    if issue.has_label(labels.stale):
        since = max(
            [idle, _marked_stale_at(thread).time, *(event.created_at for event in thread.label_events(labels.stale))]
        )
        return Step("rot", since, since + timedelta(sweep.rotten_after_days), warned=warning is not None)
    return Step("stale", idle, idle + timedelta(sweep.stale_after_days), warned=warning is not None)


def _close(warning: BotComment[ClosingWarning], since: datetime, wait: timedelta) -> Step:
    """Return the closing step. It is never due before the date in the warning, even if the settings have changed."""
    return Step("close", since, max(since + wait, datetime.combine(warning.marker.closes, time(), UTC)), warned=True)


def _warning(thread: Thread, reason: str, after: Moment) -> BotComment[ClosingWarning] | None:
    """Return the latest closing warning for this reason that was posted after the given moment."""
    standing = (own for own in reversed(thread.ours(ClosingWarning)) if moment(own.comment) > after)
    return next((own for own in standing if own.marker.reason == reason), None)


def _replies_and_reopenings(thread: Thread) -> list[Moment]:
    return [*map(moment, thread.replies()), *_reopenings(thread)]


def _reopenings(thread: Thread) -> list[Moment]:
    return [moment(event) for event in thread.events if event.kind == "reopened"]


def _marked_stale_at(thread: Thread) -> Moment:
    """Return when someone last declared the issue stale or rotten. The bot's own step to rotten does not count."""
    labels = (thread.settings.labels.stale, thread.settings.labels.rotten)
    declared = [change.at for label in labels for change in thread.label_changes(label) if change.added]
    warnings = [moment(own.comment) for own in thread.ours(ClosingWarning) if own.marker.reason == "stale"]
    # The bot's own label events count too, in case the comment that explains the label has been deleted.
    events = [moment(event) for label in labels for event in thread.label_events(label)]
    return max(declared + warnings or events or [moment(thread.opening)])


def heed_replies(planner: Planner, since: datetime) -> None:
    """Reopen the issue and remove the stale, rotten and needs-info labels where a reply calls for it.

    A reply from before `since` counts only on an issue where the bot has already commented.
    """
    labels = planner.settings.labels
    if planner.we_have_spoken:
        since = planner.issue.created_at
    if not planner.issue.is_open and _answered_our_close(planner):
        planner.reopen()
    if not planner.issue.is_open:
        return
    if is_aging(planner.issue, planner.settings) and not planner.settings.prow:
        marked = _marked_stale_at(planner)
        if any(revival > marked and revival.time >= since for revival in _replies_and_reopenings(planner)):
            planner.remove_labels(labels.stale, labels.rotten)
    move = reporters_moves(planner)[-1]
    if move.time >= since and (request := maintainers_request(planner)) and move > request:
        planner.remove_labels(labels.needs_info)


def _answered_our_close(thread: Thread) -> bool:
    """Say whether the sweep, rather than a person's command, closed the issue and the reporter has replied since."""
    closed = next((event for event in reversed(thread.events) if event.kind == "closed"), None)
    warning = next(reversed(thread.ours(ClosingWarning)), None)
    if not (closed and warning and thread.context.is_me(closed.actor)):
        return False
    warned = moment(warning.comment)
    if closed.created_at.date() < warning.marker.closes:
        return False
    if any(moment(post) > warned for post, _ in thread.orders("close", "duplicate")):
        return False
    replies = [
        r for r in thread.replies() if thread.is_reporter(r.author) and moment(r) > warned and thread.has_prose(r)
    ]
    return bool(replies) and replies[0].created_at >= closed.created_at - _CLOSE_RACE
