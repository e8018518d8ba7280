"""One past issue, put before the bot as if it had just been opened."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from bot.policy.config.repository import RepositoryConfig
from bot.policy.preview import OfflineLookups, Preview, preview, preview_context
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Issue, Snapshot
from bot.report.signature import Signature, signature

# The most that a comment does for its reporter, best first.
Outcome = Literal["fix", "possible", "request", "warning", "silent"]
Knowledge = Literal["fix", "possible", "unknown"]


@dataclass(frozen=True)
class ReplayedIssue(Preview):
    """One past issue with the answer that it would have got."""

    issue: Issue  # As it is today. Its title and body may hold secrets, so show the report's instead.
    signature: Signature | None

    @property
    def knowledge(self) -> Knowledge:
        """What the bot knows of a cure, whether or not it would say so."""
        diagnosis = self.diagnosis
        if diagnosis.likely or any(finding.explains_failure for finding in diagnosis.findings):
            return "fix"
        return "possible" if diagnosis.offers else "unknown"

    @property
    def outcome(self) -> Outcome:
        if self.comment is None:
            return "silent"
        if self.held_back:  # only a secret makes it speak all the same
            return "warning"
        if (knowledge := self.knowledge) != "unknown":
            return knowledge
        symptom = self.diagnosis.symptom
        return "request" if self.diagnosis.missing or (symptom and symptom.ask) else "warning"


@dataclass(frozen=True)
class Replayer:
    """Puts past issues before the bot as if each had just been opened."""

    config: RepositoryConfig
    wording: Wording
    triagers: Collection[str] = ()  # Casefolded logins.

    def replay(self, issue: Issue) -> ReplayedIssue:
        opened = replace(issue, labels=(), comment_count=0, reactions=frozenset())
        context = preview_context(issue, self.config, self.wording, OfflineLookups(self.triagers))
        answer = preview(Snapshot(opened), context)
        found = signature(answer.diagnosis.report)
        return ReplayedIssue(answer.diagnosis, answer.comment, answer.labels, answer.held_back, issue, found)
