"""Recording the failures of a repository's issues, as each is reconciled and from the listing of older ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.github.errors import Gone
from bot.policy.actions import Close, Reopen
from bot.policy.history import History, NoHistory, PastFailure, failure_of
from bot.policy.markers import Outcome
from bot.policy.plan import Plan
from bot.policy.snapshot import Snapshot
from bot.reconcile.repository import Repository


class HistoryStore(History, Protocol):
    """A repository's history that can be written as well as read."""

    def record(self, number: int, failure: PastFailure | None) -> None:
        """Store an issue's failure. None means that the issue shows no failure now."""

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


def fetch_or_forget(repository: Repository, number: int, history: HistoryStore) -> Snapshot:
    """Fetch an issue. If it has been deleted or transferred, drop it from the history and raise."""
    labels = repository.config.settings.labels.model_dump().values()
    try:
        return repository.tracker.snapshot(number, watched_labels=labels)
    except Gone:
        history.forget(number)
        raise


def record(repository: Repository, plan: Plan, history: HistoryStore) -> None:
    """Remember the failure of an issue whose plan has been applied."""
    issue = plan.thread.issue
    # Our own close brings no webhook, and only GitHub knows whether it counts as completed.
    if any(isinstance(action, Close | Reopen) for action in plan.actions):
        issue = repository.tracker.issue(issue.number)
    if not repository.dry_run:
        history.record_outcomes(issue.number, plan.thread.outcomes)
    history.record(issue.number, failure_of(issue, plan.thread.report, repository.config.settings, repository.me))


def read_page(repository: Repository, cursor: str) -> Page:
    """Read the failures in one page of the issue listing.

    A listing has no comments, so a failure that was pasted in a reply waits until its issue is reconciled.
    """
    config = repository.config
    issues, following = repository.tracker.page_of_issues(cursor)
    failures = (
        failure_of(issue, config.read(Snapshot(issue)), config.settings, repository.me)
        for issue in issues
        if not issue.is_pull_request
    )
    return Page([failure for failure in failures if failure], following)
