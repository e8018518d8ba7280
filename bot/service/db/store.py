"""What every process must agree on about repositories and the App."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sa

from bot.service.db.database import Database
from bot.service.db.tables import histories, installations, notes, repositories, writes

Note = Literal["login", "deliveries_checked_at"]

_NOTE = sa.select(notes.c.value).where(notes.c.name == sa.bindparam("name"))
_REPOSITORY = repositories.select().where(repositories.c.id == sa.bindparam("id"))


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, name: Note) -> str | None:
        rows = self._database.read(_NOTE, name=name)
        return rows[0].value if rows else None

    def set_note(self, name: Note, value: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(notes, {"name": name, "value": value}, value=value))

    def files_version(self, repository_id: int) -> int:
        rows = self._database.read(_REPOSITORY, id=repository_id)
        return rows[0].files_version if rows else 0

    def files_changed(self, installation_id: int, repository_id: int) -> None:
        # A count would start again when the row is forgotten, and meet a version that some worker has cached.
        version = time.time_ns()
        row = {"id": repository_id, "installation_id": installation_id, "files_version": version}
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(repositories, row, files_version=version))

    def live_since(self, installation_id: int, repository_id: int, event_at: datetime) -> datetime:
        """The time of the earliest event handled on the repository, this one included."""
        column, at = repositories.c.live_since, event_at.timestamp()
        known = self._database.read(_REPOSITORY, id=repository_id)
        if known and known[0].live_since is not None and known[0].live_since <= at:
            return datetime.fromtimestamp(known[0].live_since, UTC)
        row = {"id": repository_id, "installation_id": installation_id, "live_since": at}
        earliest = self._database.upsert(repositories, row, live_since=sa.case((column < at, column), else_=at))
        with self._database.transaction() as connection:
            return datetime.fromtimestamp(connection.execute(earliest.returning(column)).scalar_one(), UTC)

    def stop_being_live(self, repository_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(repositories.update().where(repositories.c.id == repository_id).values(live_since=None))

    def forget_repositories(self, repository_ids: Sequence[int]) -> None:
        with self._database.transaction() as connection:
            connection.execute(repositories.delete().where(repositories.c.id.in_(repository_ids)))
            connection.execute(histories.delete().where(histories.c.repository_id.in_(repository_ids)))

    def forget_installation(self, installation_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(installations.delete().where(installations.c.id == installation_id))
            connection.execute(repositories.delete().where(repositories.c.installation_id == installation_id))
            connection.execute(histories.delete().where(histories.c.installation_id == installation_id))
            connection.execute(writes.delete().where(writes.c.installation_id == installation_id))
