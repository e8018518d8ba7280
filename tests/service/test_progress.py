"""/readyz, the metrics and `doctor` agree on whether jobs are making progress."""

import time

import pytest
import sqlalchemy as sa

from bot.service import progress
from bot.service.doctor import run_checks
from bot.service.web.app import create_app
from tests.service.jobs import change, issue_job, start

JOB = issue_job()


def minutes_ago(minutes):
    return int((time.time() - minutes * 60) * 1000)


def queued(backend, minutes):
    backend.queue.put(JOB)
    change(backend, JOB, created_at=minutes_ago(minutes))


def running(backend, minutes):
    start(backend, JOB)
    change(backend, JOB, started_at_epoch_ms=minutes_ago(minutes))


# What happens, whether a worker is alive, and the reason that is reported.
CASES = {
    "nothing to do and no worker": (lambda backend: None, False, None),
    "no worker": (lambda backend: queued(backend, 0), False, progress.NO_WORKER),
    "just queued": (lambda backend: queued(backend, 0), True, None),
    "never started": (lambda backend: queued(backend, 2), True, progress.NOT_STARTING),
    "behind other jobs": (lambda backend: (queued(backend, 2), start(backend, issue_job(2))), True, None),
    "slow": (lambda backend: running(backend, 5), True, None),
    "hanging": (lambda backend: running(backend, 11), True, progress.OVERRUNNING),
    "failed once": (lambda backend: backend.queue.put(issue_job(failures=1), 60), True, None),
    "keeps failing": (lambda backend: backend.queue.put(issue_job(failures=3), 60), True, progress.FAILING),
}


def reports(backend):
    """Returns the answer of /readyz, the reasons that the metrics give, and what fails in `doctor`."""
    client = create_app(backend, "token").test_client()
    lines = client.get("/metrics").text.splitlines()
    reasons = [line.split('"')[1] for line in lines if line.startswith("triage_stalled{") and line.endswith(" 1.0")]
    return client.get("/readyz"), reasons, [each.found for each in run_checks(backend.config) if each.subject == "jobs"]


@pytest.mark.parametrize(("arrange", "has_worker", "stall"), CASES.values(), ids=CASES)
def test_what_counts_as_stalled(backend, arrange, has_worker, stall):
    arrange(backend)
    if has_worker:
        backend.heartbeats.beat("worker")
    ready, reasons, failed = reports(backend)
    assert (ready.status_code, ready.json["status"]) == (200, "stalled" if stall else "ok")
    assert reasons == ([stall.name] if stall else [])
    assert ready.json["problems"] == failed == ([stall.message] if stall else [])


@pytest.mark.parametrize("backend", ["postgres"], indirect=True)
def test_a_database_that_refuses_writes_is_not_ready(backend, postgres_server):
    name = backend.database.url.database
    postgres_server.execute(sa.text(f"ALTER DATABASE {name} SET default_transaction_read_only = on"))
    backend.database.engine.dispose()
    ready, reasons, failed = reports(backend)
    assert (ready.status_code, reasons, failed) == (503, ["database"], [progress.DATABASE.message])
