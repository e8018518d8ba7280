"""The answer that the service would give on an issue, for `check`, the try page and `replay`, which write nothing."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.diagnosis.model import Diagnosis
from bot.policy.config.repository import RepositoryConfig
from bot.policy.context import Context
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.markers import SecretWarning
from bot.policy.plan import plan_issue
from bot.policy.render.wording import Wording
from bot.policy.snapshot import OPENING, Issue, Lookups, Reaction, Snapshot, User
from bot.policy.triage.holding_back import HeldBack, held_back
from bot.policy.triage.why import explain


@dataclass(frozen=True)
class Preview:
    """What would stand on the issue once the service had handled it."""

    diagnosis: Diagnosis
    comment: str | None
    labels: tuple[str, ...]  # The needs-info and known-fix labels, as the repository names them.
    held_back: HeldBack | None  # Why the bot would volunteer no answer, whatever it knew.
    explanation: str | None = field(default=None, kw_only=True)  # What `/bot why` would say, if that was asked for.


@dataclass(frozen=True)
class OfflineLookups:
    """Lookups that make no request. They know only who has the triage role."""

    triagers: Collection[str] = ()  # Casefolded logins.

    def has_triage_role(self, login: str, *, fresh: bool = False) -> bool:
        return login.casefold() in self.triagers

    def we_reacted(self, comment_id: int, reaction: Reaction) -> bool:
        return False

    def who_reacted(self, comment_id: int, reaction: Reaction) -> Sequence[User]:
        return ()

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


def preview_context(
    issue: Issue,
    config: RepositoryConfig,
    wording: Wording,
    lookups: Lookups,
    *,
    me: str | None = None,
) -> Context:
    """Return the context of a bot that has been live since before the issue was opened."""
    return Context(config, lookups, wording, me, issue.created_at, issue.created_at)


def preview(snapshot: Snapshot, context: Context, *, retriage: bool = False, explained: bool = False) -> Preview:
    """Run the service's own plan, as if the issue were still open, and pick the answer out of it."""
    issue = replace(snapshot.issue, is_open=True, locked=False)
    thread = plan_issue(replace(snapshot, issue=issue), context, retriage=retriage).thread
    warnings = [own for own in thread.ours(SecretWarning) if own.marker.to == OPENING]
    said = thread.answer or next(iter(warnings), None)
    labels = context.config.settings.labels
    return Preview(
        diagnosis=thread.diagnosis(),
        comment=said.text if said else None,
        labels=tuple(label for label in (labels.needs_info, labels.known_fix) if thread.issue.has_label(label)),
        held_back=None if thread.answer else held_back(thread),
        explanation=_explanation(thread) if explained else None,
    )


def _explanation(thread: DiagnosedThread) -> str:
    text = explain(thread)
    return text[0].upper() + text[1:]
