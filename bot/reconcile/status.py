"""Reading a repository's status from the listings of its issues and comments. This writes nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from bot.github.dates import latest_release
from bot.github.errors import Gone
from bot.github.retries import with_retries
from bot.policy.context import Context
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.lifecycle.waiting import may_wait
from bot.policy.markers import Outcome, unmark
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Comment, Issue, Snapshot
from bot.policy.status.summary import Status, status_of
from bot.policy.thread import Thread
from bot.reconcile.comments import Comments
from bot.reconcile.repository import Repository
from bot.reconcile.roles import RoleLookups, Roles

LISTED = "Listed"  # starts the message that follows each page

T = TypeVar("T")
_Listing = Callable[[str], tuple[list[T], str | None]]  # from a cursor to its page and the next cursor
CommentsByIssue = Mapping[int, Sequence[Comment]]


class StatusReader:
    """Reads one repository's status, with requests in proportion to the pages of its listings."""

    def __init__(
        self, repository: Repository, wording: Wording, now: datetime, tell: Callable[[str], None] | None = None
    ) -> None:
        """`tell` is for a person who is waiting. They hear of the progress, and a page that fails is tried again."""
        self._repository = repository
        self._wording = wording
        self._now = now
        self._tell = tell
        self.roles = Roles(repository)

    def issues(self) -> list[Issue]:
        """List the open and closed issues that people have opened."""
        is_robot = self._repository.config.settings.is_robot
        listed = self._each(self._repository.tracker.page_of_issues, "issues and pull requests")
        # An issue that is opened meanwhile pushes the last of one page onto the next.
        return list({one.number: one for one in listed if not (one.is_pull_request or is_robot(one.author))}.values())

    def all_comments(self, issues: Sequence[Issue]) -> CommentsByIssue:
        """Fetch all the comments of these issues."""
        numbers = {issue.number for issue in issues}
        found: defaultdict[int, dict[int, Comment]] = defaultdict(dict)
        for number, comment in self._each(self._repository.tracker.page_of_comments, "comments"):
            if number in numbers:
                found[number][comment.id] = comment
        return {number: list(comments.values()) for number, comments in found.items()}

    def current_comments(self, issues: Sequence[Issue], days: int) -> CommentsByIssue:
        """Fetch only the comments of the issues that may be waiting or were opened in these days."""
        settings, comments = self._repository.config.settings, Comments(self._repository.tracker)
        recent = [issue for issue in issues if self._now - issue.created_at <= timedelta(days)]
        needed = {issue.number: issue for issue in (*recent, *(one for one in issues if may_wait(one, settings)))}
        comments.read_ahead(needed.values())
        comments.read_ahead(recent)  # A few very old issues may have made that listing too long to be worth reading.
        found = {}
        for number, issue in needed.items():
            with suppress(Gone):
                found[number] = comments.of(issue)
        return found

    def status(
        self,
        issues: Sequence[Issue],
        comments: CommentsByIssue,
        *,
        me: str | None,
        days: int | None,
        outcomes: Sequence[Outcome] | None = None,
    ) -> Status:
        """Work out the status from the markers that `me` wrote. `outcomes` stands in for those in the comments."""
        self.roles.read_all()
        release = latest_release(self._repository.tracker)
        lookups = RoleLookups(self._repository, 0, self.roles)  # Only roles are looked up, whatever the issue.
        context = Context(self._repository.config, lookups, self._wording, me, self._now, self._now)
        snapshots = [Snapshot(issue, tuple(comments.get(issue.number, ()))) for issue in issues]
        if outcomes is None:
            outcomes = [outcome for snapshot in snapshots for outcome in Thread(snapshot, context).outcomes]
        context = replace(context, outcomes=outcomes)
        return status_of([DiagnosedThread(snapshot, context) for snapshot in snapshots], context, release, days)

    def _each(self, listing: _Listing[T], what: str) -> Iterator[T]:
        count = 0
        cursor: str | None = ""
        while cursor is not None:
            page, cursor = with_retries(partial(listing, cursor), self._tell) if self._tell else listing(cursor)
            yield from page
            count += len(page)
            if self._tell:
                self._tell(f"{LISTED} {count:,} {what}")


def bots_with_markers(comments: CommentsByIssue) -> list[str]:
    """Return the logins of the Apps whose comments carry our markers, the one on the most issues first."""
    issues: Counter[str] = Counter()
    for on_issue in comments.values():
        issues.update({one.author.login or "" for one in on_issue if one.author.is_bot and unmark(one.body)[1]})
    return sorted(issues, key=lambda login: (-issues[login], login))
