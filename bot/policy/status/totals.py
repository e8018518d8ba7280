"""Counting what the bot has done for a repository's reporters, and how soon."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from statistics import median_low

from bot.policy.markers import Answer
from bot.policy.snapshot import Comment
from bot.policy.thread import Thread


@dataclass(frozen=True)
class Totals:
    """The figures for a set of issues. Each time is a median, over the issues that got such an answer."""

    issues: int
    answered: int  # by the bot
    fixed_without_maintainer: int
    seconds_to_first_answer: int | None
    seconds_to_first_maintainer_reply: int | None


def totals(threads: Sequence[Thread]) -> Totals:
    """Count these issues' answers."""
    answers = {thread: answer for thread in threads if (answer := _first_answer(thread))}
    replies = {thread: reply for thread in threads if (reply := _first_maintainers_reply(thread))}
    return Totals(
        issues=len(threads),
        answered=len(answers),
        fixed_without_maintainer=sum(_helped_before(thread, replies.get(thread)) for thread in threads),
        seconds_to_first_answer=_median_wait(answers.items()),
        seconds_to_first_maintainer_reply=_median_wait(replies.items()),
    )


def _first_answer(thread: Thread) -> Comment | None:
    """Return the first triage comment. One that only warns of a secret answers nothing, and must leave no trace."""
    for own in thread.ours(Answer):
        marker = own.marker
        if not marker.secrets or own.shown or marker.asked or marker.related or marker.output_asked_after is not None:
            return own.comment
    return None


def _first_maintainers_reply(thread: Thread) -> Comment | None:
    return next(filter(thread.is_maintainers_reply, thread.replies()), None)


def _helped_before(thread: Thread, reply: Comment | None) -> bool:
    """Say whether a fix helped before a maintainer replied. A reaction has no date, so any reply may precede it."""
    helped = [outcome.comment or inf for outcome in thread.outcomes if outcome.helped]
    return bool(helped) and (reply is None or min(helped) < reply.id)


def _median_wait(answers: Iterable[tuple[Thread, Comment]]) -> int | None:
    waits = [int((comment.created_at - thread.issue.created_at).total_seconds()) for thread, comment in answers]
    return median_low(waits) if waits else None
