"""The worker process, which runs the jobs and the schedules on DBOS."""

import logging
import threading
import time
from datetime import datetime
from functools import partial
from typing import Any

from dbos import DBOS
from sqlalchemy.exc import SQLAlchemyError

from bot.github.app import App
from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.db.database import cause
from bot.service.db.heartbeat import worker_identity
from bot.service.jobs.attempts import Parked, attempt
from bot.service.jobs.fairness import share_workers
from bot.service.jobs.queue import APPLICATION, QUEUE, VERSION, WORKFLOW, Job, Kind
from bot.service.jobs.tasks import Tasks
from bot.service.jobs.watchdog import Watchdog

JOBS_AT_ONCE = 8
POLL_SECONDS = 0.1
TEND_QUEUE_SECONDS = 0.5
DRAIN_SECONDS = 20  # most platforms send SIGKILL 30 seconds after SIGTERM
MAX_CRASHES = 10  # a job that was running at this many deaths is parked
BEATS_PER_TAKEOVER = 6
AT_START: tuple[Kind, ...] = ("redeliver", "history")

log = logging.getLogger(__name__)


def work(config: Config, stop: threading.Event) -> None:
    """Run jobs until `stop` is set, then let those that are running finish."""
    while (app := config.app()) is None:
        if stop.wait(0.5):  # /setup may yet save credentials; until then, jobs stay queued
            return
    config.create_data_dir()
    with worker_identity(config.data_dir) as worker_id:
        Worker(app, Backend(config, durable=False), worker_id).run(stop)


class Worker:
    def __init__(self, app: App, backend: Backend, worker_id: str) -> None:
        self._app = app
        self._backend = backend
        self._id = worker_id
        self._tasks = Tasks(app, backend)
        self._watchdog = Watchdog(backend, worker_id)

    def run(self, stop: threading.Event) -> None:
        self._watchdog.beat()
        self._launch()
        for kind in AT_START:
            self._backend.queue.put(Job(kind=kind, origin=f"{kind}-{self._id}-{time.time():.0f}"))
        log.info("worker %s started on %s", self._id, self._backend.database)
        drained = threading.Event()
        watch = threading.Thread(target=self._keep_watch, args=(stop, drained), daemon=True)
        watch.start()
        self._tend_queue(stop)
        DBOS.destroy(workflow_completion_timeout_sec=DRAIN_SECONDS)
        drained.set()
        watch.join()
        self._backend.heartbeats.leave(self._id)
        log.info("worker %s stopped", self._id)

    def _launch(self) -> None:
        DBOS(
            config={
                "name": APPLICATION,
                "application_version": VERSION,
                "executor_id": self._id,
                "system_database_engine": self._backend.database.engine,
                "run_migrations": False,
                "use_listen_notify": False,
                "log_level": "WARNING",
            }
        )

        # DBOS replays a workflow's steps by position. With one step each, any release can finish any job.
        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=MAX_CRASHES)
        def job(fields: dict[str, Any]) -> None:
            DBOS.run_step({"name": "attempt"}, self._run_job, Job.model_validate(fields))

        @DBOS.workflow(name="tick")
        def tick(at: datetime, kind: Kind) -> None:
            scheduled = Job(kind=kind, origin=f"{kind}-{at:%Y%m%dT%H%M%S}")
            DBOS.run_step({"name": "queue"}, self._backend.queue.put, scheduled)

        DBOS.launch()
        DBOS.register_queue(
            QUEUE, partition_concurrency=1, worker_concurrency=JOBS_AT_ONCE, polling_interval_sec=POLL_SECONDS
        )
        schedules = {
            "sweep": self._backend.config.sweep_schedule,
            "redeliver": "*/5 * * * *",
            "hourly": "7 * * * *",
            "prune": "41 * * * *",
            "history": "23 4 * * *",
        }
        DBOS.apply_schedules(
            [
                {"schedule_name": kind, "workflow_fn": tick, "schedule": cron, "context": kind}
                for kind, cron in schedules.items()
            ]
        )

    def _run_job(self, job: Job) -> None:
        # While the database refuses writes a job cannot even be put back, so it keeps its thread and waits.
        is_retry = False
        while True:
            try:
                if is_retry:  # spend no requests on GitHub until a write works again
                    self._backend.heartbeats.beat(self._id)
                return self._attempt(job, is_retry=is_retry)
            except SQLAlchemyError as error:
                log.error("database: %s", cause(error))
                is_retry = True
                time.sleep(1)
            except Parked as parked:
                # DBOS pickles a step's error with its module's name, which a later release might not have.
                raise RuntimeError(str(parked)) from None

    def _attempt(self, job: Job, *, is_retry: bool) -> None:
        claim = self._backend.claims.on(job.id)
        if claim and claim.worker_id == self._id:  # otherwise it has been taken over already
            with self._watchdog.running(claim):
                if job.number and (is_retry or job.failures or claim.starts > 1):
                    self._backend.repeats.add(job.partition)
                attempt(job, partial(self._tasks.perform, claim=claim), self._backend)

    def _tend_queue(self, stop: threading.Event) -> None:
        while not stop.wait(TEND_QUEUE_SECONDS):
            try:
                self._backend.queue.empty_inbox()
                share_workers(self._backend.database, JOBS_AT_ONCE)
            except SQLAlchemyError as error:
                log.error("database: %s", cause(error))

    def _keep_watch(self, stop: threading.Event, drained: threading.Event) -> None:
        """Keep the heartbeat going until the last job has ended, so that nobody takes over one that is finishing."""
        while not drained.wait(self._backend.config.takeover_seconds / BEATS_PER_TAKEOVER):
            try:
                self._watchdog.beat()
                if not stop.is_set():
                    self._watchdog.rescue_jobs()
                for installation_id, left in self._app.rate_limit_left.items():
                    self._backend.metrics.set_rate_limit_left(installation_id, left)
            except SQLAlchemyError as error:
                log.error("database: %s", cause(error))
