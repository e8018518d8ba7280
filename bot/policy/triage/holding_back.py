"""Deciding whether the bot may volunteer anything on an issue."""

from typing import Literal

from bot.diagnosis.diagnose import diagnose
from bot.policy.conversation.phrases import asks_for_logs, only_asks
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.markers import InfoRequest
from bot.policy.snapshot import Comment, Snapshot
from bot.policy.thread import ANSWERED

# These values are public, as `held_back` in the JSON of `check` and `replay`.
HeldBack = Literal["bot off", "closed", "bot", "deleted", "maintainer", "maintainer replied"]


def is_in_scope(thread: DiagnosedThread) -> bool:
    """Say whether the bot looks after this issue: it is new, was answered before, or has had a `/retriage`."""
    woken = (post for post, _ in thread.orders("retriage") if thread.is_new(post.created_at))
    return thread.is_new(thread.issue.created_at) or thread.answer is not None or any(woken)


def held_back(thread: DiagnosedThread) -> HeldBack | None:
    """Say why the bot volunteers nothing on this issue, or return None if it may."""
    author = thread.issue.author
    if thread.silenced:
        return "bot off"
    if not thread.issue.is_open:
        return "closed"
    if thread.settings.is_robot(author):
        return "bot"
    if thread.is_maintainer(author):
        return "maintainer"
    if thread.answer is None and thread.we_reacted(thread.opening, ANSWERED):
        return "deleted"
    replies = list(filter(thread.is_maintainers_reply, reversed(thread.replies())))
    # A request for logs still stands when all that follows it is a further question.
    last = next((reply for reply in replies if _is_request(thread, reply) or not only_asks(reply.body)), None)
    return "maintainer replied" if replies and not (last and _brought_a_known_error(thread, last, replies[0])) else None


def _is_request(thread: DiagnosedThread, reply: Comment) -> bool:
    return asks_for_logs(reply.body) or any(post == reply for post, _ in thread.orders("needs-info"))


def _brought_a_known_error(thread: DiagnosedThread, reply: Comment, latest: Comment) -> bool:
    """Say whether a maintainer's reply asked for logs, and what the reporter gave after `latest` has a likely fix."""
    if not (_is_request(thread, reply) and thread.diagnosis().likely):
        return False
    if any(own.marker.report != thread.report_digest for own in thread.ours(InfoRequest) if own.marker.to == reply.id):
        return True  # They gave it by editing the report.
    if not thread.written_after(latest.id):
        return False
    earlier = tuple(comment for comment in thread.comments if comment.id < latest.id)
    before = diagnose(thread.context.config.read(Snapshot(thread.issue, earlier)), thread.pack)
    return not {offer.entry.id for offer in thread.diagnosis().likely} <= {offer.entry.id for offer in before.likely}
