"""Keeps a worker's heartbeat going, and puts abandoned jobs back in the queue."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.service.backend import Backend
from bot.service.jobs.claims import Claim

log = logging.getLogger(__name__)


class Watchdog:
    """One for each worker, which calls `beat` and then `rescue_jobs` several times in each takeover period."""

    def __init__(self, backend: Backend, worker_id: str, clock: Callable[[], float] = time.time) -> None:
        self._backend = backend
        self._worker_id = worker_id
        self._clock = clock
        self._last_beat = clock()
        self._no_takeover_until = -math.inf
        self._running: set[Claim] = set()
        self._idle_last_time: set[Claim] = set()

    @contextmanager
    def running(self, claim: Claim) -> Iterator[None]:
        """Note that a thread of this worker is running the claimed job."""
        self._running.add(claim)
        try:
            yield
        finally:
            self._running.discard(claim)

    def beat(self) -> None:
        self._backend.heartbeats.beat(self._worker_id)
        now, takeover_seconds = self._clock(), self._backend.config.takeover_seconds
        # Whatever held up our heartbeat, such as a locked database, may have silenced the other workers too.
        if now - self._last_beat > takeover_seconds / 2:
            self._no_takeover_until = now + takeover_seconds
        self._last_beat = now

    def rescue_jobs(self) -> None:
        claims = self._backend.claims.all()
        ours = {claim for claim in claims if claim.worker_id == self._worker_id}
        self._requeue_our_idle_jobs(ours)
        if self._clock() >= self._no_takeover_until:
            self._take_over(claims - ours)

    def _requeue_our_idle_jobs(self, ours: set[Claim]) -> None:
        """Find the jobs that are ours but have no thread, as when a full disk kept DBOS from recording their end."""
        idle = ours - self._running
        # Every job is without a thread for a moment as it starts and ends, so it must be seen like that twice.
        for claim in idle & self._idle_last_time:
            if self._backend.claims.revoke(claim):
                log.warning("queued %s again, because no thread was running it", claim.job_id)
        self._idle_last_time = idle

    def _take_over(self, claims: set[Claim]) -> None:
        heartbeats = self._backend.heartbeats
        alive = heartbeats.alive()
        for claim in claims:
            # The update checks again, because the worker may have woken since.
            if claim.worker_id not in alive and self._backend.claims.revoke(claim, heartbeats.is_dead(claim.worker_id)):
                log.warning("took %s from %s, which is silent", claim.job_id, claim.worker_id)
