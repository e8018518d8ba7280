"""Stores the small facts about repositories and the App that all processes must agree on."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sa

from bot.service.db.database import Database
from bot.service.db.tables import attachments, histories, installations, notes, repositories, writes

Note = Literal["login", "deliveries_checked_at", "writable_at"]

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
        """Return a number that changes whenever the files that configure the bot may have changed."""
        rows = self._database.read(_REPOSITORY, id=repository_id)
        return rows[0].files_version if rows else 0

    def files_changed(self, installation_id: int, repository_id: int) -> None:
        """Make every worker read the repository's files again."""
        # A count would start again when the row is forgotten, and meet a version that some worker has cached.
        version = time.time_ns()
        row = {"id": repository_id, "installation_id": installation_id, "files_version": version}
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(repositories, row, files_version=version))

    def live_since(self, installation_id: int, repository_id: int, event_at: datetime) -> datetime:
        """Record an event, and return the time of the earliest one that was handled on the repository."""
        column, at = repositories.c.live_since, event_at.timestamp()
        known = self._database.read(_REPOSITORY, id=repository_id)
        if known and known[0].live_since is not None and known[0].live_since <= at:
            return datetime.fromtimestamp(known[0].live_since, UTC)
        row = {"id": repository_id, "installation_id": installation_id, "live_since": at}
        earliest = self._database.upsert(repositories, row, live_since=sa.case((column < at, column), else_=at))
        with self._database.transaction() as connection:
            return datetime.fromtimestamp(connection.execute(earliest.returning(column)).scalar_one(), UTC)

    def stop_being_live(self, repository_id: int) -> None:
        """Forget the earliest event, so that issues opened during a dry run count as old once it ends."""
        with self._database.transaction() as connection:
            connection.execute(repositories.update().where(repositories.c.id == repository_id).values(live_since=None))

    def forget_repositories(self, repository_ids: Sequence[int]) -> None:
        with self._database.transaction() as connection:
            connection.execute(attachments.delete().where(attachments.c.repository_id.in_(repository_ids)))
            connection.execute(repositories.delete().where(repositories.c.id.in_(repository_ids)))
            connection.execute(histories.delete().where(histories.c.repository_id.in_(repository_ids)))

    def forget_installation(self, installation_id: int) -> None:
        with self._database.transaction() as connection:
            its_own = sa.select(repositories.c.id).where(repositories.c.installation_id == installation_id)
            connection.execute(attachments.delete().where(attachments.c.repository_id.in_(its_own)))
            connection.execute(installations.delete().where(installations.c.id == installation_id))
            connection.execute(repositories.delete().where(repositories.c.installation_id == installation_id))
            connection.execute(histories.delete().where(histories.c.installation_id == installation_id))
            connection.execute(writes.delete().where(writes.c.installation_id == installation_id))
