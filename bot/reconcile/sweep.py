"""The read-only half of a sweep, which decides on each open issue with as few requests as possible."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.github.errors import Gone
from bot.policy.context import Context
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.lifecycle.sweep import Verdict, plan_sweep, screen_comments, screen_listing
from bot.policy.lifecycle.waiting import Waiting, may_wait, waiting
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Issue, Snapshot
from bot.reconcile.comments import FEW, Comments
from bot.reconcile.repository import Repository
from bot.reconcile.roles import RoleLookups, Roles

OVER_BUDGET = Verdict("left for a later sweep: this one has used its writes")


@dataclass(frozen=True)
class Entry:
    """An open issue and what the sweep would do with it."""

    issue: Issue
    verdict: Verdict


class SweepPlanner:
    """Decides what one sweep would do with each open issue of a repository. It writes nothing."""

    def __init__(self, repository: Repository, wording: Wording, now: datetime) -> None:
        self._repository = repository
        self._wording = wording
        self._now = now
        self._comments = Comments(repository.tracker)
        self.roles = Roles(repository)

    def entries(self, issues: Sequence[Issue]) -> Iterator[Entry]:
        """Yield a verdict for each issue, oldest first. Only those within the write budget come with actions."""
        issues = sorted(issues, key=lambda issue: (issue.created_at, issue.number))
        settled = {issue.number: screen_listing(issue, self._context(issue)) for issue in issues}
        self._read_ahead([issue for issue in issues if not settled[issue.number]])
        budget = self._repository.config.settings.sweep.writes_per_run
        for issue in issues:
            try:
                verdict = settled[issue.number] or self._judge(issue, budget)
            except Gone:
                verdict = Verdict("deleted or transferred during the sweep")
            if len(verdict.actions) > budget:
                verdict, budget = OVER_BUDGET, 0  # a younger issue must not go ahead of it
            budget -= len(verdict.actions)
            yield Entry(issue, verdict)

    def waiting(self, issues: Sequence[Issue]) -> list[Waiting]:
        """Return the issues that wait on the maintainers, in no order."""
        issues = [issue for issue in issues if may_wait(issue, self._repository.config.settings)]
        self._read_ahead(issues)
        threads = []
        for issue in issues:
            with suppress(Gone):
                threads.append(DiagnosedThread(Snapshot(issue, self._comments.of(issue)), self._context(issue)))
        return list(filter(None, map(waiting, threads)))

    def _read_ahead(self, issues: Sequence[Issue]) -> None:
        """Fetch the roles and these issues' comments in bulk, where there are enough issues for that to be cheaper."""
        if sum(bool(issue.comment_count) for issue in issues) > FEW:
            self.roles.read_all()
            self._comments.read_ahead(issues)

    def _judge(self, issue: Issue, budget: int) -> Verdict:
        tracker, context, comments = self._repository.tracker, self._context(issue), self._comments.of(issue)
        if verdict := screen_comments(issue, comments, context):
            return verdict
        if not budget:
            return OVER_BUDGET
        return plan_sweep(Snapshot(issue, comments, tracker.events(issue.number)), context)

    def _context(self, issue: Issue) -> Context:
        repository = self._repository
        lookups = RoleLookups(repository, issue.number, self.roles)
        return Context(repository.config, lookups, self._wording, repository.me, self._now, self._now)
