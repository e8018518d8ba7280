"""Implements `bot.reconcile.state.State` on the database, so that any number of workers can agree."""

from datetime import datetime

from bot.service.backend import Backend
from bot.service.db.attachments import StoredAttachments
from bot.service.db.history import StoredHistory
from bot.service.db.sources import StoredSources
from bot.service.jobs.claims import Claim
from bot.service.jobs.queue import Job


class NotYet(Exception):
    """The job may not write yet, for the reason in the message. Unlike GitHub's refusal, it holds up no other job."""

    def __init__(self, reason: str, wait: float) -> None:
        super().__init__(reason)
        self.wait = wait


class TakenOver(Exception):
    """This worker stalled for so long that its job went back in the queue."""


class DatabaseState:
    """What one job shares with the other workers, kept in the database."""

    def __init__(self, backend: Backend, job: Job, claim: Claim) -> None:
        self._backend = backend
        self._job = job
        self._claim = claim
        self._installation_id, self._urgent = job.installation_id, True
        self._planned = self._reserved = 0  # the writes that are still to come, and those of them that have room

    def sources(self) -> StoredSources:
        return StoredSources(self._backend.database)

    def attachments(self, repository_id: int, number: int) -> StoredAttachments:
        return StoredAttachments(self._backend.database, repository_id, number)

    def files_version(self, repository_id: int) -> int:
        return self._backend.store.files_version(repository_id)

    def live_since(self, repository_id: int, event_at: datetime) -> datetime:
        return self._backend.store.live_since(self._job.installation_id, repository_id, event_at)

    def history(self, installation_id: int, repository_id: int) -> StoredHistory:
        return self._backend.histories.of(installation_id, repository_id)

    def reserve_writes(self, installation_id: int, count: int, *, urgent: bool) -> None:
        """Take room for a plan's writes, or for the first part of a long plan. Raises NotYet if there is none."""
        self._installation_id, self._urgent, self._planned = installation_id, urgent, count
        self._reserve()

    def confirm_ownership(self) -> None:
        """Return if the next write may be sent now. Otherwise raise, and the job's next run plans what is left."""
        if not self._reserved:
            self._reserve()
        # With a late heartbeat, another worker might take the job while the write is on its way.
        is_safe = self._backend.heartbeats.is_safe_from_takeover(self._claim.worker_id)
        if self._backend.claims.on(self._job.id) != self._claim:
            raise TakenOver
        if not is_safe:
            raise NotYet("this worker's heartbeat is late", wait=1)
        self._planned -= 1
        self._reserved -= 1

    def _reserve(self) -> None:
        self._reserved = count = max(self._planned, 1)
        if self._backend.config.pace_writes:
            room = self._backend.pacer.reserve(self._installation_id, self._job.partition, count, urgent=self._urgent)
            self._reserved = room.writes
            if not room.writes:
                raise NotYet("writes are being paced", room.wait)
