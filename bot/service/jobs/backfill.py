"""The jobs that build a history for every installed repository, and delete the history of any other."""

import logging
import time

from bot.github.app import App
from bot.github.errors import RateLimited
from bot.reconcile.comment_scan import CommentScan, read_comment_page
from bot.reconcile.history import with_closers
from bot.reconcile.reconciler import Reconciler, Target
from bot.reconcile.repository import Repository
from bot.service.backend import Backend
from bot.service.db.history import Cursor, StoredHistory
from bot.service.jobs.queue import Job

# Each job reads one page and the next starts after a pause, so that answers never wait behind a backfill.
SPACING_SECONDS = 1
# The share of an installation's hourly requests that a backfill leaves for answers.
RESERVE = 0.5
# A scan outlasts a pause for the rate limit. One that has been idle for longer was finished by another worker.
KEEP_SCAN_SECONDS = 2 * 3600

# This process's unfinished scans, by backfill, each with when it was last used. Losing one only repeats some pages.
_scans: dict[str | None, tuple[CommentScan, float]] = {}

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
            if found.archived:
                continue
            page = job.part("history-page", repository_id=found.id, repository=found.name)
            self.update_quotes(page)
            if history.cursor():
                self._queue.put(page, delay)
                delay += SPACING_SECONDS

    def resume(self, job: Job) -> None:
        """Continue an unfinished backfill after a push, which may have corrected the settings that stopped it."""
        if self._histories.of(job.installation_id, job.repository_id).cursor():
            self._queue.put(job.part("history-page", origin=f"{job.origin}/history"))

    def update_quotes(self, job: Job) -> None:
        """Reconcile the repository's issues whose triage comments may quote words that were edited or deleted."""
        history = self._histories.of(job.installation_id, job.repository_id)
        for number in history.outdated_quotes():
            self._queue.put(job.part("issue", origin=f"{job.origin}/quote", number=number, event_at=None))
            history.clear_outdated_quote(number)

    def read_page(self, job: Job, target: Target) -> None:
        """Read one page of the repository's issues or, after those, of its comments, and queue a job for the next."""
        history = self._histories.of(job.installation_id, job.repository_id)
        if (cursor := history.cursor()) is None:
            return
        if wait := self._app.client(job.installation_id).wait_to_keep(RESERVE):
            log.info("backfill of %s paused for %.0f s, to leave requests for answers", job.subject, wait)
            self._queue.put(job.again(failures=0), wait)
            return
        repository = self._reconciler.repository(target)
        if repository.problems:  # Secrets cannot be masked safely. A push resumes it.
            return
        if cursor.issue_page is None:
            _read_comments(repository, history, cursor)
            log.info("backfill of %s read a page of comments", job.subject)
        elif page := self._reconciler.past_failures(target, cursor.issue_page):
            try:
                history.add_page(cursor, with_closers(repository, page))
                log.info("backfill of %s read a page with %d failures", job.subject, len(page.failures))
            except RateLimited as limit:  # It is GraphQL's own, so the installation's other jobs need not wait.
                wait = limit.wait
        if history.cursor():
            self._queue.put(job.again(failures=0), max(wait, SPACING_SECONDS))


def _read_comments(repository: Repository, history: StoredHistory, cursor: Cursor) -> None:
    """Continue this process's scan of the comments, or start one where the stored cursor says."""
    for id, (_, used_at) in list(_scans.items()):
        if time.monotonic() - used_at > KEEP_SCAN_SECONDS:
            _scans.pop(id, None)
    scan, _ = _scans.get(cursor.backfill_id, (None, 0.0))
    if scan is None or scan.reached < cursor.comments_from:  # Another worker has got further.
        scan = CommentScan(reached=cursor.comments_from)
    page = read_comment_page(repository, scan, history.unread_among)
    if not history.add_comment_page(cursor, page):
        return
    if page.scan:
        _scans[cursor.backfill_id] = page.scan, time.monotonic()
    else:
        _scans.pop(cursor.backfill_id, None)
