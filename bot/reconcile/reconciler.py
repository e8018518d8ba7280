"""The jobs that write. Each reads the issue as it is now, so any of them may be repeated, late or cut short."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from bot.github.app import App
from bot.github.errors import Gone, Moved, Refused
from bot.github.writer import Writer
from bot.packs.library import Library
from bot.policy.actions import Action, Close, Reopen
from bot.policy.config.notice import plan_notice
from bot.policy.lifecycle.sweep import plan_sweep
from bot.policy.plan import plan_issue
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Snapshot
from bot.reconcile.history import Page, fetch_and_record, read_page, record
from bot.reconcile.pull_requests import propose
from bot.reconcile.repository import Repository, RepositoryCache, Target
from bot.reconcile.result import JobResult, describe
from bot.reconcile.source import SourceLoader
from bot.reconcile.state import State
from bot.reconcile.sweep import SweepPlanner
from bot.source.revision import Revision

__all__ = ["JobResult", "Reconciler", "Target"]

T = TypeVar("T")


class Reconciler:
    """One serves a whole process. Two jobs on the same issue, or two reviews of one repository, must take turns."""

    def __init__(
        self, app: App, state: State, library: Library, wording: Wording, clock: Callable[[], datetime]
    ) -> None:
        self._app = app
        self._state = state
        self._wording = wording
        self._clock = clock
        self._repositories = RepositoryCache(app, library)

    def issue(self, target: Target, number: int, event_at: datetime) -> JobResult:
        """Run its new commands, and bring its triage comment and labels up to date."""

        def look(target: Target, repository: Repository) -> JobResult:
            if repository.problems:
                return JobResult(dry_run=repository.dry_run, invalid_settings=True)
            repository = replace(repository, configuration=repository.config.keeping_reports())
            live_since = event_at if repository.dry_run else self._state.live_since(target.repository_id, event_at)
            history = self._state.history(target.installation_id, target.repository_id)
            snapshot = fetch_and_record(repository, number, history)
            loader = SourceLoader(self._state.sources(), target.repository_id)
            context = repository.context(number, self._wording, self._clock(), live_since)
            context = replace(context, history=history, sources=loader.checkout)
            plan = plan_issue(snapshot, context)
            proposed = {} if repository.dry_run else propose(self._app, self._state, target, repository, number, plan)
            if proposed:
                plan = plan_issue(snapshot, replace(context, proposed=proposed))
            result = self._apply(target, repository, snapshot, plan, urgent=True)
            if any(isinstance(action, Close | Reopen) for action in plan):  # our own writes bring no further look
                record(repository, replace(snapshot, issue=repository.tracker.issue(number)), history)
            proposals = (f"propose {branch}: {each.state}" for branch, each in proposed.items())
            return replace(result, actions=(*proposals, *result.actions), wanted_source=loader.wanted)

        return self._at(target, look)

    def fetch_source(self, target: Target, revision: Revision) -> None:
        """Put on the shelf what a look wanted. It writes nothing to GitHub."""

        def fetch(target: Target, repository: Repository) -> None:
            client = self._app.client(target.installation_id)
            SourceLoader(self._state.sources(), target.repository_id).fetch(revision, client, repository.tracker.name)

        self._at(target, fetch)

    def past_failures(self, target: Target, cursor: str) -> Page | None:
        """From one page of the listing. None while the settings are invalid: they may say what is a secret."""
        return self._at(target, lambda _, repository: None if repository.problems else read_page(repository, cursor))

    def due(self, target: Target) -> list[int]:
        """The issues on which a scheduled sweep has something to write."""

        def planner(target: Target, repository: Repository) -> list[int]:
            if repository.problems or not repository.config.settings.sweep.enabled:
                return []
            entries = SweepPlanner(repository, self._wording, self._clock()).entries(
                list(repository.tracker.open_issues())
            )
            return [entry.issue.number for entry in entries if entry.verdict.actions]

        return self._at(target, planner)

    def sweep_issue(self, target: Target, number: int) -> JobResult:
        """Someone may have replied since the survey, so this decides again."""

        def sweep(target: Target, repository: Repository) -> JobResult:
            if repository.problems:
                return JobResult(dry_run=repository.dry_run, invalid_settings=True)
            snapshot, now = repository.tracker.snapshot(number), self._clock()
            verdict = plan_sweep(snapshot, repository.context(number, self._wording, now, now))
            return self._apply(target, repository, snapshot, verdict.actions, urgent=False)

        return self._at(target, sweep)

    def review_settings(self, target: Target) -> JobResult:
        """Open, update or close the notice of invalid settings."""

        def review(target: Target, repository: Repository) -> JobResult:
            plan = plan_notice(
                repository.problems, repository.tracker.issues_by(self._app.profile().login), self._wording
            )
            if plan and not repository.dry_run:
                self._state.reserve_writes(target.installation_id, len(plan), urgent=True)
                for action in plan:
                    Writer(repository.tracker, repository.cache).apply_notice(action)
            return JobResult(tuple(map(describe, plan)), repository.dry_run)

        return self._at(target, review)

    def repository(self, target: Target) -> Repository:
        return self._repositories.get(target, self._state.files_version(target.repository_id))

    def _apply(
        self, target: Target, repository: Repository, snapshot: Snapshot, plan: Sequence[Action], *, urgent: bool
    ) -> JobResult:
        if plan and not repository.dry_run:
            self._state.reserve_writes(target.installation_id, len(plan), urgent=urgent)
            writer = Writer(repository.tracker, repository.cache)
            for action in plan:
                writer.apply(snapshot.issue.number, action)
        return JobResult.of(plan, snapshot, dry_run=repository.dry_run)

    def _at(self, target: Target, job: Callable[[Target, Repository], T]) -> T:
        """Do a job wherever its repository is now: a new owner, or installing again, gives it another installation."""
        try:
            return self._under_current_name(target, job)
        except (Gone, Refused):
            installation_id = self._app.installation_for(target.repository)
            if installation_id == target.installation_id:
                raise
        return self._under_current_name(replace(target, installation_id=installation_id), job)

    def _under_current_name(self, target: Target, job: Callable[[Target, Repository], T]) -> T:
        try:
            return job(target, self.repository(target))
        except Moved:
            self._repositories.forget(target)  # if it was the issue that moved, the second try ends the same way
        return job(target, self.repository(target))
