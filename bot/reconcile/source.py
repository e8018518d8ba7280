"""Providing the installer's source for one repository's issues, from the cache or by download."""

import logging
from dataclasses import replace
from typing import Literal, NamedTuple, Protocol

from bot.github.client import Client
from bot.github.errors import Gone, NotFound, Refused
from bot.github.tarball import download_source, tags_starting_with
from bot.source.archive import unpack
from bot.source.index import Checkout, Index, Unreadable
from bot.source.revision import Revision
from bot.source.tags import line_of, newer_tag

CachedSource = Index | Literal["missing", "unreadable"]

log = logging.getLogger(__name__)


class Key(NamedTuple):
    repository_id: int  # whose issues it serves: a private source must never answer for another repository
    source: str
    ref: str


class SourceCache(Protocol):
    """A cache of source indexes. Entries may be evicted at any time."""

    def get(self, key: Key, /) -> CachedSource | None: ...

    def __setitem__(self, key: Key, cached: CachedSource, /) -> None: ...


class SourceLoader:
    """Loads source indexes from the cache, and downloads those that it lacks."""

    def __init__(self, cache: SourceCache, repository_id: int) -> None:
        self._cache = cache
        self._repository_id = repository_id

    def checkout(self, revision: Revision) -> Checkout | None:
        """Return the cached source, without a request. A version that does not exist has an empty one."""
        for key in self._keys(revision):
            match self._cache.get(key):
                case Index() as index:
                    return Checkout(key.ref, index)
                case "unreadable" | None:
                    return None
        return Checkout(revision.refs[0], Index()) if revision.refs else None

    def worth_fetching(self, revision: Revision | None) -> Revision | None:
        """Return the revision that a plan lacked, unless its download has been tried and gave nothing readable."""
        unreadable = revision and any(self._cache.get(key) == "unreadable" for key in self._keys(revision))
        return None if unreadable else revision

    def fetch(self, revision: Revision, client: Client, own_name: str) -> None:
        """Cache the first of the revision's refs that exists, and note the refs before it as missing."""
        for key in self._keys(revision):
            if (cached := self._cache.get(key)) is None:
                cached = self._cache[key] = _fetch(key, revision.tag or "", client, own_name)
            if cached != "missing":
                return

    def _keys(self, revision: Revision) -> list[Key]:
        source = revision.repository
        return [Key(self._repository_id, source.lower(), ref) for ref in revision.refs] if source else []


def _fetch(key: Key, tag: str, client: Client, own_name: str) -> CachedSource:
    try:
        # A repository's pack may name any source, and our token may read its private neighbours.
        packed = download_source(client, key.source, key.ref, must_be_public=key.source != own_name.lower())
        line = line_of(tag)
        newer = newer_tag(tag, tags_starting_with(client, key.source, line)) if line else None
        return replace(Index.of(unpack(packed)), newer_tag=newer)
    except (Gone, Refused, Unreadable) as error:
        log.info("no source for %s at %s: %s", key.source, key.ref, error)
        return "missing" if isinstance(error, NotFound) else "unreadable"
