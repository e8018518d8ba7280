"""Work out how the bot would have answered a past issue when it was opened."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from bot.policy.config.repository import RepositoryConfig
from bot.policy.preview import OfflineLookups, Preview, preview, preview_context
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Issue, Snapshot
from bot.report.signature import Signature, signature

# An outcome names the most useful thing that the comment holds. They are listed from most to least useful.
Outcome = Literal["fix", "possible", "request", "warning", "silent"]
Knowledge = Literal["fix", "possible", "unknown"]


@dataclass(frozen=True)
class ReplayedIssue(Preview):
    """This is one past issue with the answer that it would have got."""

    issue: Issue  # Its title and body may hold secrets, so show the masked ones of the report instead.
    signature: Signature | None

    @property
    def knowledge(self) -> Knowledge:
        """Tell whether the bot knows a likely fix or possible causes, even where it would not post them."""
        diagnosis = self.diagnosis
        if diagnosis.likely or any(finding.explains_failure for finding in diagnosis.findings):
            return "fix"
        return "possible" if diagnosis.offers else "unknown"

    @property
    def outcome(self) -> Outcome:
        """Name the most useful thing that the comment holds."""
        if self.comment is None:
            return "silent"
        if self.held_back:  # Where the bot holds back its answer, it comments only to warn of a secret.
            return "warning"
        if (knowledge := self.knowledge) != "unknown":
            return knowledge
        symptom = self.diagnosis.symptom
        return "request" if self.diagnosis.missing or (symptom and symptom.ask) else "warning"


@dataclass(frozen=True)
class Replayer:
    """This runs the bot's triage on past issues, with one repository's settings and maintainers."""

    config: RepositoryConfig
    wording: Wording
    triagers: Collection[str] = ()  # These are the casefolded logins of those who have the triage role.

    def replay(self, issue: Issue) -> ReplayedIssue:
        """Triage the issue as if it had just been opened, with no labels, comments or reactions yet."""
        opened = replace(issue, labels=(), comment_count=0, reactions=frozenset())
        context = preview_context(issue, self.config, self.wording, OfflineLookups(self.triagers))
        answer = preview(Snapshot(opened), context)
        found = signature(answer.diagnosis.report)
        return ReplayedIssue(answer.diagnosis, answer.comment, answer.labels, answer.held_back, issue, found)
