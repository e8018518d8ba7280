"""Remembers the issues that were skipped because their repository's settings were invalid."""

from datetime import UTC, datetime

import sqlalchemy as sa

from bot.service.db.database import Database
from bot.service.db.tables import paused_issues as table


class PausedIssues:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, repository_id: int, number: int, event_at: datetime) -> None:
        """Remember the issue with the time of its earliest skipped event, which shows that it is not an old issue."""
        at = event_at.timestamp()
        row = {"repository_id": repository_id, "number": number, "event_at": at}
        earliest = sa.case((table.c.event_at < at, table.c.event_at), else_=at)
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(table, row, event_at=earliest))

    def of(self, repository_id: int) -> dict[int, datetime]:
        """Return the time of each issue's earliest skipped event, by issue number."""
        rows = self._database.read(table.select().where(table.c.repository_id == repository_id))
        return {row.number: datetime.fromtimestamp(row.event_at, UTC) for row in rows}

    def remove(self, repository_id: int, number: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(table.delete().where(table.c.repository_id == repository_id, table.c.number == number))

    def prune(self, before: datetime) -> None:
        with self._database.transaction() as connection:
            connection.execute(table.delete().where(table.c.event_at < before.timestamp()))
