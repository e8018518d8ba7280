"""Tracks which workers are alive. DBOS does not notice a dead one, whose jobs would block their issues for ever."""

import fcntl
import itertools
import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from bot.service.config import ConfigError
from bot.service.db.database import Database
from bot.service.db.tables import workers

_SEEN_SINCE = sa.select(workers.c.id).where(workers.c.seen_at > sa.bindparam("since"))


class Heartbeats:
    """Records when each worker was last seen. One that is silent for `takeover_seconds` counts as dead."""

    def __init__(self, database: Database, takeover_seconds: float) -> None:
        self._database = database
        self._takeover_seconds = takeover_seconds

    def beat(self, worker_id: str) -> None:
        with self._database.transaction() as connection:
            now = time.time()
            connection.execute(self._database.upsert(workers, {"id": worker_id, "seen_at": now}, seen_at=now))

    def alive(self) -> set[str]:
        return {worker.id for worker in self._database.read(_SEEN_SINCE, since=time.time() - self._takeover_seconds)}

    def is_dead(self, worker_id: str) -> sa.ColumnElement[bool]:
        """Build a condition, for use in another statement, that holds if the worker has been silent for too long."""
        return ~sa.exists().where(workers.c.id == worker_id, workers.c.seen_at > time.time() - self._takeover_seconds)

    def is_safe_from_takeover(self, worker_id: str) -> bool:
        """Say whether half of the takeover period must still pass before the worker can count as dead."""
        fresh = self._database.read(_SEEN_SINCE, since=time.time() - self._takeover_seconds / 2)
        return any(worker.id == worker_id for worker in fresh)

    def leave(self, worker_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(workers.delete().where(workers.c.id == worker_id))

    def prune(self) -> None:
        with self._database.transaction() as connection:
            connection.execute(workers.delete().where(workers.c.seen_at < time.time() - self._takeover_seconds))


@contextmanager
def worker_identity(data_dir: Path) -> Iterator[str]:
    """Claim an id that no running worker has.

    A restarted worker gets its old id back from the data folder, and so resumes its own jobs at once.
    """
    for slot in itertools.count():
        try:
            lock = (data_dir / f"worker-{slot}.lock").open("a+")
        except OSError as error:
            raise ConfigError(f"TRIAGE_DATA_DIR: cannot write {error.filename}: {error.strerror}") from None
        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            if not lock.tell():
                lock.write(secrets.token_hex(4))
            lock.seek(0)
            yield f"{socket.gethostname()}-{lock.read()}"
            return
