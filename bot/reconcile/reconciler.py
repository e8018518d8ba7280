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
from bot.policy.plan import plan_look
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Snapshot
from bot.reconcile.history import Page, look_and_record, read_page, record
from bot.reconcile.pull_requests import propose
from bot.reconcile.repository import Site, Sites, Target
from bot.reconcile.result import Outcome, describe
from bot.reconcile.source import Shelving
from bot.reconcile.state import Shared
from bot.reconcile.sweep import Survey
from bot.source.revision import Revision

__all__ = ["Outcome", "Reconciler", "Target"]

T = TypeVar("T")


class Reconciler:
    """One serves a whole process. Two jobs on the same issue, or two reviews of one repository, must take turns."""

    def __init__(
        self, app: App, shared: Shared, library: Library, wording: Wording, clock: Callable[[], datetime]
    ) -> None:
        self._app = app
        self._shared = shared
        self._wording = wording
        self._clock = clock
        self._sites = Sites(app, library)

    def issue(self, target: Target, number: int, event_at: datetime) -> Outcome:
        """Run its new commands, and bring its triage comment and labels up to date."""

        def look(target: Target, site: Site) -> Outcome:
            if site.problems:
                return Outcome(dry_run=site.dry_run, invalid_settings=True)
            site = replace(site, configuration=site.repository.keeping_reports())
            live_since = event_at if site.dry_run else self._shared.live_since(target.repository_id, event_at)
            history = self._shared.history(target.installation_id, target.repository_id)
            snapshot = look_and_record(site, number, history)
            shelving = Shelving(self._shared.sources(), target.repository_id)
            context = site.context(number, self._wording, self._clock(), live_since)
            context = replace(context, history=history, sources=shelving.checkout)
            plan = plan_look(snapshot, context)
            proposed = {} if site.dry_run else propose(self._app, self._shared, target, site, number, plan)
            if proposed:
                plan = plan_look(snapshot, replace(context, proposed=proposed))
            outcome = self._apply(target, site, snapshot, plan, urgent=True)
            if any(isinstance(action, Close | Reopen) for action in plan):  # our own writes bring no further look
                record(site, replace(snapshot, issue=site.tracker.issue(number)), history)
            proposals = (f"propose {branch}: {each.state}" for branch, each in proposed.items())
            return replace(outcome, actions=(*proposals, *outcome.actions), wanted_source=shelving.wanted)

        return self._at(target, look)

    def fetch_source(self, target: Target, revision: Revision) -> None:
        """Put on the shelf what a look wanted. It writes nothing to GitHub."""

        def fetch(target: Target, site: Site) -> None:
            client = self._app.client(target.installation_id)
            Shelving(self._shared.sources(), target.repository_id).fetch(revision, client, site.tracker.name)

        self._at(target, fetch)

    def past_failures(self, target: Target, cursor: str) -> Page | None:
        """From one page of the listing. None while the settings are invalid: they may say what is a secret."""
        return self._at(target, lambda _, site: None if site.problems else read_page(site, cursor))

    def due(self, target: Target) -> list[int]:
        """The issues on which a scheduled sweep has something to write."""

        def survey(target: Target, site: Site) -> list[int]:
            if site.problems or not site.repository.settings.sweep.enabled:
                return []
            entries = Survey(site, self._wording, self._clock()).entries(list(site.tracker.open_issues()))
            return [entry.issue.number for entry in entries if entry.verdict.actions]

        return self._at(target, survey)

    def sweep_issue(self, target: Target, number: int) -> Outcome:
        """Someone may have replied since the survey, so this decides again."""

        def sweep(target: Target, site: Site) -> Outcome:
            if site.problems:
                return Outcome(dry_run=site.dry_run, invalid_settings=True)
            snapshot, now = site.tracker.snapshot(number), self._clock()
            verdict = plan_sweep(snapshot, site.context(number, self._wording, now, now))
            return self._apply(target, site, snapshot, verdict.actions, urgent=False)

        return self._at(target, sweep)

    def review_settings(self, target: Target) -> Outcome:
        """Open, update or close the notice of invalid settings."""

        def review(target: Target, site: Site) -> Outcome:
            plan = plan_notice(site.problems, site.tracker.issues_by(self._app.profile().login), self._wording)
            if plan and not site.dry_run:
                self._shared.reserve_writes(target.installation_id, len(plan), urgent=True)
                for action in plan:
                    Writer(site.tracker, site.memory).apply_notice(action)
            return Outcome(tuple(map(describe, plan)), site.dry_run)

        return self._at(target, review)

    def site(self, target: Target) -> Site:
        return self._sites.get(target, self._shared.files_version(target.repository_id))

    def _apply(
        self, target: Target, site: Site, snapshot: Snapshot, plan: Sequence[Action], *, urgent: bool
    ) -> Outcome:
        if plan and not site.dry_run:
            self._shared.reserve_writes(target.installation_id, len(plan), urgent=urgent)
            writer = Writer(site.tracker, site.memory)
            for action in plan:
                writer.apply(snapshot.issue.number, action)
        return Outcome.of(plan, snapshot, dry_run=site.dry_run)

    def _at(self, target: Target, job: Callable[[Target, Site], T]) -> T:
        """Do a job wherever its repository is now: a new owner, or installing again, gives it another installation."""
        try:
            return self._under_current_name(target, job)
        except (Gone, Refused):
            installation_id = self._app.installation_for(target.repository)
            if installation_id == target.installation_id:
                raise
        return self._under_current_name(replace(target, installation_id=installation_id), job)

    def _under_current_name(self, target: Target, job: Callable[[Target, Site], T]) -> T:
        try:
            return job(target, self.site(target))
        except Moved:
            self._sites.forget(target)  # if it was the issue that moved, the second try ends the same way
        return job(target, self.site(target))
