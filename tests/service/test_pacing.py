import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy.exc import SQLAlchemyError

from bot.service.db import database as database_module
from bot.service.db.database import Database
from bot.service.db.pacing import Pacer
from bot.service.jobs.queue import Job
from bot.service.jobs.state import DatabaseState, NotYet
from tests.service.deployment import THIN_REPORT, wait_until
from tests.service.jobs import issue_job, start


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def pacer(backend, clock):
    return Pacer(backend.database, clock)


def most_within(times, seconds):
    return max(sum(start <= at < start + seconds for at in times) for start in set(times))


def take(pacer, count, installation_id=1, *, urgent=True):
    """Reserve writes for an issue that has had none, and return how many were granted."""
    return pacer.reserve(installation_id, str(uuid.uuid4()), count, urgent=urgent).writes


@pytest.mark.parametrize(("issues", "limits"), [(1000, (70, 480)), (1, (50, 120))])
def test_an_eager_writer_gets_the_limits_and_no_more(pacer, clock, issues, limits):
    times = []
    while len(times) < 1100:
        room = pacer.reserve(1, f"#{len(times) % issues}", 10, urgent=True)
        times += [clock.now] * room.writes
        clock.now += room.wait
    assert (most_within(times, 60), most_within(times, 3600)) == limits


def test_a_sweep_leaves_room_for_answers(pacer):
    assert [take(pacer, 35, urgent=False), take(pacer, 1, urgent=False), take(pacer, 35)] == [35, 0, 35]


def test_a_short_plan_gets_all_its_room_or_none_and_other_installations_have_their_own(pacer):
    assert [take(pacer, count) for count in (40, 29, 2, 1)] == [40, 29, 0, 1]
    assert take(pacer, 40, installation_id=2) == 40


def test_a_long_plan_goes_in_parts_and_leaves_room_for_other_issues(backend, pacer, clock):
    backend.pacer, job = pacer, issue_job()
    claim, times = start(backend, job), []
    while len(times) < 206:
        backend.heartbeats.beat(claim.worker_id)
        state = DatabaseState(backend, job, claim)
        try:
            state.reserve_writes(1, 206 - len(times), urgent=True)
            while len(times) < 206:
                state.confirm_ownership()
                times.append(clock.now)
        except NotYet as refusal:
            assert take(pacer, 3) == 3
            clock.now += refusal.wait
    assert most_within(times, 60) == 50 and most_within(times, 3600) <= 120


def test_a_long_plan_does_not_wait_for_an_empty_window(pacer):
    assert [take(pacer, count) for count in (30, 30, 200)] == [30, 30, 10]


def test_workers_never_count_the_same_room(backend, clock):
    databases = [Database(backend.config) for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        granted = list(pool.map(lambda database: take(Pacer(database, clock), 5), databases * 10))
    for database in databases:
        database.engine.dispose()
    assert sum(granted) == 70


@pytest.mark.parametrize("backend", ["postgres"], indirect=True)
def test_a_worker_frozen_while_it_holds_the_installations_lock_blocks_nobody_for_long(backend, monkeypatch):
    monkeypatch.setattr(database_module, "IDLE_TRANSACTION_SECONDS", 1)
    has_the_lock, thawed = threading.Event(), threading.Event()

    def freeze():
        has_the_lock.set()
        thawed.wait(60)
        return time.time()

    frozen = Database(backend.config)
    with ThreadPoolExecutor(1) as pool:
        its_reservation = pool.submit(take, Pacer(frozen, clock=freeze), 3)
        assert has_the_lock.wait(60)
        assert take(backend.pacer, 3) == 3
        thawed.set()
        assert isinstance(its_reservation.exception(), SQLAlchemyError)
    frozen.engine.dispose()


def test_a_hold_is_never_shortened(pacer, clock):
    pacer.hold(1, 100)
    pacer.hold(1, 10)
    assert (pacer.held_for(1), pacer.held_for(2)) == (100, 0)
    clock.now += 101
    assert pacer.held_for(1) == 0


def test_an_answer_overtakes_a_sweep_that_has_used_its_share(github, deployment):
    repo = github.add_repo(files={".github/triage.yml": "sweep: {enabled: true, close_unanswered: true}"})
    github.clock.advance(days=-100)
    with github.quietly():
        old = repo.open_issue(body=THIN_REPORT)
    github.clock.advance(days=100)
    serve = deployment.start("serve", TRIAGE_PACE_WRITES="true")
    assert take(deployment.backend.pacer, 35, repo.installation.id, urgent=False) == 35

    deployment.backend.queue.put(Job(kind="sweep", origin="tonight"))
    serve.wait_for("writes are being paced")
    new = repo.open_issue(body=THIN_REPORT)
    wait_until(lambda: new.labels)
    assert (old.labels, len(new.bot_comments)) == ([], 1)
