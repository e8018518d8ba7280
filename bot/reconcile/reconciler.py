"""The jobs that write to GitHub.

Each one reads the issue as it is now and writes only what is lacking, so it may be repeated, late or cut short.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from bot.github.access import Access
from bot.github.errors import Gone, Moved, Refused
from bot.github.writer import Writer
from bot.policy.actions import Action, NoticeAction
from bot.policy.config.notice import plan_notice
from bot.policy.lifecycle.sweep import plan_sweep
from bot.policy.plan import plan_issue
from bot.policy.render.wording import Wording
from bot.reconcile.attachments import read_attachments
from bot.reconcile.dashboard import dashboard_writes
from bot.reconcile.history import Page, fetch_or_forget, read_page, record
from bot.reconcile.pull_requests import open_pull_requests
from bot.reconcile.reactions import issues_with_new_thumbs
from bot.reconcile.repository import Repository, RepositoryCache, Target
from bot.reconcile.result import JobResult, describe, texts_of
from bot.reconcile.source import SourceLoader
from bot.reconcile.state import State
from bot.reconcile.sweep import SweepPlanner
from bot.source.revision import Revision

__all__ = ["JobResult", "Reconciler", "Target"]

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[Concatenate["Reconciler", Target, P], T]


def _follows_moves(job: _Job[P, T]) -> _Job[P, T]:
    """Run a job again if its repository turns out to have a new name, a new owner or a new installation."""

    @wraps(job)
    def follow(self: "Reconciler", target: Target, /, *args: P.args, **kwargs: P.kwargs) -> T:
        def under_current_name(target: Target) -> T:
            try:
                return job(self, target, *args, **kwargs)
            except Moved:
                self._repositories.forget(target)  # If it was the issue that moved, the second try ends the same way.
            return job(self, target, *args, **kwargs)

        try:
            return under_current_name(target)
        except (Gone, Refused):
            installation_id = self._access.installation_for(target.repository)
            if installation_id == target.installation_id:
                raise
        return under_current_name(replace(target, installation_id=installation_id))

    return follow


class Reconciler:
    """Brings a repository's issues to the state that the policy wants. Build one for each job.

    The caller must not run two jobs on one issue, or two reviews of one repository, at the same time.
    """

    def __init__(
        self,
        access: Access,
        repositories: RepositoryCache,
        state: State,
        wording: Wording,
        clock: Callable[[], datetime],
    ) -> None:
        self._access = access
        self._repositories = repositories
        self._state = state
        self._wording = wording
        self._clock = clock

    def repository(self, target: Target) -> Repository:
        """Return the repository with its settings as of the latest push."""
        return self._repositories.get(target, self._state.files_version(target.repository_id))

    @_follows_moves
    def issue(self, target: Target, number: int, event_at: datetime) -> JobResult:
        """Run an issue's new commands, and bring its triage comment and labels up to date."""
        # Fetch.
        repository = self.repository(target)
        if repository.problems:
            return JobResult(dry_run=repository.dry_run, invalid_settings=True)
        live_since = event_at if repository.dry_run else self._state.live_since(target.repository_id, event_at)
        history = self._state.history(target.installation_id, target.repository_id)
        sources = SourceLoader(self._state.sources(), target.repository_id)
        snapshot = fetch_or_forget(repository, number, history)
        snapshot = read_attachments(snapshot, repository, self._state.attachments(target.repository_id, number))

        # Plan. A reply to `/learn` tells what became of its pull request, so that is opened first.
        context = repository.context(number, self._wording, self._clock(), live_since)
        context = replace(context, history=history, outcomes=history.outcomes(), sources=sources.checkout)
        plan = plan_issue(snapshot, context)
        proposed = open_pull_requests(self._access, self._state, target, repository, plan.proposals)
        if proposed:
            plan = plan_issue(snapshot, replace(context, proposed=proposed))

        # Apply.
        self._apply(target, repository, number, plan.actions, urgent=True)

        # Record.
        record(repository, plan, history)
        return JobResult.of(
            plan.actions,
            snapshot,
            dry_run=repository.dry_run,
            pull_requests={proposal.branch: None for proposal in plan.proposals} | proposed,
            wanted_source=sources.worth_fetching(plan.missing_source),
        )

    @_follows_moves
    def fetch_source(self, target: Target, revision: Revision) -> None:
        """Download and cache the installer's source at this revision. This writes nothing to GitHub."""
        client, name = self._access.client(target.installation_id), self.repository(target).tracker.name
        SourceLoader(self._state.sources(), target.repository_id).fetch(revision, client, name)

    @_follows_moves
    def past_failures(self, target: Target, cursor: str) -> Page | None:
        """Read the failures from one page of issues. Return None if invalid settings prevent safe masking."""
        repository = self.repository(target)
        return None if repository.problems else read_page(repository, cursor)

    @_follows_moves
    def reacted(self, target: Target) -> list[int]:
        """Return the issues on which an offered fix may have been given a thumbs-up or down that is not counted yet."""
        repository = self.repository(target)
        return [] if repository.problems else issues_with_new_thumbs(repository, self._clock())

    @_follows_moves
    def due(self, target: Target, *, scheduled: bool = True) -> list[int]:
        """Return the issues on which a sweep has something to write. A scheduled one must have been enabled."""
        repository = self.repository(target)
        if repository.problems or (scheduled and not repository.config.settings.sweep.enabled):
            return []
        issues = list(repository.tracker.open_issues())
        entries = SweepPlanner(repository, self._wording, self._clock()).entries(issues)
        return [entry.issue.number for entry in entries if entry.verdict.actions]

    @_follows_moves
    def sweep_issue(self, target: Target, number: int) -> JobResult:
        """Take the sweep's next step on one issue. It decides again, because someone may have replied meanwhile."""
        repository = self.repository(target)
        if repository.problems:
            return JobResult(dry_run=repository.dry_run, invalid_settings=True)
        snapshot, now = repository.tracker.snapshot(number), self._clock()
        verdict = plan_sweep(snapshot, repository.context(number, self._wording, now, now))
        self._apply(target, repository, number, verdict.actions, urgent=False)
        return JobResult.of(verdict.actions, snapshot, dry_run=repository.dry_run)

    @_follows_moves
    def review_settings(self, target: Target) -> JobResult:
        """Open, update or close the issue that tells the maintainers of invalid settings."""
        repository = self.repository(target)
        our_issues = repository.tracker.issues_by(self._access.login)
        plan = plan_notice(repository.problems, our_issues, self._wording)
        return self._apply_to_own_issue(target, repository, plan)

    @_follows_moves
    def refresh_dashboard(self, target: Target) -> JobResult:
        """Open the dashboard issue if the settings ask for one, or bring it up to date. It may be called at any time.

        The dashboard is edited at most once an hour, and only if it would say something else.
        """
        repository = self.repository(target)
        if repository.problems or not repository.config.settings.dashboard:
            return JobResult(dry_run=repository.dry_run)
        outcomes = self._state.history(target.installation_id, target.repository_id).outcomes()
        plan = dashboard_writes(repository, self._access.login, outcomes, self._wording, self._clock())
        return self._apply_to_own_issue(target, repository, plan)

    def _apply_to_own_issue(self, target: Target, repository: Repository, plan: Sequence[NoticeAction]) -> JobResult:
        if plan and not repository.dry_run:
            self._state.reserve_writes(target.installation_id, len(plan), urgent=True)
            for action in plan:
                self._state.confirm_ownership()
                Writer(repository.tracker, repository.cache).apply_notice(action)
        return JobResult(tuple(map(describe, plan)), repository.dry_run, texts=texts_of(plan))

    def _apply(
        self, target: Target, repository: Repository, number: int, actions: Sequence[Action], *, urgent: bool
    ) -> None:
        if not actions or repository.dry_run:
            return
        self._state.reserve_writes(target.installation_id, len(actions), urgent=urgent)
        writer = Writer(repository.tracker, repository.cache)
        for action in actions:
            self._state.confirm_ownership()
            writer.apply(number, action)
