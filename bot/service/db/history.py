"""Stores the failure that each issue shows, and how far each repository's backfill has come."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.policy.history import PastFailure
from bot.policy.markers import Outcome
from bot.report.signature import Signature
from bot.service.db.database import Database
from bot.service.db.tables import attachments, failures, histories, outcomes

FIRST_PAGE = ""


@dataclass(frozen=True)
class Cursor:
    """A place in a backfill: its next page, and how many issues had been forgotten by then."""

    page: str
    deletions: int


class StoredHistory:
    """One repository's history. It implements `bot.reconcile.history.HistoryStore`."""

    def __init__(self, database: Database, installation_id: int, repository_id: int) -> None:
        self._database = database
        self._installation_id = installation_id
        self._repository_id = repository_id
        self._history = histories.c.repository_id == repository_id
        self._failures = failures.c.repository_id == repository_id

    def failures(self, digest: str | None = None) -> list[PastFailure]:
        return self._read() if digest is None else self._read(failures.c.digest == digest)

    def record(self, number: int, failure: PastFailure | None) -> None:
        issue = failures.c.number == number
        if self._read(issue) == ([failure] if failure else []):  # usually so, which spares a write lock
            return
        with self._database.transaction() as connection:
            if failure:
                connection.execute(self._opening())
                connection.execute(self._database.upsert(failures, self._row(failure), **self._row(failure)))
            else:
                connection.execute(failures.delete().where(self._failures, issue))

    def outcomes(self) -> list[Outcome]:
        return self._read_outcomes()

    def record_outcomes(self, number: int, found: Collection[Outcome]) -> None:
        rows = {(one.fix, one.login): one.model_dump(exclude={"comment"}) for one in found}
        stored = self._read_outcomes(outcomes.c.number == number)
        if rows == {(one.fix, one.login): one.model_dump(exclude={"comment"}) for one in stored}:
            return
        issue = {"repository_id": self._repository_id, "number": number}
        with self._database.transaction() as connection:
            connection.execute(self._opening())
            connection.execute(outcomes.delete().filter_by(**issue))
            for row in rows.values():
                connection.execute(outcomes.insert().values(issue | row))

    def forget(self, number: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(histories.update().where(self._history).values(deletions=histories.c.deletions + 1))
            for table in (failures, outcomes, attachments):
                connection.execute(table.delete().filter_by(repository_id=self._repository_id, number=number))

    def open(self) -> None:
        """Start a history for the repository if it has none, which makes its backfill due."""
        with self._database.transaction() as connection:
            connection.execute(self._opening())

    def cursor(self) -> Cursor | None:
        """Return where the backfill continues, or None if it is finished or was never due."""
        unfinished = sa.select(histories).where(self._history, histories.c.next_page.is_not(None))
        return next((Cursor(row.next_page, row.deletions) for row in self._database.read(unfinished)), None)

    def add_page(self, read_at: Cursor, found: Collection[PastFailure], next_page: str | None) -> None:
        """Store the failures on one page of the backfill, and move the cursor on.

        It does nothing if an issue or the repository was forgotten meanwhile, because the page might bring it back.
        """
        unchanged = (histories.c.next_page == read_at.page, histories.c.deletions == read_at.deletions)
        advance = histories.update().where(self._history, *unchanged).values(next_page=next_page)
        with self._database.transaction() as connection:
            if connection.execute(advance).rowcount and found:
                # A row from reconciling the issue stays: it is newer than the listing, and covers the replies too.
                insert = self._database.insert(failures).on_conflict_do_nothing()
                connection.execute(insert, [self._row(failure) for failure in found])

    def _opening(self) -> sa.Insert:
        row = {"repository_id": self._repository_id, "installation_id": self._installation_id, "next_page": FIRST_PAGE}
        return self._database.upsert(histories, row, installation_id=self._installation_id)

    def _read(self, *conditions: sa.ColumnElement[bool]) -> list[PastFailure]:
        query = sa.select(failures).where(self._failures, *conditions).order_by(failures.c.number.desc())
        return [
            PastFailure(row.number, Signature(row.digest, row.task, row.message, row.generic), row.solved)
            for row in self._database.read(query)
        ]

    def _read_outcomes(self, *conditions: sa.ColumnElement[bool]) -> list[Outcome]:
        query = sa.select(outcomes).where(outcomes.c.repository_id == self._repository_id, *conditions)
        return [Outcome.model_validate(row, from_attributes=True) for row in self._database.read(query)]

    def _row(self, failure: PastFailure) -> dict[str, object]:
        issue = {"repository_id": self._repository_id, "number": failure.number, "solved": failure.solved}
        return issue | asdict(failure.signature)


class Histories:
    """The histories of all repositories."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, installation_id: int, repository_id: int) -> StoredHistory:
        return StoredHistory(self._database, installation_id, repository_id)

    def installations(self) -> set[int]:
        return {row.installation_id for row in self._database.read(sa.select(histories.c.installation_id).distinct())}

    def repositories(self, installation_id: int) -> set[int]:
        query = sa.select(histories.c.repository_id).where(histories.c.installation_id == installation_id)
        return {row.repository_id for row in self._database.read(query)}

    def forget_repositories(self, repository_ids: Collection[int]) -> None:
        with self._database.transaction() as connection:
            connection.execute(histories.delete().where(histories.c.repository_id.in_(repository_ids)))

    def forget_installation(self, installation_id: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(histories.delete().where(histories.c.installation_id == installation_id))
