from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.service.db.database import Database
from bot.service.db.pacing import Pacer
from bot.service.jobs.queue import Job
from tests.service.deployment import THIN_REPORT, wait_until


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


def test_an_eager_writer_gets_the_limits_and_no_more(pacer, clock):
    times = []
    while len(times) < 1100:
        if wait := pacer.reserve(1, 10, urgent=True):
            clock.now += wait
        else:
            times += [clock.now] * 10
    assert (most_within(times, 60), most_within(times, 3600)) == (70, 480)


def test_a_sweep_leaves_room_for_answers(pacer):
    assert pacer.reserve(1, 35, urgent=False) == 0
    assert pacer.reserve(1, 1, urgent=False) > 0
    assert pacer.reserve(1, 35, urgent=True) == 0


def test_a_refusal_takes_no_room_and_other_installations_have_their_own(pacer):
    assert pacer.reserve(1, 69, urgent=True) == 0
    assert pacer.reserve(1, 2, urgent=True) > 0
    assert pacer.reserve(1, 1, urgent=True) == 0
    assert pacer.reserve(2, 70, urgent=True) == 0


def test_a_plan_larger_than_the_limit_goes_alone_rather_than_never(pacer, clock):
    pacer.reserve(1, 1, urgent=True)
    wait = pacer.reserve(1, 100, urgent=True)
    assert wait > 0
    clock.now += wait
    assert pacer.reserve(1, 100, urgent=True) == 0


def test_workers_never_count_the_same_room(backend, clock):
    databases = [Database(backend.config) for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        waits = list(pool.map(lambda database: Pacer(database, clock).reserve(1, 5, urgent=True), databases * 10))
    for database in databases:
        database.engine.dispose()
    assert waits.count(0) == 14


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
    assert deployment.backend.pacer.reserve(repo.installation.id, 35, urgent=False) == 0

    deployment.backend.queue.put(Job(kind="sweep", origin="tonight"))
    serve.wait_for("writes are being paced")
    new = repo.open_issue(body=THIN_REPORT)
    wait_until(lambda: new.labels)
    assert (old.labels, len(new.bot_comments)) == ([], 1)
