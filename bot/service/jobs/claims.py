"""Tracks which worker is running which job, and takes a job back when nobody is.

DBOS's own recovery takes all the jobs of a worker, even one that has come back to life meanwhile. So this module
changes DBOS's table itself, one claim at a time.
"""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.service.db.database import Database


@dataclass(frozen=True)
class Claim:
    """A worker's right to run a job. It ends when the job finishes or goes back in the queue."""

    job_id: str
    worker_id: str
    token: str | None  # DBOS makes a new one whenever the job leaves the queue, even for the same worker
    starts: int = 1  # more than one if an earlier worker died or lost the job


class Claims:
    def __init__(self, database: Database) -> None:
        self._database = database
        row = database.workflows.c
        starts = sa.column("recovery_attempts", sa.Integer)
        self._all = sa.select(row.workflow_uuid, row.executor_id, row.owner_xid, starts).where(row.status == "PENDING")
        self._on_job = self._all.where(row.workflow_uuid == sa.bindparam("id"))

    def all(self) -> set[Claim]:
        return {Claim(*row) for row in self._database.read(self._all)}

    def on(self, job_id: str) -> Claim | None:
        return next((Claim(*row) for row in self._database.read(self._on_job, id=job_id)), None)

    def revoke(self, claim: Claim, *conditions: sa.ColumnElement[bool]) -> bool:
        """Put the job back in the queue if the claim and the conditions still hold, and say whether they did."""
        jobs = self._database.workflows
        held = (jobs.c.workflow_uuid == claim.job_id, jobs.c.status == "PENDING", jobs.c.owner_xid == claim.token)
        requeue = jobs.update().where(*held, *conditions).values(status="ENQUEUED", owner_xid=None)
        with self._database.transaction() as connection:
            return bool(connection.execute(requeue).rowcount)
