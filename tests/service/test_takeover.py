"""Who may write for a job, and when a job is taken from its worker. No worker runs here."""

import time

import pytest

from bot.service.db.tables import workers
from bot.service.jobs.state import DatabaseState, NotYet, TakenOver
from bot.service.jobs.watchdog import Watchdog
from tests.service.jobs import issue_job, listed, start

JOB = issue_job()


def last_seen(backend, worker, seconds_ago):
    backend.heartbeats.beat(worker)
    with backend.database.transaction() as connection:
        connection.execute(workers.update().where(workers.c.id == worker).values(seen_at=time.time() - seconds_ago))


@pytest.mark.parametrize("next_worker", [None, "another", "worker"])
def test_a_worker_writes_nothing_more_once_its_job_was_taken_even_if_it_gets_the_job_back(backend, next_worker):
    backend.heartbeats.beat("worker")
    claim = start(backend, JOB)
    state = DatabaseState(backend, JOB, claim)
    state.reserve_writes(1, 2, urgent=True)
    state.confirm_ownership()
    assert backend.claims.revoke(claim)
    if next_worker:
        start(backend, JOB, next_worker)
    with pytest.raises(TakenOver):
        state.confirm_ownership()
    assert not backend.claims.revoke(claim)


def test_a_worker_that_is_close_to_being_taken_for_dead_does_not_write(backend):
    last_seen(backend, "worker", 31)
    with pytest.raises(NotYet, match="heartbeat"):
        DatabaseState(backend, JOB, start(backend, JOB)).confirm_ownership()


@pytest.mark.parametrize(("silent_for", "taken"), [(50, False), (61, True)])
def test_only_a_silent_workers_job_is_taken(backend, silent_for, taken):
    last_seen(backend, "other", silent_for)
    start(backend, JOB, "other")
    Watchdog(backend, "worker").rescue_jobs()
    assert listed(backend, "queued") == [JOB] * taken


def test_a_worker_that_wakes_just_before_the_takeover_keeps_its_job(backend):
    claim = start(backend, JOB, "other")
    is_dead = backend.heartbeats.is_dead("other")
    backend.heartbeats.beat("other")
    assert not backend.claims.revoke(claim, is_dead)


def test_a_worker_never_takes_the_job_that_it_is_running(backend):
    watchdog = Watchdog(backend, "worker")
    last_seen(backend, "worker", 61)
    with watchdog.running(start(backend, JOB)):
        for _ in range(3):
            watchdog.rescue_jobs()
    assert listed(backend, "running") == [JOB]


def test_a_job_that_has_lost_its_thread_is_queued_again(backend):
    watchdog = Watchdog(backend, "worker")
    start(backend, JOB)
    watchdog.rescue_jobs()
    assert listed(backend, "running") == [JOB]
    watchdog.rescue_jobs()
    assert listed(backend, "queued") == [JOB]


def test_after_a_gap_in_its_own_heartbeat_a_worker_gives_the_others_time(backend):
    now = 0
    watchdog = Watchdog(backend, "worker", clock=lambda: now)
    start(backend, JOB, "other")
    taken_at = []
    for now in range(70, 140, 10):
        watchdog.beat()
        watchdog.rescue_jobs()
        taken_at += [now] * len(listed(backend, "queued"))
    assert taken_at == [130]
