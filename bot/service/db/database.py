"""The one database, SQLite or PostgreSQL, that holds the queue and our tables."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from dbos import DBOS
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.default import DefaultExecutionContext
from sqlalchemy.engine.interfaces import DBAPIConnection

from bot.service.config import Config, ConfigError
from bot.service.db.tables import workflow_status

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x7472696167  # any number that is ours alone among PostgreSQL's advisory locks
LOCK_WAIT_SECONDS = 8  # GitHub waits ten seconds for our answer to a delivery
# No transaction of ours waits for anything but the database, so one that is idle this long is a frozen process's.
IDLE_TRANSACTION_SECONDS = 5


class Database:
    """A pool of connections that hides the differences between SQLite and PostgreSQL."""

    def __init__(self, config: Config, *, durable: bool = True) -> None:
        """Prepare to connect.

        Without `durable`, a power cut may undo SQLite's last commits. That suits a worker, which would repeat its job.
        """
        self.url = _url(config)
        self.is_sqlite = self.url.drivername == "sqlite"
        self._durable = durable
        self.workflows = workflow_status(None if self.is_sqlite else "dbos")
        self._sqlite_writer = threading.Lock()
        if self.is_sqlite:
            self.engine = sa.create_engine(self.url, pool_size=16)
            sa.event.listen(self.engine, "connect", self._prepare_sqlite)
            if durable:  # Someone is waiting for this process, which a worker's writes should not hold up.
                sa.event.listen(self.engine, "do_execute", _insert_promptly)
        else:
            self.engine = sa.create_engine(self.url, pool_pre_ping=True, connect_args={"connect_timeout": 5})
            sa.event.listen(self.engine, "connect", _prepare_postgres)

    def __str__(self) -> str:
        return self.url.set(query={}).render_as_string(hide_password=True)

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        with self._turn_to_write(), self.engine.begin() as connection:
            yield connection

    def read(self, query: sa.Executable, **values: object) -> list[Any]:
        """Return a query's rows. `values` fill its parameters, so that a frequent query need be built only once."""
        with self.engine.connect() as connection:
            return list(connection.execute(query, values))

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """Start an insert in this database's dialect, which can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def upsert(self, table: sa.Table, row: Mapping[str, object], **changes: object) -> sa.Insert:
        """Build a statement that inserts the row, or makes the changes if a row with its key exists."""
        return self.insert(table).values(**row).on_conflict_do_update(index_elements=table.primary_key, set_=changes)

    def migrate(self) -> None:
        """Bring every table up to date. Safe to repeat, and to run from several processes at once."""
        with self.transaction() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # A migration may wait for another process's, and loads Python modules between its statements.
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            if not _is_migrated(connection):
                alembic = AlembicConfig(attributes={"connection": connection})
                alembic.set_main_option("script_location", str(MIGRATIONS))
                command.upgrade(alembic, "head")
        DBOS.migrate(self.url.render_as_string(hide_password=False))

    def is_migrated(self) -> bool:
        with self.engine.connect() as connection:
            return _is_migrated(connection)

    def has_tables(self) -> bool:
        """Say whether any release has migrated this database."""
        with self.engine.connect() as connection:
            return MigrationContext.configure(connection).get_current_revision() is not None

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """Queue this process's SQLite writers on a lock, which is far quicker than SQLite's sleeping and polling."""
        if not self.is_sqlite:
            yield
            return
        if not self._sqlite_writer.acquire(timeout=LOCK_WAIT_SECONDS):
            raise sa.exc.TimeoutError("database is locked")
        try:
            yield
        finally:
            self._sqlite_writer.release()

    def _prepare_sqlite(self, connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = "IMMEDIATE"
        connection.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000}")
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute(f"PRAGMA synchronous={'FULL' if self._durable else 'NORMAL'}")


def cause(error: sa.exc.SQLAlchemyError) -> str:
    """Describe a database error by the driver's first line, leaving out the statement and its values."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _insert_promptly(cursor: sqlite3.Cursor, statement: str, values: Any, context: DefaultExecutionContext) -> bool:
    """Run an insert that needs SQLite's lock, trying for it every millisecond. Return False for any other statement.

    SQLite's own pauses grow to 100 ms, and in each of them a busy worker takes the lock again.
    """
    if cursor.connection.in_transaction or not context.isinsert:
        return False
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    cursor.connection.execute("PRAGMA busy_timeout=1")
    try:
        while True:
            try:
                cursor.execute(statement, values)
                return True
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
    finally:
        cursor.connection.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000}")


def _prepare_postgres(connection: DBAPIConnection, _record: object) -> None:
    """Have the server end a frozen process's transaction, so that its locks block nobody for long."""
    cursor = connection.cursor()
    cursor.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s'")
    cursor.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    connection.commit()


def _is_migrated(connection: sa.Connection) -> bool:
    """Say whether the tables are up to date. An unknown revision counts, because a newer release made it."""
    revisions = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    return MigrationContext.configure(connection).get_current_revision() not in [None, *revisions[1:]]


def _url(config: Config) -> sa.URL:
    if config.database_url is None:
        config.create_data_dir()
        return sa.URL.create("sqlite", database=str(config.data_dir.absolute() / "triage.sqlite"))
    try:
        url = sa.make_url(config.database_url)
    except (sa.exc.ArgumentError, ValueError):
        raise ConfigError("DATABASE_URL is not a URL such as postgresql://user:password@host/name") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise ConfigError("DATABASE_URL must name a PostgreSQL database or a SQLite file")
