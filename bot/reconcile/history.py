"""Recording the failures of a repository's issues, as each is reconciled and from the listing of older ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from bot.github.closers import closing_pull_requests
from bot.github.errors import Gone, RateLimited, Transient
from bot.policy.actions import Close, Reopen
from bot.policy.earlier_answer import earlier_answer, shows_a_secret
from bot.policy.history import History, NoHistory, PastFailure, Unread, failure_of
from bot.policy.markers import EarlierAnswer, Outcome
from bot.policy.plan import Plan
from bot.policy.snapshot import Issue, Snapshot
from bot.policy.thread import Thread
from bot.reconcile.repository import Repository


class HistoryStore(History, Protocol):
    """A repository's history that can be written as well as read."""

    def record(self, number: int, failure: PastFailure | None) -> None:
        """Store an issue's failure. None means that the issue shows no failure now."""

    def start_on(self, number: int) -> bool:
        """Note that a job is starting on an issue. Return True only if no job has started on it before."""

    def outcomes(self) -> Sequence[Outcome]:
        """Return what people have said of the fixes offered on all the repository's issues."""

    def record_outcomes(self, number: int, found: Collection[Outcome]) -> None:
        """Replace an issue's outcomes with those that its markers hold."""

    def forget(self, number: int) -> None:
        """Drop an issue that was deleted or transferred."""


class NoHistoryStore(NoHistory):
    """A history that stores nothing, for a run without the database."""

    def record(self, number: int, failure: PastFailure | None) -> None:
        pass

    def start_on(self, number: int) -> bool:
        return False

    def outcomes(self) -> Sequence[Outcome]:
        return ()

    def record_outcomes(self, number: int, found: Collection[Outcome]) -> None:
        pass

    def forget(self, number: int) -> None:
        pass


@dataclass(frozen=True)
class Page:
    """The failures in one page of the issue listing, and the cursor of the next page."""

    failures: list[PastFailure]
    next: str | None
    without_failure: Sequence[int] = ()  # the issues that show none, and have no replies that could


def fetch_or_forget(repository: Repository, number: int, history: HistoryStore) -> Snapshot:
    """Fetch an issue. If it has been deleted or transferred, drop it from the history and raise."""
    labels = repository.config.settings.labels.model_dump().values()
    try:
        return repository.tracker.snapshot(number, watched_labels=labels, first_time=history.start_on(number))
    except Gone:
        history.forget(number)
        raise


def record(repository: Repository, plan: Plan, history: HistoryStore) -> None:
    """Remember the failure, the answer and the outcomes of an issue whose plan has been applied."""
    if isinstance(history, NoHistoryStore):  # Finding the answer may take requests, which would be wasted.
        return
    thread, issue = plan.thread, plan.thread.issue
    # Our own close brings no webhook, and only GitHub knows whether it counts as completed.
    if any(isinstance(action, Close | Reopen) for action in plan.actions):
        issue = repository.tracker.issue(issue.number)
    if not repository.dry_run:
        history.record_outcomes(issue.number, thread.outcomes)
    if failure := failure_of(issue, thread.report, repository.config.settings, repository.me):
        closing_pull = _closing_pull(repository, issue.number, history) if issue.completed_by else None
        failure = replace(failure, answer=_answer(thread, issue, closing_pull))
    history.record(issue.number, failure)


def _answer(thread: Thread, issue: Issue, closing_pull: int | None) -> EarlierAnswer | None:
    """Return the answer to the issue's current error. What was said before that error was pasted is about another."""
    comments = sorted([*thread.comments, *(own.comment for own in thread.all_ours())], key=lambda comment: comment.id)
    since_the_error = [comment for comment in comments if comment.id > thread.current_error.id]
    if not (closing_pull or any(not thread.context.is_me(comment.author) for comment in since_the_error)):
        return None
    before = (post.body for post in thread.posts if post.id <= thread.current_error.id)
    return earlier_answer(
        issue,
        since_the_error,
        thread.context.config,
        is_maintainer=thread.is_maintainer,
        closing_pull=closing_pull,
        report_has_secret=bool(thread.report.secrets) or shows_a_secret("\n".join(before), thread.pack.vocabulary),
    )


def _closing_pull(repository: Repository, number: int, history: History) -> int | None:
    """Return the pull request that closed an issue or, if GitHub cannot say just now, the one that is on record.

    A rate limit that was raised from here would hold up the installation's other issues, which need no GraphQL.
    """
    try:
        return _closing_pulls(repository, [number]).get(number)
    except (RateLimited, Transient):
        past = history.failure(number)
        return past.answer.pull or None if past and past.answer else None


def _closing_pulls(repository: Repository, numbers: Collection[int]) -> dict[int, int]:
    urls = closing_pull_requests(repository.tracker, numbers)
    return {number: int(url.rpartition("/")[2]) for number, url in urls.items()}


def read_page(repository: Repository, cursor: str) -> Page:
    """Read the failures in one page of the issue listing. Their answers are found later, by `read_comment_page`.

    The listing has no comments, so a failure that was pasted in a reply waits until its issue is reconciled.
    """
    config = repository.config
    issues, following = repository.tracker.page_of_issues(cursor)
    failures, without_failure = [], []
    for issue in issues:
        if issue.is_pull_request:
            continue
        snapshot = Snapshot(issue)
        failure = failure_of(issue, config.read(snapshot), config.settings, repository.me)
        if failure and (issue.comment_count or issue.completed_by):
            has_secret = shows_a_secret(issue.body, config.pack_for(snapshot).vocabulary)
            failures.append(replace(failure, unread=Unread(_without_text(issue), has_secret)))
        elif failure:
            failures.append(failure)
        elif not issue.comment_count:
            without_failure.append(issue.number)
    return Page(failures, following, without_failure)


def with_closers(repository: Repository, page: Page) -> Page:
    """Add the pull requests that closed a page's issues, with one GraphQL request at most."""
    closed = [past.number for past in page.failures if past.unread and past.unread.issue.completed_by]
    pulls = _closing_pulls(repository, closed)
    failures = [
        replace(past, unread=replace(past.unread, closing_pull=pulls.get(past.number))) if past.unread else past
        for past in page.failures
    ]
    return replace(page, failures=failures)


def _without_text(issue: Issue) -> Issue:
    return replace(issue, title="", body="", labels=(), assignees=(), milestone=None, attachments=())
