"""The database as the reconciler sees it: `bot.reconcile.state.State`, for any number of workers."""

from datetime import datetime

from bot.service.backend import Backend
from bot.service.db.history import StoredHistory
from bot.service.db.sources import StoredSources
from bot.service.jobs.queue import Job


class NoRoom(Exception):
    """Our own pacing has no room for these writes yet. Unlike GitHub's refusal, it holds up no other job."""

    def __init__(self, wait: float) -> None:
        super().__init__(wait)
        self.wait = wait


class TakenOver(Exception):
    """This worker stalled for so long that its job went to another."""


class DatabaseState:
    """What one job shares with the other workers, kept in the database."""

    def __init__(self, backend: Backend, worker_id: str, job: Job) -> None:
        self._backend = backend
        self._worker_id = worker_id
        self._job = job

    def sources(self) -> StoredSources:
        return StoredSources(self._backend.database)

    def files_version(self, repository_id: int) -> int:
        return self._backend.store.files_version(repository_id)

    def live_since(self, repository_id: int, event_at: datetime) -> datetime:
        return self._backend.store.live_since(self._job.installation_id, repository_id, event_at)

    def history(self, installation_id: int, repository_id: int) -> StoredHistory:
        return self._backend.histories.of(installation_id, repository_id)

    def reserve_writes(self, installation_id: int, count: int, *, urgent: bool) -> None:
        if self._backend.config.pace_writes and (
            wait := self._backend.pacer.reserve(installation_id, count, urgent=urgent)
        ):
            raise NoRoom(wait)

    def confirm_ownership(self) -> None:
        if self._backend.queue.runner_of(self._job.id) != self._worker_id:
            raise TakenOver
