"""Adding to an issue the attachments and gists that its reporter links, each downloaded once."""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from bot.github.attachments import Downloader, DownloadError, Link
from bot.policy.snapshot import OPENING, Attachment, Snapshot
from bot.reconcile.repository import Repository
from bot.report.model import Secret
from bot.report.secrets.find import find_secrets, mask_secrets
from bot.report.text import clean, ends, without_quoted_speech
from bot.report.vocabulary import Vocabulary

MAX_FILES = 5  # The newest of an issue's.
MAX_SECONDS = 20  # For all of them together.


class AttachmentCache(Protocol):
    """The files that one issue links, by address, with their secrets masked. Entries may be evicted at any time."""

    def get(self, url: str, /) -> Attachment | None: ...

    def __setitem__(self, url: str, attachment: Attachment, /) -> None: ...


def read_attachments(snapshot: Snapshot, repository: Repository, cache: AttachmentCache) -> Snapshot:
    """Return the snapshot with the reporter's linked files on their posts. A file that cannot be read says why."""
    issue, config = snapshot.issue, repository.config
    if not config.settings.read_attachments or issue.is_pull_request or issue.locked:
        return snapshot
    replies = {c.id: without_quoted_speech(c.body) for c in snapshot.comments if c.author.same_as(issue.author)}
    posts = {OPENING: issue.body, **replies}
    downloader = Downloader(repository.tracker.client.api_url)
    linked_in: dict[Link, int] = {}
    for id, text in posts.items():
        for link in downloader.links(text):
            linked_in.setdefault(link, id)
    deadline = time.monotonic() + MAX_SECONDS
    files: dict[int, tuple[Attachment, ...]] = {}
    for link, id in list(linked_in.items())[-MAX_FILES:]:
        if (file := cache.get(link.url)) is None:
            try:
                text = downloader.download(link, deadline)
            except DownloadError as error:
                file = Attachment(link.name, unreadable=error.reason)
            else:
                file = _masked(link.name, text, posts.values(), [pack.vocabulary for pack in config.packs.values()])
            cache[link.url] = file
        files[id] = (*files.get(id, ()), file)
    return replace(
        snapshot,
        issue=replace(issue, attachments=files.get(OPENING, ())),
        comments=tuple(replace(comment, attachments=files.get(comment.id, ())) for comment in snapshot.comments),
    )


def _masked(name: str, text: str, posts: Iterable[str], vocabularies: Iterable[Vocabulary]) -> Attachment:
    """Keep a file's start and end, without its secrets and without those of the posts, which may recur in it."""
    text, posted = clean(text).replace("```", "'''"), clean("\n".join(posts))
    secrets: dict[str, Secret] = {}
    for vocabulary in vocabularies:  # Which installer the report is about may depend on this very file.
        secrets |= {secret.name: replace(secret, file=name) for secret in find_secrets(text, vocabulary)}
        lines = mask_secrets(f"{posted}\n{text}", vocabulary).split("\n")
        text = "\n".join(lines[posted.count("\n") + 1 :])  # Masking keeps the lines.
    return Attachment(name, ends(text), tuple(secrets.values()))
