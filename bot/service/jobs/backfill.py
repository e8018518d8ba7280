"""The jobs that build a history for every installed repository, and delete the history of any other."""

import logging

from bot.github.app import App
from bot.reconcile.reconciler import Reconciler, Target
from bot.service.backend import Backend
from bot.service.jobs.queue import Job

# Each job reads one page and the next starts after a pause, so that answers never wait behind a backfill.
SPACING_SECONDS = 1
# The share of an installation's hourly requests that a backfill leaves for answers.
RESERVE = 0.5

log = logging.getLogger(__name__)


class Backfill:
    def __init__(self, app: App, backend: Backend, reconciler: Reconciler) -> None:
        self._app = app
        self._queue = backend.queue
        self._histories = backend.histories
        self._reconciler = reconciler

    def review_installations(self, job: Job) -> None:
        """Queue a review of each installation. This makes up for a lost database and for missed webhooks."""
        known = self._histories.installations()  # before the listing, or one made in between would look deleted
        installations = self._app.installations()
        for gone in known - {found.id for found in installations}:
            self._histories.forget_installation(gone)
        for found in installations:
            if not found.suspended:
                self._queue.put(job.part("history-installation", installation_id=found.id))

    def review_repositories(self, job: Job) -> None:
        """Start the backfills that an installation needs, and forget the repositories that it has lost."""
        known = self._histories.repositories(job.installation_id)
        repositories = self._app.repositories(job.installation_id)
        self._histories.forget_repositories(known - {found.id for found in repositories})
        delay = 0
        for found in repositories:
            history = self._histories.of(job.installation_id, found.id)
            history.open()
            if history.cursor() and not found.archived:
                self._queue.put(job.part("history-page", repository_id=found.id, repository=found.name), delay)
                delay += SPACING_SECONDS

    def resume(self, job: Job) -> None:
        """Continue an unfinished backfill after a push, which may have corrected the settings that stopped it."""
        if self._histories.of(job.installation_id, job.repository_id).cursor():
            self._queue.put(job.part("history-page", origin=f"{job.origin}/history"))

    def read_page(self, job: Job, target: Target) -> None:
        """Read one page of the repository's issues into its history, and queue a job for the next."""
        history = self._histories.of(job.installation_id, job.repository_id)
        if (cursor := history.cursor()) is None:
            return
        if wait := self._app.client(job.installation_id).wait_to_keep(RESERVE):
            log.info("backfill of %s paused for %.0f s, to leave requests for answers", job.subject, wait)
            self._queue.put(job.again(failures=0), wait)
        elif page := self._reconciler.past_failures(target, cursor.page):
            history.add_page(cursor, page.failures, page.next)
            log.info("backfill of %s read a page with %d failures", job.subject, len(page.failures))
            if history.cursor():
                self._queue.put(job.again(failures=0), SPACING_SECONDS)
