"""Finding old threads' answers, and the outcomes in our own comments, from the listing of a repository's comments.

The listing mixes all threads, and their text must not be stored. So a thread is held in memory from its first comment
to its last, and only the time from which to read again after a restart is stored.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from bot.github.errors import NotFound, Refused
from bot.policy.earlier_answer import earlier_answer
from bot.policy.history import PastFailure
from bot.policy.markers import EarlierAnswer, OffersFixes, Outcome, unmark
from bot.policy.snapshot import Comment, Snapshot, User
from bot.reconcile.repository import Repository
from bot.report.signature import signature

# GitHub refuses to page through a very long listing, so it is started again from a later time after this many pages.
PAGES_PER_LISTING = 250

# Returns those of these issues whose threads have not been read yet. Given None, it returns all such issues.
UnreadAmong = Callable[[Collection[int] | None], Sequence[PastFailure]]


@dataclass(frozen=True)
class CommentScan:
    """How far one process has read the listing. Times are in GitHub's format, in which they sort as text."""

    reached: str = ""  # when the last comment that was read was written
    cursor: str | None = None  # of the next page; None starts a listing from `reached`
    pages: int = 0
    threads: Mapping[int, Mapping[int, Comment]] = field(default_factory=dict)  # the unfinished ones, by number and id
    triagers: Collection[str] | None = None

    @property
    def resume_from(self) -> str:
        """The time from which another process would have to read, to see every unfinished thread whole."""
        return min([self.reached, *(_time(each) for thread in self.threads.values() for each in thread.values())])


@dataclass(frozen=True)
class CommentPage:
    """What one page of the listing settled."""

    answers: dict[int, EarlierAnswer | None]  # for each thread that has now been read to its end
    outcomes: list[tuple[int, Outcome]]  # with their issues' numbers, oldest first
    scan: CommentScan | None  # None after the last page


def read_comment_page(repository: Repository, scan: CommentScan, unread_among: UnreadAmong) -> CommentPage:
    """Read the next page of comments. The scan that is passed in stays as it was, so a failed page can be repeated."""
    page, following = repository.tracker.page_of_comments(scan.cursor or _listing_from(scan.reached))
    threads = {number: dict(thread) for number, thread in scan.threads.items()}
    for number, comment in page:
        threads.setdefault(number, {})[comment.id] = comment

    finished, unfinished = [], {}
    for past in unread_among(threads if following else None):
        thread = threads.get(past.number, {})
        if following and past.unread and len(thread) < past.unread.issue.comment_count:
            unfinished[past.number] = thread
        else:
            finished.append((past, [thread[id] for id in sorted(thread)]))

    triagers = scan.triagers
    if triagers is None and any(comments for _, comments in finished):
        triagers = _triagers(repository)
    answers = {past.number: _answer(repository, past, comments, triagers or ()) for past, comments in finished}
    outcomes = [(number, outcome) for number, comment in page for outcome in _outcomes(comment, repository.me)]
    if following is None:
        return CommentPage(answers, outcomes, None)
    reached = max([scan.reached, *(_time(comment) for _, comment in page)])
    is_long = scan.pages + 1 >= PAGES_PER_LISTING and reached > scan.reached
    cursor, pages = (None, 0) if is_long else (following, scan.pages + 1)
    return CommentPage(answers, outcomes, CommentScan(reached, cursor, pages, unfinished, triagers))


def _answer(
    repository: Repository, past: PastFailure, comments: Sequence[Comment], triagers: Collection[str]
) -> EarlierAnswer | None:
    """Return the answer to the failure that an issue opened with."""
    assert past.unread
    config, issue = repository.config, past.unread.issue

    def is_maintainer(user: User) -> bool:
        return user.login is not None and (user.login.lower() in config.owners or user.login.casefold() in triagers)

    answer = earlier_answer(
        issue,
        comments,
        config,
        is_maintainer=is_maintainer,
        closing_pull=past.unread.closing_pull,
        report_has_secret=past.unread.has_secret,
    )
    # If the reporter went on to paste a different error, the thread's answer may be to that one.
    later = signature(config.read(Snapshot(issue, tuple(comments)))) if answer and comments else None
    return None if later and later.digest != past.signature.digest else answer


def _outcomes(comment: Comment, me: str | None) -> Sequence[Outcome]:
    marker = unmark(comment.body)[1] if comment.author.is_bot and comment.author.same_as(User(me)) else None
    return marker.outcomes if isinstance(marker, OffersFixes) else ()


def _triagers(repository: Repository) -> Collection[str]:
    """List everyone with the triage role at once, which spares a request for each author."""
    try:
        return repository.tracker.triagers()
    except (NotFound, Refused):
        return ()


def _listing_from(time: str) -> str:
    return urlencode({"sort": "created", "direction": "asc"} | ({"since": time} if time else {}))


def _time(comment: Comment) -> str:
    return f"{comment.created_at:%Y-%m-%dT%H:%M:%SZ}"
