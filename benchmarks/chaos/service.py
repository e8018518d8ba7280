"""One `web` and several workers, restarted whenever they end, and what the run needs to know of their queue."""

import re
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from bot.service.db.tables import installations
from tests.service.deployment import Deployment, wait_until

TAKEOVER_SECONDS = 4
LONGEST_WAIT_SECONDS = 2
_STARTED = re.compile("Listening on|started on")
_PARTITION = sa.column("queue_partition_key")


class Service(Deployment):
    def __init__(self, folder, env, workers, without):
        program = ("benchmarks.chaos.guards", without) if without else ("bot",)
        ours = {"TRIAGE_TAKEOVER_SECONDS": str(TAKEOVER_SECONDS), "TRIAGE_PACE_WRITES": "true"}
        ours["PYTHONPATH"] = str(Path(__file__).parents[2])
        super().__init__(folder, env | ours, (sys.executable, "-m", *program))
        self.running = {}  # by name
        self.started = 0
        self._names = ["web", *(f"worker-{number}" for number in range(workers))]
        self._lock = threading.Lock()

    def start_all(self):
        self.backend.database.migrate()
        self.supervise()
        wait_until(self.is_up, poll=0.2)

    def is_up(self):
        with self._lock:
            return all(each.poll() is None and _STARTED.search(each.output) for each in self.running.values())

    def supervise(self):
        """Start each process that is not running, as systemd would."""
        with self._lock:
            for name in self._names:
                if process := self.running.get(name):
                    if process.poll() is None:
                        continue
                    process.kill_all()
                    self.processes.remove(process)  # Its id may now be given to a process that is not ours.
                self.started += 1
                env, log = {"TRIAGE_DATA_DIR": str(self.folder / name)}, self.folder / f"{name}.{self.started}.log"
                self.running[name] = self.launch(name.partition("-")[0], log, **env)

    def pids(self):
        with self._lock:
            return [process.pid for process in self.running.values() if process.poll() is None]

    def kill(self, name, *, with_its_disk=False):
        """Kill a process. A worker that loses its disk comes back under a new id, so others must take its jobs."""
        with self._lock:
            if self.running[name].poll() is None:
                self.running[name].kill_all()
            if with_its_disk:
                self._id_file(name).unlink(missing_ok=True)

    def worker_on(self, issue):
        """Return the name of the worker that is running a job on the issue, if that can be told."""
        with suppress(SQLAlchemyError, FileNotFoundError):
            for job in self._jobs_on(issue, "PENDING"):
                for name in self._names[1:]:
                    if job.executor_id.endswith("-" + self._id_file(name).read_text()):
                        return name
        return None

    def is_busy_with(self, issue):
        with suppress(SQLAlchemyError):
            return bool(self._jobs_on(issue, "PENDING", "ENQUEUED", "DELAYED"))
        return True

    def backlog(self):
        """Count the unfinished jobs. A database that is down counts as one."""
        with suppress(SQLAlchemyError):
            return self.unfinished_jobs()
        return 1

    def shorten_waits(self):
        """Cut every wait for a retry or a rate limit short, or a few unlucky jobs would take hours."""
        database, soon = self.backend.database, time.time() + LONGEST_WAIT_SECONDS
        jobs, soon_ms = database.workflows, int(soon * 1000)
        delayed = jobs.update().where(jobs.c.status == "DELAYED", jobs.c.delay_until_epoch_ms > soon_ms)
        with suppress(SQLAlchemyError), database.transaction() as connection:
            connection.execute(delayed.values(delay_until_epoch_ms=soon_ms))
            connection.execute(installations.update().where(installations.c.held_until > soon).values(held_until=soon))

    def statuses(self):
        """Return the status of every job, by its id."""
        row = self.backend.database.workflows.c
        return dict(self.backend.database.read(sa.select(row.workflow_uuid, row.status)))

    def _jobs_on(self, issue, *statuses):
        row, partition = self.backend.database.workflows.c, f"{issue.repo.id}#{issue.number}"
        query = sa.select(row.executor_id).where(row.status.in_(statuses), partition == _PARTITION)
        return self.backend.database.read(query)

    def _id_file(self, name):
        return self.folder / name / "worker-0.lock"
