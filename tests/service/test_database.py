"""Our tables and the queue, on SQLite and on PostgreSQL."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from prometheus_client import generate_latest

from bot.github.errors import NotFound, Refused, Transient
from bot.reconcile.result import JobResult
from bot.service.db import database as database_module
from bot.service.db.heartbeat import worker_identity
from bot.service.db.tables import inbox, metadata, notes
from bot.service.jobs.attempts import OUTAGE_DELAYS, Parked, attempt
from bot.service.jobs.queue import Job

NOW = datetime.now(UTC).replace(microsecond=0)


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_a_delivery_waits_for_sqlites_lock_but_not_for_ever(backend, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0.1)
    job = Job(kind="issue", origin="guid")
    with closing(sqlite3.connect(backend.database.url.database, check_same_thread=False)) as worker:
        worker.execute("BEGIN IMMEDIATE")
        with pytest.raises(sa.exc.OperationalError, match="locked"):
            backend.queue.put(job)
        monkeypatch.undo()
        threading.Timer(0.1, worker.rollback).start()
        backend.queue.put(job)
    assert backend.queue.has(job.id)


def test_the_migrations_build_the_tables_that_the_code_uses(backend):
    backend.database.migrate()
    ours = {"include_name": lambda name, kind, _: kind != "table" or name in metadata.tables}
    with backend.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []


def test_jobs_in_the_previous_releases_inbox_are_listed_and_then_queued_once(backend):
    jobs = [Job(kind="issue", origin=f"guid-{number}") for number in range(10)]
    with backend.database.transaction() as connection:
        rows = [{"id": job.id, "received_at": NOW.timestamp(), "job": job.model_dump_json()} for job in jobs]
        connection.execute(inbox.insert(), rows)
    assert backend.queue.depth("queued")[0] == len(backend.queue.entries("queued")) == 10

    backend.queue.put(jobs[0])  # GitHub has delivered it again, to today's `web`
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: backend.queue.empty_inbox(), range(3)))
    assert backend.database.read(inbox.select()) == []
    assert sorted(entry.job.id for entry in backend.queue.entries("queued")) == [job.id for job in jobs]


def test_live_since_is_the_earliest_event_in_any_order(backend):
    days = [(NOW - backend.store.live_since(1, 2, NOW - timedelta(days=ago))).days for ago in (1, 0, 3, 2)]
    assert days == [1, 1, 3, 3]


def test_a_job_in_the_first_stored_format_is_still_read():
    stored = {"kind": "issue", "origin": "guid", "installation_id": 1, "repository_id": 2, "repository": "a/b"}
    stored |= {"number": 3, "received_at": "2025-01-01T00:00:00Z", "event_at": None, "is_part": False}
    job = Job.model_validate(stored | {"turn": 1, "failures": 1, "from_a_later_release": True})
    assert (job.id, job.partition) == ("guid.1", "2#3")


def test_a_sweep_and_a_webhook_take_turns_on_an_issue():
    sweep = Job(kind="sweep-repository", origin="tonight", repository_id=2)
    first, second = (sweep.part("sweep-issue", number=number) for number in (3, 4))
    assert first.partition == Job(kind="issue", origin="guid", repository_id=2, number=3).partition
    assert len({sweep.id, first.id, second.id}) == 3


def test_pruning_removes_only_old_history(backend):
    ages = {"old done": ("SUCCESS", 5), "done": ("SUCCESS", 3), "old parked": ("ERROR", 31), "parked": ("ERROR", 29)}
    ages |= {"old crashing": ("MAX_RECOVERY_ATTEMPTS_EXCEEDED", 31), "old queued": ("ENQUEUED", 99)}
    table = "workflow_status" if backend.database.is_sqlite else "dbos.workflow_status"
    update = sa.text(f"UPDATE {table} SET status = :status, completed_at = :at WHERE workflow_uuid = :id")
    for name, (status, days) in ages.items():
        backend.queue.put(Job(kind="issue", origin=name))
        with backend.database.transaction() as connection:
            at = int((NOW - timedelta(days=days)).timestamp() * 1000)
            connection.execute(update, {"status": status, "at": at, "id": name})
    backend.queue.prune(done_before=NOW - timedelta(days=4), parked_before=NOW - timedelta(days=30))
    assert [name for name in ages if backend.queue.has(name)] == ["done", "parked", "old queued"]


FAILURES = {
    "outage": (Transient("GitHub answered 502"), len(OUTAGE_DELAYS) + 1, "GitHub answered 502"),
    "refusal": (Refused("GitHub answered 403"), 3, "GitHub answered 403"),
    "our own bug": (ValueError("words from a report"), 3, "unexpected ValueError: the log has its traceback"),
}


@pytest.mark.parametrize(("error", "tries", "reason"), FAILURES.values(), ids=FAILURES)
def test_how_often_a_failing_job_is_tried(backend, error, tries, reason):
    def fail(_job):
        raise error

    job = Job(kind="issue", origin="guid")
    for failures in range(1, tries):
        attempt(job, fail, backend)
        job = job.again(failures=failures, last_error=reason)
    assert job in [entry.job for entry in backend.queue.entries("delayed")]
    with pytest.raises(Parked) as parked:
        attempt(job, fail, backend)
    assert str(parked.value) == reason


def test_a_job_whose_issue_is_never_found_is_dropped_after_a_few_tries(backend):
    def fail(_job):
        raise NotFound("GitHub answered 404")

    for failures in range(5):
        attempt(Job(kind="issue", origin=f"guid-{failures}", failures=failures), fail, backend)
    assert sorted(entry.job.failures for entry in backend.queue.entries("delayed")) == [1, 2, 3]


def test_metrics_add_up(backend):
    backend.metrics.count(JobResult(answered=True, offered=("a", "b")), 0.3)
    backend.metrics.count(JobResult(answered=True, offered=("a",), retracted=("b",)), 7200)
    backend.queue.put(Job(kind="issue", origin="guid"))
    assert {
        'triage_fixes_offered_total{fix="a"} 2.0',
        'triage_fixes_retracted_total{fix="b"} 1.0',
        'triage_time_to_answer_seconds_bucket{le="0.25"} 0.0',
        'triage_time_to_answer_seconds_bucket{le="3600.0"} 1.0',
        "triage_time_to_answer_seconds_count 2.0",
        "triage_time_to_answer_seconds_sum 7200.3",
        'triage_queue_depth{state="queued"} 1.0',
    } <= set(generate_latest(backend.metrics).decode().splitlines())


def test_live_workers_differ_and_a_restarted_one_is_itself(tmp_path):
    with worker_identity(tmp_path) as first, worker_identity(tmp_path) as second:
        assert first != second
    with worker_identity(tmp_path) as restarted:
        assert restarted == first


def test_a_repeated_job_is_remembered_for_three_days(backend, monkeypatch):
    backend.store.set_note("login", "0")
    backend.repeats.add("1#1")
    assert [backend.repeats.has(issue) for issue in ("1#1", "1#2")] == [True, False]
    later = time.time() + timedelta(days=3, minutes=1).total_seconds()
    monkeypatch.setattr(time, "time", lambda: later)
    assert not backend.repeats.has("1#1")
    backend.repeats.add("1#2")
    assert {note.name for note in backend.database.read(notes.select())} == {"login", "repeated/1#2"}
