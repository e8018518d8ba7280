"""The backfill and forgetting: a real `serve` on each database, and single jobs where their order matters."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.github.app import App
from bot.github.errors import Transient
from bot.policy.history import PastFailure
from bot.report.signature import signature_of
from bot.service.jobs.claims import Claim
from bot.service.jobs.queue import Job
from bot.service.jobs.tasks import Tasks
from tests.policy.reports import UNKNOWN
from tests.service.deployment import wait_until

LISTING = r"GET /repos/example/installer/issues(\?|$)"


def with_past(github, name="example/installer", *, others=0, **more):
    """A repository whose first issue is solved, with some later ones that show no failure."""
    repo = github.add_repo(name, **more)
    with github.quietly():
        repo.open_issue(body=UNKNOWN).close()
        for _ in range(others):
            repo.open_issue("Thanks")
    return repo


def remembered(backend, repo):
    return [past.number for past in backend.histories.of(0, repo.id).failures()]


def pages_read(github):
    return [request.query.get("page", "1") for request in github.requests if request.path.endswith("/issues")]


@pytest.mark.parametrize("database", ["deployment", "cluster"])
def test_from_installation_to_removal(github, request, database):
    served = request.getfixturevalue(database)
    github.app.events.append("repository")
    before = with_past(github, "early/installer", others=100)  # as after a lost database: no event tells of it
    served.start("serve")
    served.settle(github)
    installed, added = with_past(github), with_past(github, "early/added", installed=False)
    installed.installation.announce()
    before.installation.select(added=[added])
    served.settle(github)
    assert github.writes == []

    issues = [repo.open_issue(body=UNKNOWN) for repo in (before, installed, added)]
    served.settle(github)
    for issue in issues:
        [comment] = issue.bot_comments
        assert f"- [#1]({issue.repo.url}/issues/1), closed as completed\n\n" in comment.body

    installed.issues[1].delete()
    added.issues[1].transfer(installed)
    served.settle(github)
    assert [remembered(served.backend, repo) for repo in (before, installed, added)] == [[102, 1], [3, 2], [2]]

    before.installation.select(removed=[added])
    served.settle(github)
    assert [remembered(served.backend, repo) for repo in (before, added)] == [[102, 1], []]
    installed.installation.uninstall()
    before.delete()
    served.settle(github)
    assert served.backend.histories.installations() == set()
    assert [remembered(served.backend, repo) for repo in (before, installed)] == [[], []]


def test_a_backfill_outlives_its_worker_and_a_suspension_starts_it_again(github, deployment):
    repo = with_past(github, others=100)
    first_page = github.faults.hold(LISTING, lands=True)
    deployment.launch("web").wait_for("Listening on")
    worker = deployment.start("worker")
    assert first_page.reached.wait(60)
    second_page = github.faults.hold(LISTING)
    first_page.release()
    assert second_page.reached.wait(60)
    worker.kill_all()
    second_page.release()
    deployment.start("worker")
    wait_until(lambda: remembered(deployment.backend, repo))
    deployment.settle(github)
    assert pages_read(github) == ["1", "2", "2"]

    with github.quietly():
        repo.issues[1].delete()
        unheard = repo.open_issue(body=UNKNOWN)
    repo.installation.announce("unsuspend")
    deployment.settle(github)
    assert remembered(deployment.backend, repo) == [unheard.number]


class Jobs:
    """Runs jobs one by one in this process, without waiting out their delays."""

    def __init__(self, github, backend, monkeypatch):
        self.waiting = []
        monkeypatch.setattr(backend.queue, "put", lambda job, delay=0: self.waiting.append((job, delay)))
        self._tasks = Tasks(App(str(github.app.id), github.app.private_key, github.url), backend)

    def perform(self, job):
        self._tasks.perform(job, Claim(job.id, "worker", "token"))

    def review(self):
        self.perform(Job(kind="history", origin="review"))
        return self

    def run(self, limit=20):
        for _ in range(limit):
            if self.waiting:
                self.perform(self.waiting[0][0])
                del self.waiting[0]


@pytest.fixture
def jobs(github, backend, monkeypatch):
    return Jobs(github, backend, monkeypatch)


def test_a_backfill_reads_each_page_once_and_no_single_issue(github, backend, jobs):
    repo = with_past(github, others=200)
    jobs.review().run(limit=2)
    github.faults.fail(LISTING)
    with pytest.raises(Transient):
        jobs.run()
    jobs.run()
    jobs.review().run()
    assert (remembered(backend, repo), pages_read(github)) == ([1], ["1", "2", "2", "3"])
    assert [request for request in github.requests if "/issues/" in request.path] == []


def test_a_backfill_leaves_half_the_rate_limit_for_answers(github, backend, jobs, monkeypatch):
    repo = with_past(github, others=900)
    github.quota.limit = 40
    jobs.review().run()
    [(_, delay)] = jobs.waiting
    assert 3000 < delay <= 3600
    assert github.requests[-1].response.headers["X-RateLimit-Remaining"] == 20

    github.quota.limit = 5000
    monkeypatch.setattr("bot.github.client.time", SimpleNamespace(time=lambda: time.time() + delay))
    jobs.run()
    assert remembered(backend, repo) == [1]


def test_a_backfill_waits_for_valid_settings(github, backend, jobs):
    repo = with_past(github, files={".github/triage.yml": "dry_run: true\nnonesuch: 1"})
    jobs.review().run()
    assert pages_read(github) == []
    repo.push({".github/triage.yml": "dry_run: true"})
    backend.store.files_changed(repo.installation.id, repo.id)
    place = {"installation_id": repo.installation.id, "repository_id": repo.id, "repository": repo.name}
    jobs.perform(Job(kind="settings", origin="push", **place))
    jobs.run()
    assert remembered(backend, repo) == [1]


def test_the_daily_review_forgets_what_left_unannounced_and_keeps_what_is_suspended(github, backend, jobs):
    repos = [with_past(github, name) for name in ("a/kept", "a/deleted", "b/uninstalled", "c/suspended")]
    jobs.review().run()
    repos[1].delete()
    repos[2].installation.uninstall()
    repos[3].installation.suspended = True
    jobs.review().run()
    assert [remembered(backend, repo) for repo in repos] == [[1], [], [], [1]]


MEANWHILE = {
    "the issue was deleted": lambda backend, history, _: history.forget(1),
    "the repository was removed": lambda backend, history, _: backend.store.forget_repositories([2]),
    "reconciling found it solved": lambda backend, history, solved: history.record(1, solved),
}


@pytest.mark.parametrize("meanwhile", MEANWHILE.values(), ids=MEANWHILE)
def test_a_page_does_not_undo_what_happened_while_it_was_read(backend, meanwhile):
    history, listed = backend.histories.of(1, 2), PastFailure(1, signature_of("Fit it", "it is bent"), solved=False)
    history.open()
    cursor = history.cursor()
    meanwhile(backend, history, replace(listed, solved=True))
    history.add_page(cursor, [listed], None)
    assert listed not in history.failures()
