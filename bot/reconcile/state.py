"""The state that workers share, and a stand-in for a process that works alone."""

import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from bot.policy.snapshot import Attachment
from bot.reconcile.attachments import AttachmentCache
from bot.reconcile.history import HistoryStore, NoHistoryStore
from bot.reconcile.source import CachedSource, Key, SourceCache


class State(Protocol):
    """What a job needs from outside its own process. The service keeps it in the database."""

    def sources(self) -> SourceCache:
        """Return the cache of the installers' source indexes."""

    def attachments(self, repository_id: int, number: int) -> AttachmentCache:
        """Return the cache of the files that an issue links."""

    def files_version(self, repository_id: int) -> int:
        """Return a number that changes with each push to the default branch."""

    def live_since(self, repository_id: int, event_at: datetime) -> datetime:
        """Record an event that came outside a dry run, and return the time of the earliest such event."""

    def history(self, installation_id: int, repository_id: int) -> HistoryStore:
        """Return the recorded failures of the repository's issues."""

    def reserve_writes(self, installation_id: int, count: int, *, urgent: bool) -> None:
        """Return once this many writes may be made, or raise. An answer is urgent and a sweep is not."""

    def confirm_ownership(self) -> None:
        """Raise if the job has gone to another worker. It is called before every write."""


@dataclass(frozen=True)
class LocalState:
    """The state of a command that runs without the database. It remembers nothing once the process ends."""

    pace_writes: bool = True
    _sources: dict[Key, CachedSource] = field(default_factory=dict, init=False)
    _attachments: dict[str, Attachment] = field(default_factory=dict, init=False)

    def sources(self) -> SourceCache:
        return self._sources

    def attachments(self, repository_id: int, number: int) -> AttachmentCache:
        return self._attachments

    def files_version(self, repository_id: int) -> int:
        return 0

    def live_since(self, repository_id: int, event_at: datetime) -> datetime:
        return event_at

    def history(self, installation_id: int, repository_id: int) -> HistoryStore:
        return NoHistoryStore()

    def reserve_writes(self, installation_id: int, count: int, *, urgent: bool) -> None:
        """Wait a second for each of a sweep's writes, to stay within GitHub's limit of 80 a minute.

        The sweep's own budget keeps it within the limit of 500 an hour. An answer takes few writes, and does not wait.
        """
        if self.pace_writes and not urgent:
            time.sleep(count)

    def confirm_ownership(self) -> None:
        """Do nothing, because no other worker can take over from a process that works alone."""
