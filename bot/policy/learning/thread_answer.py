"""Finding the answer in an issue's thread, for "seen before", `/learn` and `knowledge draft`.

A wrong answer is passed on to later reporters, so a thread that leaves any doubt has none.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.policy.learning.remarks import Remark, read_remark
from bot.policy.snapshot import Comment, Issue, User

AnswerKind = Literal["confirmed", "own-account", "pull-request", "maintainer"]

_TERM = re.compile(r"\b[^\W_]++(?:[._/][^\W_]++)+|#\d+")
_TERMS_WITHIN = 4000  # characters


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


_Found = tuple[_Post, AnswerKind]


def find_answer(
    issue: Issue,
    comments: Sequence[Comment],
    *,
    is_maintainer: Callable[[User], bool],
    is_robot: Callable[[User], bool],
    closing_pull: str | None = None,
    vouched_for: bool = False,
) -> ThreadAnswer | None:
    """Return a thread's answer, if it clearly has one.

    That is the advice that the reporter confirmed, their own account of what solved it, or `closing_pull`, the URL of
    the merged pull request that closed the issue. Failing those, it is a maintainer's last substantial comment.

    Pass all the comments, oldest first. A robot's is never the answer, but it may be what the reporter thanks.
    `is_maintainer` is asked only about the authors of comments that could be the answer. If a maintainer has
    `vouched_for` the thread as answered, a maintainer's comment need not be worded as an instruction or explanation.
    """
    posts = [_Post(each, each.author.same_as(issue.author), is_robot(each.author)) for each in comments]
    reporters = [place for place, post in enumerate(posts) if post.by_reporter and not post.by_robot]
    verdict = next((place for place in reversed(reporters) if _is_verdict(posts[place].says)), -1)
    found = _what_solved_it(posts, verdict) if verdict >= 0 else None
    if found is None and closing_pull:
        return ThreadAnswer(closing_pull, None, "pull-request", by_maintainer=False)
    # Whatever came before the reporter's verdict either failed or is not what they said solved it.
    rest = posts[verdict + 1 :]
    found = found or _what_was_thanked(issue, rest)
    if found:
        post, kind = found
        # The reporter credits a robot. What this bot offers is in a pack already, and no person's answer is better.
        if post.by_robot:
            return None
        return ThreadAnswer(post.comment.url, post.comment, kind, is_maintainer(post.comment.author))
    comment = _maintainers_answer(issue, rest, is_maintainer, vouched_for)
    return ThreadAnswer(comment.url, comment, "maintainer", by_maintainer=True) if comment else None


def _is_verdict(says: Remark) -> bool:
    """Say whether a comment tells that the problem is solved, that it is not, or that its writer has left it."""
    return says.works or says.fails or says.names_cause or says.unexplained


def _what_solved_it(posts: Sequence[_Post], place: int) -> _Found | None:
    """Return the advice that the reporter's verdict confirms, or the verdict itself if it says what they did."""
    verdict, says = posts[place], posts[place].says
    goes_on = any(post.by_reporter and post.says.asks for post in posts[place:])
    if says.fails or says.unexplained or (goes_on and not (says.works and says.mentions)):
        return None
    advice = _advice_before(posts[:place], verdict)
    is_account = says.tells_how or (says.names_change and says.points)
    if advice and advice.by_reporter and not is_account:
        return advice, "own-account"
    if advice and not advice.by_reporter and (not is_account or _retells(verdict, advice)):
        return advice, "confirmed"
    return (verdict, "own-account") if is_account else None


def _what_was_thanked(issue: Issue, posts: Sequence[_Post]) -> _Found | None:
    """Return the advice for which the reporter thanks someone, if they have nothing more to ask or show after that.

    People also thank for advice that they have yet to try, so the issue must have been closed.
    """
    thanked = None
    for place, post in enumerate(() if issue.is_open else posts):
        if post.by_reporter and not post.says.thanks:
            thanked = None
        elif post.by_reporter:
            advice = _advice_before(posts[:place], post)
            if advice and not advice.by_reporter and (advice.says.answers or advice.says.points):
                thanked = advice
    return (thanked, "confirmed") if thanked else None


def _advice_before(earlier: Sequence[_Post], reply: _Post) -> _Post | None:
    """Return what a reply is about: the latest advice from those whom it mentions, or else from anyone."""
    for post in reversed(earlier):
        says = post.says
        if post.by_reporter:
            if says.fails:
                return None
            if says.names_cause or (says.tells_how and (says.works or post is earlier[-1])):
                return post
        elif says.suggests and (not reply.says.mentions or post.login in reply.says.mentions):
            return post
    return None


def _retells(verdict: _Post, advice: _Post) -> bool:
    """Say whether the reporter's account only repeats the advice.

    It does if it names the same variable, file, version or pull request, or if it thanks and names nothing of its own.
    """
    if verdict.says.thanks and not verdict.says.specific and advice.says.specific:
        return True
    theirs, advised = (set(_TERM.findall(post.comment.body[:_TERMS_WITHIN])) for post in (verdict, advice))
    return advice.says.answers and bool(theirs) and theirs <= advised


def _maintainers_answer(
    issue: Issue, posts: Sequence[_Post], is_maintainer: Callable[[User], bool], vouched_for: bool
) -> Comment | None:
    """Return the last comment in which a maintainer answers the reporter, unless it leaves any doubt.

    Nobody confirmed this comment, and one sentence is easily misread as advice. So the whole comment must name
    something to act on and leave no work unfinished, and its writer must not have gone back to asking for logs.
    """
    bystanders = {post.login for post in posts if not post.by_reporter}
    requesters = set()
    is_last_word = not issue.is_open  # the reporter let it stand
    for post in reversed([post for post in posts if not post.by_robot]):
        says = post.says
        if says.requests:
            requesters.add(post.login)
        # In an issue of their own, a maintainer's instructions are notes on what is to be done.
        answers = says.names_change if post.by_reporter else says.answers or (says.informs and is_last_word)
        is_last_word = is_last_word and not (post.by_reporter and not says.thanks)
        to_another = says.mentions & bystanders and (issue.author.login or "").lower() not in says.mentions
        if vouched_for:
            if (answers or (says.suggests and not says.asks)) and is_maintainer(post.comment.author):
                return post.comment
        elif answers and says.specific and not (says.asks or to_another) and is_maintainer(post.comment.author):
            return None if says.unfinished or post.login in requesters else post.comment
    return None
