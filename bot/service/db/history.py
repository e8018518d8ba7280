"""Stores the failure and the answer that each issue shows, and how far each repository's backfill has come."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from uuid import uuid4

import sqlalchemy as sa
from pydantic import TypeAdapter

from bot.policy.history import SIGNATURE_VERSION, PastFailure, Unread
from bot.policy.markers import EarlierAnswer, Outcome
from bot.policy.triage.related import COMMON
from bot.reconcile.comment_scan import CommentPage
from bot.reconcile.history import Page
from bot.report.signature import Signature, signature_of
from bot.service.db.database import Database
from bot.service.db.tables import attachments, failures, histories, outcomes

START = ""

_UNREAD = TypeAdapter(Unread)
_STAMP = f"{SIGNATURE_VERSION}:"
# Rows whose digest another release has written.
_OLD = failures.c.stamp.is_distinct_from(_STAMP + failures.c.digest)


@dataclass(frozen=True)
class Cursor:
    """A place in a backfill, and how many issues had been forgotten by then."""

    issue_page: str | None  # None once all the issues have been read
    comments_from: str
    deletions: int
    backfill_id: str | None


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

    def failure(self, number: int) -> PastFailure | None:
        return next(iter(self._read(failures.c.number == number, ~_OLD)), None)

    def unread_among(self, numbers: Collection[int] | None) -> list[PastFailure]:
        """Return those of these issues, or of all issues, whose comments the backfill has yet to read."""
        among = sa.true() if numbers is None else failures.c.number.in_(list(numbers))
        return self._read(failures.c.unread.is_not(None), among)

    def record(self, number: int, failure: PastFailure | None) -> None:
        issue = sa.select(failures).where(self._failures, failures.c.number == number)
        stored = next(iter(self._database.read(issue)), None)
        row = self._row(failure) if failure else None
        if row == (stored and {name: getattr(stored, name) for name in row or ()}):  # usually so, which spares a lock
            return
        with self._database.transaction() as connection:
            if row:
                connection.execute(self._opening())
            self._outdate_quotes(connection, number, kept=failure.answer if failure else None)
            if row:
                connection.execute(self._database.upsert(failures, row, **row))
            else:
                connection.execute(failures.delete().where(self._failures, failures.c.number == number))

    def start_on(self, number: int) -> bool:
        is_newer = (self._history, histories.c.newest_issue < number)
        if not self._database.read(sa.select(histories.c.repository_id).where(*is_newer)):  # This spares a lock.
            return False
        with self._database.transaction() as connection:
            return bool(connection.execute(histories.update().where(*is_newer).values(newest_issue=number)).rowcount)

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
            self._outdate_quotes(connection, number, kept=None)
            for table in (failures, outcomes, attachments):
                connection.execute(table.delete().filter_by(repository_id=self._repository_id, number=number))

    def outdated_quotes(self) -> list[int]:
        """Return the issues whose triage comments may quote words that have been edited or deleted since."""
        query = sa.select(failures.c.number).where(self._failures, failures.c.quote_outdated)
        return [row.number for row in self._database.read(query)]

    def clear_outdated_quote(self, number: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(
                failures.update().where(self._failures, failures.c.number == number).values(quote_outdated=None)
            )

    def open(self) -> None:
        """Make a backfill due if the repository has no history, or if another release has written to a finished one."""
        has_old_rows = sa.exists().where(self._failures, _OLD)
        again = histories.update().where(self._history, histories.c.comments_from.is_(None), has_old_rows)
        with self._database.transaction() as connection:
            connection.execute(self._opening())
            connection.execute(again.values(issue_page=START, comments_from=START))

    def cursor(self) -> Cursor | None:
        """Return where the backfill continues, or None if it is finished or was never due."""
        columns = (histories.c.issue_page, histories.c.comments_from, histories.c.deletions, histories.c.backfill_id)
        unfinished = sa.select(*columns).where(self._history, histories.c.comments_from.is_not(None))
        return next((Cursor(*row) for row in self._database.read(unfinished)), None)

    def add_page(self, read_at: Cursor, page: Page) -> None:
        """Store the failures on one page of issues in place of another release's, and move the cursor on."""
        found, gone = {past.number: past for past in page.failures}, set(page.without_failure)
        # What the listing did not replace came from a reply, so it is signed again from the words that were stored.
        for past in [] if page.next else self._read(_OLD, failures.c.number.not_in([*found, *gone])):
            if signed := signature_of(past.signature.task, past.signature.message):
                found[past.number] = replace(past, signature=signed)
            else:
                gone.add(past.number)
        with self._database.transaction() as connection:
            if not self._advance(connection, read_at, issue_page=page.next, backfill_id=uuid4().hex):
                return
            connection.execute(failures.delete().where(self._failures, _OLD, failures.c.number.in_([*found, *gone])))
            if found:
                # A row from reconciling the issue stays: it is newer than the listing, and covers the replies too.
                insert = self._database.insert(failures).on_conflict_do_nothing()
                connection.execute(insert, [self._row(past) for past in found.values()])

    def add_comment_page(self, read_at: Cursor, page: CommentPage) -> bool:
        """Store the answers and outcomes from one page of comments, move the cursor on, and say whether it did."""
        resume_from = max(page.scan.resume_from, read_at.comments_from) if page.scan else None
        unread = (self._failures, failures.c.number == sa.bindparam("issue"), failures.c.unread.is_not(None))
        answers = [{"issue": number, "answer": _as_json(answer)} for number, answer in page.answers.items()]
        with self._database.transaction() as connection:
            if not self._advance(connection, read_at, comments_from=resume_from):
                return False
            if answers:
                connection.execute(failures.update().where(*unread).values(unread=None), answers)
            for number, outcome in page.outcomes:
                row = {"repository_id": self._repository_id, "number": number} | outcome.model_dump(exclude={"comment"})
                connection.execute(self._database.upsert(outcomes, row, **row))
        return True

    def _advance(self, connection: sa.Connection, read_at: Cursor, **cursors: str | None) -> bool:
        """Move the cursor, unless an issue or the repository was forgotten meanwhile: a page might bring it back."""
        unchanged = histories.update().where(self._history).filter_by(**asdict(read_at))
        return bool(connection.execute(unchanged.values(cursors)).rowcount)

    def _outdate_quotes(self, connection: sa.Connection, number: int, kept: EarlierAnswer | None) -> None:
        """If an issue's excerpt is about to change or go, mark the later issues that may be showing it."""
        stored = connection.execute(sa.select(failures).where(self._failures, failures.c.number == number)).first()
        excerpt = EarlierAnswer.model_validate_json(stored.answer).excerpt if stored and stored.answer else ""
        if stored and excerpt and excerpt != (kept.excerpt if kept else ""):
            same = sa.select(failures.c.number).where(self._failures, failures.c.digest == stored.digest)
            later = connection.scalars(same.where(failures.c.number > number).order_by(failures.c.number).limit(COMMON))
            outdated = failures.update().where(self._failures, failures.c.number.in_(later.all()))
            connection.execute(outdated.values(quote_outdated=True))

    def _opening(self) -> sa.Insert:
        row = {"repository_id": self._repository_id, "installation_id": self._installation_id}
        return self._database.upsert(histories, row, installation_id=self._installation_id)

    def _read(self, *conditions: sa.ColumnElement[bool]) -> list[PastFailure]:
        query = sa.select(failures).where(self._failures, *conditions).order_by(failures.c.number.desc())
        return [
            PastFailure(
                row.number,
                Signature(row.digest, row.task, row.message, row.generic),
                row.solved,
                EarlierAnswer.model_validate_json(row.answer) if row.answer else None,
                _UNREAD.validate_json(row.unread) if row.unread else None,
            )
            for row in self._database.read(query)
        ]

    def _read_outcomes(self, *conditions: sa.ColumnElement[bool]) -> list[Outcome]:
        query = sa.select(outcomes).where(outcomes.c.repository_id == self._repository_id, *conditions)
        return [Outcome.model_validate(row, from_attributes=True) for row in self._database.read(query)]

    def _row(self, failure: PastFailure) -> dict[str, object]:
        return asdict(failure.signature) | {
            "repository_id": self._repository_id,
            "number": failure.number,
            "solved": failure.solved,
            "stamp": _STAMP + failure.signature.digest,
            "answer": _as_json(failure.answer),
            "unread": _UNREAD.dump_json(failure.unread).decode() if failure.unread else None,
        }


def _as_json(answer: EarlierAnswer | None) -> str | None:
    return answer.model_dump_json() if answer else None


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
