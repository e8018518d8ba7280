"""Finding the open issues that wait on the maintainers, for the sweep, `triage-bot status` and the dashboard.

It needs only an issue's comments, which can be listed in bulk. So a reopening without a comment is not seen.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.policy.config.settings import Settings
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.lifecycle.turn import is_left_empty, whose_turn
from bot.policy.snapshot import Issue


@dataclass(frozen=True)
class Waiting:
    """An issue whose turn is the maintainers'."""

    thread: DiagnosedThread
    since: datetime

    @property
    def missing(self) -> tuple[str, ...]:
        """The facts that the report lacks. The report is read only when this is first asked."""
        return self.thread.diagnosis().missing


def may_wait(issue: Issue, settings: Settings) -> bool:
    """Say whether this is a person's open issue that has not been accepted, planned or offered to contributors."""
    taken_up = issue.milestone is not None or any(map(issue.has_label, settings.labels.taken_up))
    return issue.is_open and not (issue.is_pull_request or issue.locked or settings.is_robot(issue.author) or taken_up)


def waiting(thread: DiagnosedThread) -> Waiting | None:
    """Say since when an issue has waited on the maintainers, or return None if it does not."""
    if not may_wait(thread.issue, thread.settings):
        return None
    turn = whose_turn(thread)
    return None if turn.reporters or is_left_empty(thread) else Waiting(thread, turn.since)


def in_order(issues: Iterable[Waiting]) -> Iterator[Waiting]:
    """Yield complete reports first, then the longest waiting. Taking only the first few leaves most reports unread."""
    incomplete = []
    for one in sorted(issues, key=lambda one: (one.since, one.thread.issue.number)):
        if one.missing:
            incomplete.append(one)
        else:
            yield one
    yield from incomplete
