from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.github.app import App
from bot.github.errors import RateLimited
from bot.service.backend import Backend
from bot.service.config import Config
from bot.service.jobs import redelivery
from bot.service.jobs.queue import Job
from tests.service.jobs import change, listed


@pytest.fixture
def backend(tmp_path):
    backend = Backend(Config.model_validate({"TRIAGE_DATA_DIR": tmp_path}))
    backend.database.migrate()
    return backend


@pytest.fixture
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr(redelivery, "time", SimpleNamespace(sleep=pauses.append))
    return pauses


@pytest.fixture
def run(github, backend, pauses):
    """Finds the missed deliveries, runs the jobs that this queues, and returns what GitHub delivered again."""
    app = App(str(github.app.id), github.app.private_key, github.url)

    def run(*stored):
        for guid in stored:
            backend.queue.put(Job(kind="issue", origin=guid))
        before = len(github.webhooks.deliveries)
        redelivery.find_missed(app, backend.store, backend.queue)
        for job in listed(backend, "queued") + listed(backend, "delayed"):
            if job.kind == "redeliver-one":
                redelivery.redeliver(app, job.delivery_id)
                change(backend, job, status="SUCCESS")
        return [delivery.guid for delivery in github.webhooks.deliveries[before:]]

    return run


CASES = {
    "we were down": ([0], False, True),
    "we could not store it, twice": ([503, 503], False, True),
    "the secret was wrong": ([401], False, True),
    "acknowledged, then lost with the database": ([202], False, True),
    "acknowledged and kept": ([202], True, False),
    "stored, but our answer was lost": ([0], True, False),
    "nothing to do, on the second try": ([502, 200], False, False),
    "malformed": ([400], False, False),
}


@pytest.mark.parametrize(("statuses", "stored", "redelivered"), CASES.values(), ids=CASES)
def test_what_is_redelivered(github, repo, run, statuses, stored, redelivered):
    repo.open_issue()
    delivery = github.webhooks.deliveries.pop()
    github.webhooks.deliveries += [replace(delivery, id=github.next_id(), status=status) for status in statuses]
    assert run(*[delivery.guid] * stored) == [delivery.guid] * redelivered


def test_each_run_starts_where_the_last_ended_and_none_goes_past_three_days(github, repo, run):
    for hours_ago in (80, 5):
        github.clock.advance(hours=-hours_ago)
        repo.open_issue()
        github.clock.advance(hours=hours_ago)
        github.webhooks.deliveries[-1].status = 0
    assert run() == [github.webhooks.deliveries[1].guid]
    assert run() == []


def test_one_refusal_does_not_stop_the_rest(github, repo, run):
    for _ in range(2):
        repo.open_issue()
        github.webhooks.deliveries[-1].status = 0
    github.faults.fail("POST .*/attempts", 422, message="Too old")
    assert len(run()) == 1


def test_requests_are_a_second_apart_and_a_rate_limit_repeats_none(github, repo, run, pauses):
    for _ in range(3):
        repo.open_issue()
        github.webhooks.deliveries[-1].status = 0
    github.faults.rate_limit(f"POST .*/{github.webhooks.deliveries[1].id}/attempts")
    with pytest.raises(RateLimited):
        run()
    run()
    guids = [delivery.guid for delivery in github.webhooks.deliveries]
    assert (sorted(guids[3:]), pauses) == (sorted(guids[:3]), [1, 1, 1])
