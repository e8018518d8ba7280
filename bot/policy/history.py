"""The record of the failures that a repository's issues have reported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.policy.config.settings import Settings
from bot.policy.snapshot import Issue, User
from bot.report.model import Report
from bot.report.signature import Signature, signature


@dataclass(frozen=True)
class PastFailure:
    """The failure that one issue reported."""

    number: int
    signature: Signature
    solved: bool  # a person closed the issue as completed


class History(Protocol):
    """The recorded failures of one repository. Reading them makes no request to GitHub."""

    def failures(self, digest: str | None = None) -> Sequence[PastFailure]:
        """Return all the failures, or those with this digest, newest first. The current issue may be among them."""


class NoHistory:
    """An empty history, for a run without the database."""

    def failures(self, digest: str | None = None) -> Sequence[PastFailure]:
        return ()


def failure_of(issue: Issue, report: Report, settings: Settings, me: str | None) -> PastFailure | None:
    """Return the failure to record for an issue, if it has one.

    The bot's own issue about invalid settings may quote a failure, but does not report one.
    """
    if issue.is_pull_request or issue.author.same_as(User(me)):
        return None
    found = signature(report)
    return PastFailure(issue.number, found, _is_solved(issue, settings, me)) if found else None


def _is_solved(issue: Issue, settings: Settings, me: str | None) -> bool:
    closer = issue.completed_by
    # Prow's sweep has closed issues as completed, from accounts that look like people's. Its labels give it away.
    if closer is None or any(map(issue.has_label, (settings.labels.stale, settings.labels.rotten))):
        return False
    # Otherwise this bot and Prow close as completed only on someone's `/close`.
    return not closer.is_bot or closer.same_as(User(me)) or settings.prow
