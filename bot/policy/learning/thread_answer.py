"""Finding the answer in an issue's thread, for "seen before", `/learn` and `knowledge draft`.

A wrong answer is passed on to later reporters, so a thread that leaves any doubt has none.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.policy.learning.remarks import Remark, read_remark
from bot.policy.snapshot import Comment, Issue, User

AnswerKind = Literal["confirmed", "own-account", "pull-request", "maintainer"]


@dataclass(frozen=True)
class ThreadAnswer:
    """The comment or pull request that answers an issue."""

    url: str
    comment: Comment | None  # None for a pull request
    kind: AnswerKind
    by_maintainer: bool  # a maintainer wrote the comment


@dataclass
class _Post:
    """A comment, which is read only when the search gets to it."""

    comment: Comment
    by_reporter: bool
    by_robot: bool

    @cached_property
    def says(self) -> Remark:
        return read_remark(self.comment.body)

    @property
    def login(self) -> str:
        return (self.comment.author.login or "").lower()


def find_answer(
    issue: Issue,
    comments: Sequence[Comment],
    *,
    is_maintainer: Callable[[User], bool],
    is_robot: Callable[[User], bool],
    closing_pull: str | None = None,
) -> ThreadAnswer | None:
    """Return a thread's answer, if it clearly has one.

    That is the advice that the reporter confirmed, their own account of what solved it, or `closing_pull`, the URL of
    the merged pull request that closed the issue. Failing those, it is a maintainer's last substantial comment.

    Pass all the comments, oldest first. A robot's is never the answer, but it may be what the reporter thanks.
    `is_maintainer` is asked only about the authors of comments that could be the answer.
    """
    posts = [_Post(each, each.author.same_as(issue.author), is_robot(each.author)) for each in comments]
    verdict = next((place for place in reversed(range(len(posts))) if _is_verdict(posts[place])), None)
    solved = verdict is not None and not posts[verdict].says.fails
    if verdict is not None and solved and (found := _what_solved_it(posts[:verdict], posts[verdict])):
        post, kind = found
        if not post.by_robot:
            return ThreadAnswer(post.comment.url, post.comment, kind, is_maintainer(post.comment.author))
    if closing_pull:
        return ThreadAnswer(closing_pull, None, "pull-request", by_maintainer=False)
    # Whatever came before the reporter's verdict either failed or is not what they said solved it.
    rest = posts if verdict is None else posts[verdict + 1 :]
    if comment := _maintainers_answer(rest, is_maintainer):
        return ThreadAnswer(comment.url, comment, "maintainer", by_maintainer=True)
    return None


def _is_verdict(post: _Post) -> bool:
    """Say whether the reporter tells here that the problem is solved, or that it is not."""
    return post.by_reporter and not post.by_robot and (post.says.works or post.says.fails or post.says.names_cause)


def _what_solved_it(earlier: Sequence[_Post], verdict: _Post) -> tuple[_Post, AnswerKind] | None:
    """Return the advice that the reporter's good news is about, or the news itself if it says what they did."""
    if verdict.says.tells_how:
        return verdict, "own-account"
    advice = _advice_before(earlier, verdict)
    return (advice, "confirmed") if advice else None


def _advice_before(earlier: Sequence[_Post], reply: _Post) -> _Post | None:
    """Return the advice that a reply is about: the latest from those whom it mentions, or else from anyone."""
    for post in reversed(earlier):
        if post.by_reporter:
            if post.says.fails:
                return None
        elif post.says.suggests and (not reply.says.mentions or post.login in reply.says.mentions):
            return post
    return None


def _maintainers_answer(posts: Sequence[_Post], is_maintainer: Callable[[User], bool]) -> Comment | None:
    """Return the last comment in which a maintainer states an answer and asks nothing."""
    for post in reversed(posts):
        if not post.by_robot and post.says.answers and not post.says.asks and is_maintainer(post.comment.author):
            return post.comment
    return None
