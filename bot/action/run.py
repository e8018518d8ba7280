"""What one run of the Action asks of the reconciler. It does in turn the jobs that the service would queue."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from bot.action.event import CATCH_UP
from bot.action.output import Output
from bot.github.errors import Gone, NotFound, RateLimited, Transient
from bot.github.retries import with_retries
from bot.github.tracker import Tracker
from bot.github.workflow import NO_ID, WorkflowAccess
from bot.reconcile.reconciler import JobResult, Reconciler
from bot.reconcile.repository import Repository, RepositoryCache, Target
from bot.reconcile.state import State
from bot.resources import library, wording
from bot.source.revision import Revision

T = TypeVar("T")


class _OwnRepository(RepositoryCache):
    """Reads the workflow's repository by its name alone, and lets the workflow ask for a dry run."""

    def __init__(self, access: WorkflowAccess, dry_run: bool) -> None:
        super().__init__(access, library())
        self._dry_run = dry_run

    def read(self, target: Target) -> Repository:
        client = self._access.client(target.installation_id)
        name = Tracker(client, target.repository).repository().name
        return replace(Repository.read(client, name, self._library, self._access.login), read_only=self._dry_run)


class Run:
    """One run of the Action on one repository."""

    def __init__(self, access: WorkflowAccess, state: State, name: str, output: Output, *, dry_run: bool) -> None:
        repositories = _OwnRepository(access, dry_run)
        self._reconciler = Reconciler(access, repositories, state, wording(), lambda: datetime.now(UTC))
        self._client = access.client(NO_ID)
        self._target = Target(NO_ID, NO_ID, name)
        self._output = output

    def issue(self, number: int, live_since: datetime) -> None:
        """Reconcile the issue of an event, or tell the maintainers that invalid settings prevent it."""
        if self._repository().problems:
            self._review_settings()
        else:
            self._unless_gone(number, partial(self._reconcile, number, live_since))

    def upkeep(self, *, scheduled: bool) -> None:
        """Do the work that no event brings: the settings notice, new reactions, the sweep and the dashboard."""
        self._review_settings()
        if self._repository().problems:
            return
        live_since = datetime.now(UTC) - CATCH_UP
        for number in self._retrying(partial(self._reconciler.reacted, self._target)):
            self._unless_gone(number, partial(self._reconcile, number, live_since))
        if scheduled and not self._repository().config.settings.sweep.enabled:
            self._output.say("no sweep, because sweep.enabled is not set")
        else:
            due = self._retrying(partial(self._reconciler.due, self._target, scheduled=scheduled))
            self._output.say(f"issues that the sweep finds due: {len(due)}")
            for number in due:
                self._unless_gone(number, partial(self._sweep, number))
        self._report("Dashboard", self._retrying(partial(self._reconciler.refresh_dashboard, self._target)))

    def _reconcile(self, number: int, live_since: datetime) -> None:
        """Answer first, then reconcile again if there is more to know. A dry run reports only its last plan."""
        job = partial(self._reconciler.issue, self._target, number, live_since)
        failed_writes = self._client.failed_writes
        result = self._retrying(job)
        if not result.dry_run:
            self._report(f"Issue {number}", result)
        fetched = result.wanted_source is not None and self._fetch_source(result.wanted_source)
        # A comment that has landed long after its error is a double by now, which reconciling removes.
        again = fetched or self._client.failed_writes > failed_writes
        if again:
            result = self._retrying(job)
        if result.dry_run or (again and result.actions):
            self._report(f"Issue {number}", result)

    def _fetch_source(self, revision: Revision) -> bool:
        """Fetch the installer's source. The answer stands without it, so a failure is only a warning."""
        try:
            self._retrying(partial(self._reconciler.fetch_source, self._target, revision))
        except (Transient, RateLimited) as error:
            self._output.warn(f"the installer's source could not be fetched: {error}")
            return False
        return True

    def _sweep(self, number: int) -> None:
        self._report(f"Issue {number}", self._retrying(partial(self._reconciler.sweep_issue, self._target, number)))

    def _review_settings(self) -> None:
        self._report("Settings", self._retrying(partial(self._reconciler.review_settings, self._target)))
        for problem in self._repository().problems:
            self._output.fail(f"invalid settings: {problem}")

    def _report(self, subject: str, result: JobResult) -> None:
        texts = result.texts if result.dry_run else ()
        self._output.result(subject, result.actions, dry_run=result.dry_run, texts=texts)

    def _unless_gone(self, number: int, job: Callable[[], None]) -> None:
        try:
            job()
        except NotFound as error:  # GitHub says the same of an issue that the token may not read.
            self._output.fail(f"issue {number} cannot be read: {error}")
        except Gone as error:
            self._output.say(f"issue {number} was passed over: {error}")

    def _repository(self) -> Repository:
        return self._retrying(partial(self._reconciler.repository, self._target))

    def _retrying(self, job: Callable[[], T]) -> T:
        """Run a job until it succeeds. Each try reads the issue again, so it writes only what has not landed."""
        return with_retries(job, self._output.say)
