"""Working out whether an issue is waiting for its reporter or for the maintainers."""

from dataclasses import dataclass
from datetime import datetime

from bot.policy.markers import InfoRequest
from bot.policy.thread import Moment, Thread, moment


@dataclass(frozen=True)
class Turn:
    """Whom an issue is waiting for, and since when."""

    reporters: bool  # otherwise the maintainers'
    since: datetime


def whose_turn(thread: Thread) -> Turn:
    """Say whose turn it is. It is the reporter's only if a maintainer has replied since the reporter last did."""
    moves = reporters_moves(thread)
    for reply in reversed(thread.replies()):
        if thread.is_maintainers_reply(reply):
            if moment(reply) > moves[-1] and not thread.is_maintainer(thread.issue.author):
                return Turn(reporters=True, since=reply.created_at)
            # The wait counts from the reporter's first unanswered reply, so asking again does not restart it.
            return Turn(False, next((move for move in moves if move > moment(reply)), moves[0]).time)
    return Turn(reporters=False, since=thread.issue.created_at)


def reporters_moves(thread: Thread) -> list[Moment]:
    """Return when the reporter opened, replied to, edited or reopened the issue, oldest first."""
    posts = [thread.opening, *(reply for reply in thread.replies() if thread.is_reporter(reply.author))]
    # GitHub does not date an edit of the report. We know only that it came after the request.
    edits = [own.comment for own in thread.ours(InfoRequest) if own.marker.report != thread.report_digest]
    reopenings = [event for event in thread.events if event.kind == "reopened" and thread.is_reporter(event.actor)]
    return sorted([*map(moment, posts + edits), *map(moment, reopenings)])


def is_left_empty(thread: Thread) -> bool:
    """Say whether the bot has asked about an empty report, and the reporter has done nothing since."""
    asked = thread.issue.has_label(thread.settings.labels.needs_info) and thread.answer and thread.answer.marker.blank
    return bool(asked) and len(reporters_moves(thread)) == 1 and thread.report.blank


def maintainers_request(thread: Thread) -> Moment | None:
    """Return when the current needs-info label was added, if a maintainer added it."""
    label = thread.settings.labels.needs_info
    changes = thread.label_changes(label) if thread.issue.has_label(label) else []
    if changes and changes[-1].added and not changes[-1].by.is_bot and thread.is_maintainer(changes[-1].by):
        return changes[-1].at
    return None
