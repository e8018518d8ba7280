"""The record of the failures that a repository's issues have reported, and of their answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.policy.config.settings import Settings
from bot.policy.markers import EarlierAnswer
from bot.policy.snapshot import Issue, User
from bot.report.model import Report
from bot.report.signature import Signature, signature

# Raise this in a release that gives failures other digests. Every stored history then rebuilds itself.
SIGNATURE_VERSION = 2


@dataclass(frozen=True)
class Unread:
    """What the backfill keeps of an issue from the time that it lists it until it has read its comments."""

    issue: Issue  # without its title and its text
    has_secret: bool
    closing_pull: int | None = None


@dataclass(frozen=True)
class PastFailure:
    """The failure that one issue reported."""

    number: int
    signature: Signature
    solved: bool  # a person closed the issue as completed
    answer: EarlierAnswer | None = None
    unread: Unread | None = None  # While this is set, nobody knows whether there is an answer.


class History(Protocol):
    """The recorded failures of one repository. Reading them makes no request to GitHub."""

    def failures(self, digest: str | None = None) -> Sequence[PastFailure]:
        """Return all the failures, or those with this digest, newest first. The current issue may be among them."""

    def failure(self, number: int) -> PastFailure | None:
        """Return one issue's failure, unless it was recorded with another version of the signature."""


class NoHistory:
    """An empty history, for a run without the database."""

    def failures(self, digest: str | None = None) -> Sequence[PastFailure]:
        return ()

    def failure(self, number: int) -> PastFailure | None:
        return None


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
