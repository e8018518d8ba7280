"""Puts jobs in any state by hand, for tests that run no worker."""

import time
import uuid

from bot.service.jobs.queue import Job


def change(backend, job, **columns):
    rows = backend.database.workflows
    with backend.database.transaction() as connection:
        connection.execute(rows.update().where(rows.c.workflow_uuid == job.id).values(**columns))


def start(backend, job, worker="worker"):
    """Queue the job and hand it to that worker, as DBOS would. Returns the worker's claim."""
    backend.queue.put(job)
    now = int(time.time() * 1000)
    change(backend, job, status="PENDING", executor_id=worker, owner_xid=str(uuid.uuid4()), started_at_epoch_ms=now)
    return backend.claims.on(job.id)


def issue_job(number=1, installation_id=1, **fields):
    ids = {"installation_id": installation_id, "repository_id": installation_id, "number": number}
    return Job(kind="issue", origin=f"guid-{installation_id}-{number}", **ids, **fields)


def listed(backend, state):
    return [entry.job for entry in backend.queue.entries(state)]
