"""Whose move it is on an issue."""

from dataclasses import dataclass
from datetime import datetime

from bot.policy.markers import InfoRequest
from bot.policy.thread import Moment, Thread, moment


@dataclass(frozen=True)
class Turn:
    reporters: bool  # otherwise the maintainers'
    since: datetime


def whose_turn(thread: Thread) -> Turn:
    """The reporter's only once a maintainer has written since they last did."""
    moves = reporters_moves(thread)
    for reply in reversed(thread.replies()):
        if thread.is_maintainers_reply(reply):
            if moment(reply) > moves[-1] and not thread.is_maintainer(thread.issue.author):
                return Turn(reporters=True, since=reply.created_at)
            # A reporter who asks again has not been waiting any less long.
            return Turn(False, next((move for move in moves if move > moment(reply)), moves[0]).time)
    return Turn(reporters=False, since=thread.issue.created_at)


def reporters_moves(thread: Thread) -> list[Moment]:
    """Oldest first, starting with the report."""
    posts = [thread.opening, *(reply for reply in thread.replies() if thread.is_reporter(reply.author))]
    # GitHub does not date an edit of the report. We know only that it came after the request.
    edits = [own.comment for own in thread.ours(InfoRequest) if own.marker.report != thread.report_digest]
    reopenings = [event for event in thread.events if event.kind == "reopened" and thread.is_reporter(event.actor)]
    return sorted([*map(moment, posts + edits), *map(moment, reopenings)])


def maintainers_request(thread: Thread) -> Moment | None:
    """When a maintainer put on the needs-info label that is there now."""
    label = thread.settings.labels.needs_info
    changes = thread.label_changes(label) if thread.issue.has_label(label) else []
    if changes and changes[-1].added and not changes[-1].by.is_bot and thread.is_maintainer(changes[-1].by):
        return changes[-1].at
    return None
