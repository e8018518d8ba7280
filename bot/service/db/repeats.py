"""Remembers the issues on which a job had to run again.

The earlier run may have left a write on its way: GitHub can store one after answering 502, and a frozen worker can send
one when it wakes. So on these issues the events of our own writes are reconciled too, which removes a double.
"""

import time
from datetime import timedelta

import sqlalchemy as sa

from bot.service.db.database import Database
from bot.service.db.tables import notes

KEEP = timedelta(days=3)  # as long as GitHub can redeliver the event of a late write
_PREFIX = "repeated/"
_NOTED_AT = sa.select(notes.c.value).where(notes.c.name == sa.bindparam("name"))


class Repeats:
    """Keeps one note for each such issue, which is named by its jobs' partition."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, partition: str) -> None:
        """Note that a job is about to run again, and drop the notes that have expired."""
        now = _as_text(time.time())
        expired = notes.delete().where(notes.c.name.startswith(_PREFIX), notes.c.value < _oldest())
        with self._database.transaction() as connection:
            connection.execute(expired)
            connection.execute(self._database.upsert(notes, {"name": _PREFIX + partition, "value": now}, value=now))

    def has(self, partition: str) -> bool:
        return any(note.value >= _oldest() for note in self._database.read(_NOTED_AT, name=_PREFIX + partition))


def _oldest() -> str:
    return _as_text(time.time() - KEEP.total_seconds())


def _as_text(seconds: float) -> str:
    """Write a time so that text order is time order."""
    return f"{seconds:012.0f}"
