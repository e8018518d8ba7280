"""Keeping a download that had to stop, so that the next run can go on from there.

The file is in the user's cache and not among the drafted files, so it cannot be pushed with them.
"""

import os
import time
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bot.drafting.download import Download
from bot.policy.config.repository import RepositoryConfig
from bot.policy.earlier_answer import shows_a_secret
from bot.policy.learning.privacy import Privacy
from bot.policy.snapshot import Snapshot
from bot.report.model import Report
from bot.report.text import clean

MAX_AGE_SECONDS = 7 * 24 * 3600

_FORMAT = TypeAdapter(Download)


class ResumeFile:
    """This holds one repository's unfinished download, without the secrets that the bot recognises."""

    def __init__(self, api_url: str, repository: str) -> None:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        key = sha256(f"{api_url} {repository}".casefold().encode()).hexdigest()[:16]
        self.path = cache / "triage-bot" / f"draft-{key}.json"

    def load(self) -> Download | None:
        """Return the saved download, unless there is none or it is old or damaged."""
        try:
            is_fresh = time.time() - self.path.stat().st_mtime < MAX_AGE_SECONDS
            return _FORMAT.validate_json(self.path.read_bytes()) if is_fresh else None
        except (OSError, ValidationError):
            return None

    def save(self, download: Download, config: RepositoryConfig) -> None:
        content = _FORMAT.dump_json(_without_secrets(download, config))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.touch(mode=0o600)
        self.path.write_bytes(content)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


def _without_secrets(download: Download, config: RepositoryConfig) -> Download:
    """Mask the report of each thread that shows a secret, and withhold its comments.

    Masking the comments would not do. A later one may repeat the secret without its name, and after resuming nothing
    would show that it is a secret.
    """
    issues, comments = dict(download.threads.issues), dict(download.threads.comments)
    withheld = set(download.withheld)
    for number, issue in download.threads.issues.items():
        posts = "\n\n".join([issue.title, issue.body, *(comment.body for comment in comments.get(number, ()))])
        vocabulary = config.pack_for(Snapshot(issue)).vocabulary
        if shows_a_secret(posts, vocabulary):
            privacy = Privacy(Report("", ""), [posts, clean(posts)], vocabulary)
            title, body = (privacy.without_secrets(clean(text)) for text in (issue.title, issue.body))
            issues[number] = replace(issue, title=title, body=body)
            comments.pop(number, None)
            withheld.add(number)
    return replace(download, threads=replace(download.threads, issues=issues, comments=comments), withheld=withheld)
