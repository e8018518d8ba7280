"""What workers have to agree on, and the same for a process that works alone."""

import time
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from bot.reconcile.history import HistoryStore, NoHistoryStore
from bot.reconcile.source import SourceCache


class State(Protocol):
    def sources(self) -> SourceCache:
        """The indexes of installers' sources that have been fetched."""

    def files_version(self, repository_id: int) -> int:
        """Changes with each push to the default branch."""

    def live_since(self, repository_id: int, event_at: datetime) -> datetime:
        """Note an event outside dry run, and return the time of the earliest."""

    def history(self, installation_id: int, repository_id: int) -> HistoryStore:
        """The failures of the repository's issues."""

    def reserve_writes(self, installation_id: int, count: int, *, urgent: bool) -> None:
        """Return when that many writes may go, or raise. An answer is urgent and a sweep is not."""

    def confirm_ownership(self) -> None:
        """Raise if the job has gone to another worker. It is called before every write."""


@dataclass(frozen=True)
class LocalState:
    pace_writes: bool = True

    def sources(self) -> SourceCache:
        return {}

    def files_version(self, repository_id: int) -> int:
        return 0

    def live_since(self, repository_id: int, event_at: datetime) -> datetime:
        return event_at

    def history(self, installation_id: int, repository_id: int) -> HistoryStore:
        return NoHistoryStore()

    def reserve_writes(self, installation_id: int, count: int, *, urgent: bool) -> None:
        """A second for each keeps within 80 a minute, as a sweep's budget does within 500 an hour."""
        if self.pace_writes:
            time.sleep(count)

    def confirm_ownership(self) -> None:
        """Do nothing, because no other worker can take over from a process that works alone."""
