"""One past issue, put before the bot as if it had just been opened."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.diagnosis.model import Diagnosis
from bot.policy.actions import PostComment
from bot.policy.config.repository import RepositoryConfig
from bot.policy.context import Context
from bot.policy.markers import unmark
from bot.policy.planner import Planner
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Issue, Reaction, Snapshot
from bot.policy.triage.plan import triage
from bot.report.signature import Signature, signature

# The most that a comment does for its reporter, best first.
Outcome = Literal["fix", "possible", "request", "warning", "silent"]
Knowledge = Literal["fix", "possible", "unknown"]
HeldBack = Literal["bot", "maintainer", "bot off"]


@dataclass(frozen=True)
class ReplayedIssue:
    issue: Issue  # as it is today; its title and body may hold secrets, so show the report's instead
    diagnosis: Diagnosis
    signature: Signature | None
    comment: str | None
    labels: tuple[str, ...]
    held_back: HeldBack | None  # why the bot would volunteer no answer here, whatever it knew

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
    config: RepositoryConfig
    wording: Wording
    triagers: Collection[str] = ()  # casefolded

    def replay(self, issue: Issue) -> ReplayedIssue:
        """The bot's own plan, less the commands in the issue's text, which would need GitHub."""
        opened = replace(issue, is_open=True, locked=False, labels=(), comment_count=0, reactions=frozenset())
        lookups = _OnlyRoles(self.triagers)
        context = Context(self.config, lookups, self.wording, None, issue.created_at, issue.created_at)
        planner = Planner(Snapshot(opened), context)
        if not planner.silenced:
            triage(planner)
        comments = (unmark(action.body)[0] for action in planner.actions if isinstance(action, PostComment))
        diagnosis = planner.diagnosis()
        return ReplayedIssue(
            issue,
            diagnosis,
            signature(diagnosis.report),
            next(comments, None),
            planner.issue.labels,
            _held_back(planner),
        )


def _held_back(planner: Planner) -> HeldBack | None:
    if planner.silenced:
        return "bot off"
    if planner.issue.author.is_bot:
        return "bot"
    return "maintainer" if planner.is_maintainer(planner.issue.author) else None


@dataclass(frozen=True)
class _OnlyRoles:
    """Lookups that make no request. A first answer depends on none of the others."""

    triagers: Collection[str]

    def has_triage_role(self, login: str, *, fresh: bool = False) -> bool:
        return login.casefold() in self.triagers

    def we_reacted(self, comment_id: int, reaction: Reaction) -> bool:
        return False

    def labels(self) -> Collection[str]:
        return ()

    def milestones(self) -> Mapping[str, int]:
        return {}

    def assignable(self, login: str) -> bool:
        return False

    def issue(self, number: int) -> Issue | None:
        return None

    def our_issues(self) -> Sequence[Issue]:
        return ()
