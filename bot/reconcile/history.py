"""Keeping a repository's history: from each look at an issue, and from the listing of those before our time."""

from dataclasses import dataclass
from typing import Protocol

from bot.github.errors import Gone
from bot.policy.history import History, NoHistory, PastFailure, failure_of
from bot.policy.snapshot import Snapshot
from bot.reconcile.repository import Repository


class HistoryStore(History, Protocol):
    def record(self, number: int, failure: PastFailure | None) -> None:
        """None for an issue that shows no failure now."""

    def forget(self, number: int) -> None:
        """The issue was deleted or transferred."""


class NoHistoryStore(NoHistory):
    def record(self, number: int, failure: PastFailure | None) -> None:
        pass

    def forget(self, number: int) -> None:
        pass


@dataclass(frozen=True)
class Page:
    failures: list[PastFailure]
    next: str | None


def fetch_and_record(repository: Repository, number: int, records: HistoryStore) -> Snapshot:
    try:
        snapshot = repository.tracker.snapshot(
            number, watched_labels=repository.config.settings.labels.model_dump().values()
        )
    except Gone:
        records.forget(number)
        raise
    record(repository, snapshot, records)
    return snapshot


def record(repository: Repository, snapshot: Snapshot, records: HistoryStore) -> None:
    records.record(snapshot.issue.number, failure_of(snapshot, repository.config, repository.me))


def read_page(repository: Repository, cursor: str) -> Page:
    """A listing has no comments, so a failure that was pasted in a reply waits for a look at its issue."""
    issues, following = repository.tracker.page_of_issues(cursor)
    failures = (failure_of(Snapshot(issue), repository.config, repository.me) for issue in issues)
    return Page([failure for failure in failures if failure], following)
