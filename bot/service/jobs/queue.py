"""Jobs, and the DBOS queue that holds them. A job carries ids and never the text of a report."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, Self

import sqlalchemy as sa
from dbos import DBOSClient, EnqueueOptions, WorkflowSerializationFormat, WorkflowStatus
from pydantic import BaseModel, Field

from bot.service.db.database import Database
from bot.service.db.tables import inbox
from bot.source.revision import Revision

# Stored with every job: a release that changed one of these would strand the jobs in flight.
APPLICATION, VERSION, QUEUE, WORKFLOW = "triage-bot", "v1", "jobs", "job"

JobState = Literal["queued", "running", "delayed", "parked"]
STATUSES: dict[JobState, list[str]] = {
    "queued": ["ENQUEUED"],
    "running": ["PENDING"],
    "delayed": ["DELAYED"],
    "parked": ["ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"],
}

Kind = Literal[
    "issue",
    "settings",
    "source",
    "sweep",
    "sweep-installation",
    "sweep-repository",
    "sweep-issue",
    "hourly",
    "hourly-installation",
    "hourly-repository",
    "history",
    "history-installation",
    "history-page",
    "history-forget",
    "redeliver",
    "redeliver-one",
    "prune",
]


class Job(BaseModel, frozen=True):
    """One piece of work for a worker. It is stored as JSON that other releases read, so a new field needs a default."""

    kind: Kind | str  # during an upgrade we may meet a newer release's
    origin: str  # the delivery id, or the name of a scheduled run
    installation_id: int = 0
    repository_id: int = 0
    repository: str = ""
    number: int = 0
    received_at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    event_at: datetime | None = None  # when the issue or comment was written, if the event is about a new one
    revision: Revision | None = None  # the source to fetch
    delivery_id: int = 0  # the attempt that GitHub should repeat
    is_part: bool = False
    turn: int = 0  # how often it has been put back in the queue
    failures: int = 0
    last_error: str = ""

    @property
    def id(self) -> str:
        """The job's id in the queue. A job with the id of an earlier one is not queued again."""
        first = f"{self.origin}/{self.partition}" if self.is_part else self.origin
        return f"{first}.{self.turn}" if self.turn else first

    @property
    def partition(self) -> str:
        """The key shared by jobs that must run one at a time, such as those of one issue."""
        if self.kind == "source":  # so nothing is fetched twice, and downloads take only one thread
            return "source"
        return f"{self.repository_id}#{self.number}" if self.repository_id else f"{self.kind}:{self.installation_id}"

    @property
    def subject(self) -> str:
        return f"{self.repository}#{self.number}" if self.number else self.repository

    def again(self, *, failures: int, last_error: str = "") -> Self:
        """Make the job that is queued when this one has to wait or has failed."""
        return self.model_copy(update={"turn": self.turn + 1, "failures": failures, "last_error": last_error})

    def part(self, kind: Kind, **narrower: object) -> Self:
        """Make a job for one piece of this one. Its id is the same every time, so a repeat queues nothing new."""
        fresh = {"kind": kind, "is_part": True, "turn": 0, "failures": 0, "last_error": ""}
        return self.model_copy(update=fresh | narrower)


@dataclass(frozen=True)
class Entry:
    """A job as `triage-bot jobs` lists it, with the reason if it has failed."""

    job: Job
    error: str = ""


class Queue:
    """Puts jobs in the queue and reports on them. It needs no running worker."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._client = DBOSClient(
            system_database_engine=database.engine,
            application_name=APPLICATION,
            retry_connection_errors=False,
            lazy=True,
        )
        self._rows = database.workflows

    def put(self, job: Job, delay: float = 0) -> None:
        """Queue a job, unless one with its id has been queued before."""
        options: EnqueueOptions = {
            "workflow_name": WORKFLOW,
            "queue_name": QUEUE,
            "workflow_id": job.id,
            "queue_partition_key": job.partition,
            "serialization_type": WorkflowSerializationFormat.PORTABLE,
            # Repeated here so that SQL can read them.
            "attributes": {"installation": job.installation_id, "failures": job.failures},
        }
        if delay:
            options["delay_seconds"] = delay
        with self._database.transaction() as connection:
            self._client.enqueue_in_transaction(connection, options, job.model_dump(mode="json"))

    def empty_inbox(self) -> None:
        """Queue the deliveries that the previous release's `web` stored in the inbox table.

        It may still be storing them during a rolling upgrade, so workers keep calling this.
        """
        for job in self._in_inbox():
            self.put(job)
            with self._database.transaction() as connection:
                connection.execute(inbox.delete().where(inbox.c.id == job.id))

    def has(self, job_id: str) -> bool:
        stored_id = self._rows.c.workflow_uuid
        return bool(self._database.read(sa.select(stored_id).where(stored_id == job_id)))

    def depth(self, state: JobState) -> tuple[int, float]:
        """Return how many jobs are in this state, and the age of the oldest in seconds."""
        row = self._rows.c
        since = sa.select(sa.cast(row.created_at, sa.Double) / 1000).where(
            row.name == WORKFLOW, row.status.in_(STATUSES[state])
        )
        jobs = (since.union_all(sa.select(inbox.c.received_at)) if state == "queued" else since).subquery()
        [(count, oldest)] = self._database.read(sa.select(sa.func.count(), sa.func.min(jobs.c[0])))
        return count, time.time() - oldest if count else 0

    def entries(self, state: JobState) -> list[Entry]:
        listed = self._client.list_workflows(name=WORKFLOW, status=STATUSES[state])
        entries = [_entry(found, found.input["args"][0]) for found in listed if found.input]
        return entries + [Entry(job) for job in self._in_inbox() if state == "queued"]

    def retry(self, parked: Job) -> None:
        self.put(parked.again(failures=0))
        self._client.delete_workflow(parked.id)

    def prune(self, *, done_before: datetime, parked_before: datetime) -> None:
        for statuses, before in ((["SUCCESS"], done_before), (STATUSES["parked"], parked_before)):
            while old := self._client.list_workflows(
                status=statuses, completed_before=before.isoformat(), limit=500, load_input=False, load_output=False
            ):
                self._client.delete_workflows([found.workflow_id for found in old])

    def _in_inbox(self) -> list[Job]:
        rows = self._database.read(sa.select(inbox.c.job).order_by(inbox.c.received_at))
        return [Job.model_validate_json(row.job) for row in rows]


def _entry(found: WorkflowStatus, fields: object) -> Entry:
    job = Job.model_validate(fields)
    if found.status == "MAX_RECOVERY_ATTEMPTS_EXCEEDED":
        return Entry(job, "its worker died again and again")
    return Entry(job, str(found.error or job.last_error))
