"""The worker process: runs jobs and schedules on DBOS, and takes over the jobs of dead workers."""

import logging
import threading
import time
from datetime import datetime
from typing import Any

from dbos import DBOS
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from bot.github.app import App
from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.db.database import cause
from bot.service.db.heartbeat import worker_identity
from bot.service.jobs.attempts import attempt
from bot.service.jobs.queue import APPLICATION, QUEUE, VERSION, WORKFLOW, Job, Kind
from bot.service.jobs.tasks import Tasks

JOBS_AT_ONCE = 8
POLL_SECONDS = 0.1
INBOX_POLL_SECONDS = 1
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
        self._tasks = Tasks(app, backend, worker_id)

    def run(self, stop: threading.Event) -> None:
        self._backend.heartbeats.beat(self._id)
        self._launch()
        for kind in AT_START:
            self._backend.queue.put(Job(kind=kind, origin=f"{kind}-{self._id}-{time.time():.0f}"))
        log.info("worker %s started on %s", self._id, self._backend.database)
        drained = threading.Event()
        watch = threading.Thread(target=self._keep_watch, args=(stop, drained), daemon=True)
        watch.start()
        self._keep_emptying_inbox(stop)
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
            DBOS.run_step({"name": "attempt"}, self._attempt, Job.model_validate(fields))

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
            "prune": "41 * * * *",
            "history": "23 4 * * *",
        }
        DBOS.apply_schedules(
            [
                {"schedule_name": kind, "workflow_fn": tick, "schedule": cron, "context": kind}
                for kind, cron in schedules.items()
            ]
        )

    def _attempt(self, job: Job) -> None:
        while True:
            try:
                return attempt(job, self._tasks.perform, self._backend)
            except OperationalError as error:
                # With the database down a job cannot even be put back, so it keeps its place and waits.
                log.error("database: %s", cause(error))
                time.sleep(1)

    def _keep_emptying_inbox(self, stop: threading.Event) -> None:
        while not stop.wait(INBOX_POLL_SECONDS):
            try:
                self._backend.queue.empty_inbox()
            except SQLAlchemyError as error:
                log.error("database: %s", cause(error))

    def _keep_watch(self, stop: threading.Event, drained: threading.Event) -> None:
        """The heartbeat goes on while we drain, so that nobody takes over a job that we are finishing."""
        beats_to_wait = 0
        while not drained.wait(self._backend.config.takeover_seconds / BEATS_PER_TAKEOVER):
            try:
                self._backend.heartbeats.beat(self._id)
                for installation_id, left in self._app.rate_limit_left.items():
                    self._backend.metrics.set_rate_limit_left(installation_id, left)
                if beats_to_wait:
                    beats_to_wait -= 1
                elif not stop.is_set():
                    self._take_over()
            except SQLAlchemyError as error:
                log.error("database: %s", cause(error))
                beats_to_wait = BEATS_PER_TAKEOVER  # the outage silenced the others too

    def _take_over(self) -> None:
        if dead := self._backend.queue.runners() - self._backend.heartbeats.alive():
            log.warning("taking over the jobs of %s", ", ".join(sorted(dead)))
            DBOS.recover_workflows(list(dead))
