"""What each kind of job does."""

import logging
from datetime import UTC, datetime, timedelta

from bot.github.app import App
from bot.github.errors import Transient
from bot.reconcile.reconciler import JobResult, Reconciler, Target
from bot.reconcile.repository import RepositoryCache
from bot.resources import library, wording
from bot.service import logs
from bot.service.backend import Backend
from bot.service.db.attachments import prune_attachments
from bot.service.jobs.backfill import Backfill
from bot.service.jobs.claims import Claim
from bot.service.jobs.queue import Job, Kind
from bot.service.jobs.redelivery import REACH, find_missed, redeliver
from bot.service.jobs.state import DatabaseState

# A finished job is how we know that its delivery arrived, so it must outlive GitHub's offer to redeliver.
KEEP_DONE = REACH + timedelta(days=1)
KEEP_PARKED = timedelta(days=30)
KEEP_PAUSED = timedelta(days=30)
# A sweep's jobs enter the queue one by one, so that answers never wait behind a pile of them.
SWEEP_SPACING_SECONDS = 1

log = logging.getLogger(__name__)


class Tasks:
    """Performs jobs for one worker, whose threads share its cache of repositories."""

    def __init__(self, app: App, backend: Backend) -> None:
        self._app = app
        self._backend = backend
        self._repositories = RepositoryCache(app, library())
        self._login_noted = False

    def perform(self, job: Job, claim: Claim) -> None:
        target = Target(job.installation_id, job.repository_id, job.repository)
        state = DatabaseState(self._backend, job, claim)
        reconciler = Reconciler(self._app, self._repositories, state, wording(), clock=lambda: datetime.now(UTC))
        backfill = Backfill(self._app, self._backend, reconciler)
        match job.kind:
            case "issue":
                self._note_login()
                self._record(job, reconciler.issue(target, job.number, job.event_at or job.received_at))
                backfill.update_quotes(job)
            case "settings":
                self._note_login()
                self._record(job, reconciler.review_settings(target))
                if not reconciler.repository(target).problems:
                    self._resume_paused_issues(job)
                backfill.resume(job)
                self._refresh_dashboard(reconciler, target)
            case "source" if job.revision:
                reconciler.fetch_source(target, job.revision)
                self._backend.queue.put(job.part("issue", revision=None))
            case "sweep":
                self._for_each_installation(job, "sweep-installation")
            case "sweep-installation":
                self._for_each_repository(job, "sweep-repository")
            case "sweep-repository":
                self._for_each_issue(job, "sweep-issue", reconciler.due(target))
            case "hourly":
                self._for_each_installation(job, "hourly-installation")
            case "hourly-installation":
                self._for_each_repository(job, "hourly-repository")
            case "hourly-repository":
                self._for_each_issue(job, "issue", reconciler.reacted(target))
                backfill.resume(job)
                self._refresh_dashboard(reconciler, target)
            case "sweep-issue":
                self._note_login()
                self._record(job, reconciler.sweep_issue(target, job.number))
            case "history":
                backfill.review_installations(job)
            case "history-installation":
                backfill.review_repositories(job)
            case "history-page":
                backfill.read_page(job, target)
            case "history-forget":
                self._backend.histories.of(job.installation_id, job.repository_id).forget(job.number)
                backfill.update_quotes(job)
            case "redeliver":
                find_missed(self._app, self._backend.store, self._backend.queue)
            case "redeliver-one":
                redeliver(self._app, job.delivery_id)
            case "prune":
                now = datetime.now(UTC)
                self._backend.queue.prune(done_before=now - KEEP_DONE, parked_before=now - KEEP_PARKED)
                self._backend.paused.prune(before=now - KEEP_PAUSED)
                self._backend.heartbeats.prune()
                state.sources().prune()
                prune_attachments(self._backend.database)
            case _:
                raise Transient("only a newer release can run this kind of job")

    def _note_login(self) -> None:
        """Store the App's login, by which the web process recognises the events that our own writes cause."""
        if not self._login_noted:
            self._backend.store.set_note("login", self._app.profile().login)
            self._login_noted = True

    def _record(self, job: Job, result: JobResult) -> None:
        """Log and count what a job did, and queue the jobs that its result calls for."""
        with logs.context(actions=result.actions, dry_run=result.dry_run):
            log.info("reconciled %s", job.subject)
        if result.invalid_settings:
            if job.kind == "issue" and not result.dry_run:
                self._backend.paused.add(job.repository_id, job.number, job.event_at or job.received_at)
            # Without its own origin it would get the id of a sweep's job on the repository, and be dropped.
            self._backend.queue.put(job.part("settings", origin=f"{job.origin}/settings", number=0))
        if result.wanted_source and not result.dry_run:
            self._backend.queue.put(job.part("source", revision=result.wanted_source))
        if result.dry_run:
            self._backend.store.stop_being_live(job.repository_id)
        else:
            self._backend.metrics.count(result, (datetime.now(UTC) - job.received_at).total_seconds())

    def _refresh_dashboard(self, reconciler: Reconciler, target: Target) -> None:
        result = reconciler.refresh_dashboard(target)
        if result.actions:
            with logs.context(actions=result.actions, dry_run=result.dry_run):
                log.info("refreshed the dashboard of %s", target.repository)

    def _resume_paused_issues(self, job: Job) -> None:
        """Queue the issues that were skipped while the repository's settings were invalid."""
        for number, event_at in self._backend.paused.of(job.repository_id).items():
            self._backend.queue.put(job.part("issue", number=number, event_at=event_at))
            self._backend.paused.remove(job.repository_id, number)

    def _for_each_installation(self, job: Job, kind: Kind) -> None:
        installations = [found for found in self._app.installations() if not found.suspended]
        log.info("%s %d installations", "sweeping" if job.kind == "sweep" else "visiting", len(installations))
        for found in installations:
            self._backend.queue.put(job.part(kind, installation_id=found.id))

    def _for_each_repository(self, job: Job, kind: Kind) -> None:
        repositories = [found for found in self._app.repositories(job.installation_id) if not found.archived]
        for place, found in enumerate(repositories):
            part = job.part(kind, repository_id=found.id, repository=found.name)
            self._backend.queue.put(part, delay=place * SWEEP_SPACING_SECONDS)

    def _for_each_issue(self, job: Job, kind: Kind, numbers: list[int]) -> None:
        for place, number in enumerate(numbers):
            self._backend.queue.put(job.part(kind, number=number), delay=place * SWEEP_SPACING_SECONDS)
