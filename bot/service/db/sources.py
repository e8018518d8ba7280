"""Caches the indexes of installers' sources in the database."""

import time
from datetime import timedelta
from functools import lru_cache

import sqlalchemy as sa

from bot.reconcile.source import CachedSource, Key
from bot.service.db.database import Database
from bot.service.db.tables import repositories, sources
from bot.source.index import FORMAT, Index

KEEP_INDEX = timedelta(days=90)
KEEP_FAILURE = timedelta(days=1)  # the tag may yet be pushed
# Indexes and failures are counted apart, so that a run of bad refs evicts no index.
MAX_ROWS = 300
MAX_INDEX_BYTES = 1_000_000

_CACHED = sources.select().where(
    *(sources.c[name] == sa.bindparam(name) for name in Key._fields),
    sources.c.format == FORMAT,
    sources.c.expires_at > sa.bindparam("now"),
)
_decoded = lru_cache(maxsize=2)(Index.from_bytes)


class StoredSources:
    """The cache that all workers share. It implements `bot.reconcile.source.SourceCache`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: Key) -> CachedSource | None:
        rows = self._database.read(_CACHED, **key._asdict(), now=time.time())
        return next((row.failure or _decoded(row.content) for row in rows), None)

    def __setitem__(self, key: Key, cached: CachedSource) -> None:
        content, failure = (cached.to_bytes(), None) if isinstance(cached, Index) else (None, cached)
        if content and len(content) > MAX_INDEX_BYTES:
            content, failure = None, "unreadable"
        expires_at = time.time() + (KEEP_FAILURE if failure else KEEP_INDEX).total_seconds()
        row = {"format": FORMAT, "content": content, "failure": failure, "expires_at": expires_at}
        alike = sources.c.failure.is_not(None) if failure else sources.c.failure.is_(None)
        newest_first = sa.select(sources.c.expires_at).where(alike).order_by(sources.c.expires_at.desc())
        too_old = sources.c.expires_at <= newest_first.offset(MAX_ROWS).limit(1).correlate(None).scalar_subquery()
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(sources, key._asdict() | row, **row))
            connection.execute(sources.delete().where(alike, too_old))

    def prune(self) -> None:
        """Delete the entries that have expired, and those of repositories where the App is no longer installed."""
        forgotten = sources.c.repository_id.not_in(sa.select(repositories.c.id))
        with self._database.transaction() as connection:
            connection.execute(sources.delete().where((sources.c.expires_at <= time.time()) | forgotten))
