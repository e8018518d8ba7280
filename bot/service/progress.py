"""Finds out whether jobs are making progress, for /readyz, the metrics and `doctor`."""

import time
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.database import Database
from bot.service.db.heartbeat import Heartbeats
from bot.service.db.store import Store
from bot.service.jobs.queue import WORKFLOW, Queue

MAX_WAIT_SECONDS = 60
MAX_RUN_SECONDS = 600
FAILURES = 3  # in a row; fewer are everyday noise


@dataclass(frozen=True)
class Stall:
    """A reason why jobs are not making progress. Anyone can read /readyz, so it names no repository or host."""

    name: str
    message: str
    advice: str


DATABASE = Stall("database", "the database refuses writes", "Check its disk, and whether it is read-only or locked.")
NO_WORKER = Stall("no_worker", "jobs are waiting, but no worker is running", "Start `triage-bot worker` or `serve`.")
NOT_STARTING = Stall("not_starting", "queued jobs are not being started", "Read the workers' logs, and restart them.")
OVERRUNNING = Stall("overrunning", "a job has been running for over ten minutes", "Restart the workers.")
FAILING = Stall("failing", "jobs keep failing, and will be tried again", "See why with `triage-bot jobs`.")
STALLS = (DATABASE, NO_WORKER, NOT_STARTING, OVERRUNNING, FAILING)


class Progress:
    def __init__(self, database: Database, queue: Queue, heartbeats: Heartbeats, store: Store) -> None:
        self._database = database
        self._queue = queue
        self._heartbeats = heartbeats
        self._store = store

    def stalls(self) -> list[Stall]:
        """Return every reason that holds now. Raises the database's error if it cannot even be read."""
        row, now = self._database.workflows.c, time.time() * 1000
        is_running, long_ago = row.status == "PENDING", now - MAX_WAIT_SECONDS * 1000
        due_at = sa.func.coalesce(row.delay_until_epoch_ms, row.created_at)
        is_waiting = row.status.in_(["ENQUEUED", "DELAYED"])
        has_worker = bool(self._heartbeats.alive())
        found = {
            DATABASE: not self._can_write(),
            NO_WORKER: not has_worker and (self._any(is_running | is_waiting) or self._queue.depth("queued")[0] > 0),
            NOT_STARTING: has_worker
            and self._any(is_waiting, due_at < long_ago)
            and not self._any(is_running | (row.started_at_epoch_ms > long_ago)),
            OVERRUNNING: self._any(is_running, row.started_at_epoch_ms < now - MAX_RUN_SECONDS * 1000),
            FAILING: self._any(is_running | is_waiting, row.attributes["failures"].as_integer() >= FAILURES),
        }
        return [stall for stall, holds in found.items() if holds]

    def _any(self, *conditions: sa.ColumnElement[bool]) -> bool:
        row = self._database.workflows.c
        return bool(self._database.read(sa.select(row.status).where(row.name == WORKFLOW, *conditions).limit(1)))

    def _can_write(self) -> bool:
        try:
            self._store.set_note("writable_at", str(time.time()))
        except SQLAlchemyError:
            return False
        return True
