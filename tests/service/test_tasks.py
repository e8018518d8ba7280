"""What each kind of job queues next. The jobs are run by hand, with no worker."""

import pytest

from bot.github.app import App
from bot.service.jobs.queue import Job
from bot.service.jobs.tasks import Tasks
from tests.service.jobs import start

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


@pytest.fixture
def perform(github, backend):
    tasks = Tasks(App(str(github.app.id), github.app.private_key, github.url), backend)
    return lambda job: tasks.perform(job, start(backend, job))


def test_a_sweep_that_meets_invalid_settings_queues_their_review(repo, backend, perform):
    repo.push({".github/triage.yml": "dry_rum: true"})
    sweep = Job(kind="sweep-installation", origin="tonight", installation_id=repo.installation.id)
    of_repository = sweep.part("sweep-repository", repository_id=repo.id, repository=repo.name)
    backend.queue.put(of_repository)
    perform(of_repository.part("sweep-issue", number=repo.open_issue().number))
    assert sorted(entry.job.kind for entry in backend.queue.entries("queued")) == ["settings", "sweep-repository"]


@pytest.mark.parametrize(("settings", "paused"), [("dry_run: false", [1]), ("dry_run: true", [])])
def test_an_issue_waits_for_valid_settings_unless_the_bot_is_in_a_dry_run(repo, backend, perform, settings, paused):
    repo.push({".github/triage.yml": settings, ".github/triage/pack.yaml": "colour: red"})
    ids = {"installation_id": repo.installation.id, "repository_id": repo.id, "number": repo.open_issue().number}
    perform(Job(kind="issue", origin="guid", repository=repo.name, **ids))
    assert list(backend.paused.of(repo.id)) == paused


@pytest.mark.parametrize("kind", ["settings", "hourly-repository"])
def test_the_dashboard_follows_a_push_and_the_hourly_visit(repo, backend, perform, kind):
    backend.heartbeats.beat("worker")
    repo.push({".github/triage.yml": "dashboard: true"})
    ids = {"installation_id": repo.installation.id, "repository_id": repo.id}
    perform(Job(kind=kind, origin="guid", repository=repo.name, **ids))
    assert [issue.title for issue in repo.issues.values()] == ["Triage dashboard"]
