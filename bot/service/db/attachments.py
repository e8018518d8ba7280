"""Caches the files that reporters link, with their secrets masked, so that each is downloaded once."""

import time
import zlib
from datetime import timedelta
from hashlib import sha256

from pydantic import TypeAdapter

from bot.policy.snapshot import Attachment
from bot.service.db.database import Database
from bot.service.db.tables import attachments

KEEP = timedelta(days=30)
KEEP_UNAVAILABLE = timedelta(minutes=10)

_JSON = TypeAdapter(Attachment)


class StoredAttachments:
    """One issue's files. It implements `bot.reconcile.attachments.AttachmentCache`."""

    def __init__(self, database: Database, repository_id: int, number: int) -> None:
        self._database = database
        self._issue = {"repository_id": repository_id, "number": number}

    def get(self, url: str) -> Attachment | None:
        query = attachments.select().filter_by(**self._key(url)).where(attachments.c.expires_at > time.time())
        return next((_JSON.validate_json(zlib.decompress(row.content)) for row in self._database.read(query)), None)

    def __setitem__(self, url: str, attachment: Attachment) -> None:
        keep = KEEP_UNAVAILABLE if attachment.unreadable == "unavailable" else KEEP
        row = {"content": zlib.compress(_JSON.dump_json(attachment)), "expires_at": time.time() + keep.total_seconds()}
        with self._database.transaction() as connection:
            connection.execute(self._database.upsert(attachments, self._key(url) | row, **row))

    def _key(self, url: str) -> dict[str, object]:
        """Only a digest of the address is kept, because whoever has a secret gist's address can read it."""
        return {**self._issue, "link": sha256(url.encode(errors="replace")).hexdigest()}


def prune_attachments(database: Database) -> None:
    with database.transaction() as connection:
        connection.execute(attachments.delete().where(attachments.c.expires_at <= time.time()))
