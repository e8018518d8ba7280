"""One real `serve` meets everything that can go wrong at GitHub. Each test has its own installation."""

import itertools
import math
import time

import pytest
import requests

from tests.fake_github import FakeGitHub
from tests.service.deployment import THIN_REPORT, Deployment, wait_until

owners = (f"owner{number}" for number in itertools.count())


@pytest.fixture(scope="module")
def github():
    with FakeGitHub() as fake:
        yield fake


@pytest.fixture(scope="module")
def served(github, tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("faults"), github.env | {"TRIAGE_TAKEOVER_SECONDS": "12"}) as deployment:
        github.webhooks.url = deployment.webhook_url
        deployment.start("serve")
        yield deployment


@pytest.fixture
def repo(github, served):
    yield github.add_repo(f"{next(owners)}/installer")
    github.faults.clear()


def comments_of(repo):
    return f"POST /repos/{repo.name}/issues/\\d+/comments$"


def assert_answered_once(issue):
    assert len(issue.bot_comments) == 1
    assert issue.labels == ["needs/info"]


def test_a_report_is_answered_and_its_label_clears_when_the_reporter_replies(github, served, repo):
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert_answered_once(issue)
    asked = issue.bot_comments[0].body

    issue.comment('```\nTASK [setup : Copy the file] ****\nfatal: [host1]: FAILED! => {"msg": "odd trouble"}\n```')
    served.settle(github)
    assert issue.labels == []
    assert len(issue.bot_comments) == 1 and issue.bot_comments[0].body != asked


def test_our_own_events_and_a_repeated_delivery_cost_no_request(github, served, repo):
    first = len(github.webhooks.deliveries)
    repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    opened, *ours = github.webhooks.deliveries[first:]
    assert opened.status == 202
    assert {delivery.status for delivery in ours} == {200}

    github.requests.clear()
    for delivery in (opened, *ours):
        github.webhooks.redeliver(delivery)
    served.settle(github)
    assert [request for request in github.requests if request.path.startswith("/repos")] == []


def test_settings_apply_from_the_push_that_changes_them(github, served, repo):
    before = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    repo.push({".github/triage.yml": "dry_run: true"})
    during = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    time.sleep(1)  # GitHub dates to the second
    repo.push({".github/triage.yml": None})
    after = repo.open_issue(body=THIN_REPORT)
    during.add_label("bug")
    served.settle(github)
    assert [len(issue.bot_comments) for issue in (before, during, after)] == [1, 0, 1]


def test_an_issue_opened_while_the_settings_were_invalid_is_answered_once_they_are_corrected(github, served, repo):
    repo.push({".github/triage.yml": "dry_rum: true"})
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    time.sleep(1)  # GitHub dates to the second, and the issue must not count as old
    issue.add_label("bug")
    issue.remove_label("bug")
    repo.push({".github/triage.yml": "dry_rum: false"})
    served.settle(github)
    assert issue.bot_comments == []
    repo.push({".github/triage.yml": None})
    served.settle(github)
    assert_answered_once(issue)
    assert served.backend.paused.of(repo.id) == {}


FAULTS = {
    "502 after the write landed": lambda faults, write: faults.fail(write, 502, lands=True),
    "502 before it landed": lambda faults, write: faults.fail(write, 502),
    "no reply after it landed": lambda faults, write: faults.disconnect(write, lands=True),
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_failed_write_ends_in_one_answer(github, served, repo, fault):
    injected = fault(github.faults, comments_of(repo))
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert injected.reached.is_set()
    assert_answered_once(issue)


def test_a_comment_that_lands_after_its_retry_is_removed(github, served, repo):
    late = github.faults.land_late(comments_of(repo))
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    answer = issue.bot_comments
    with github.lock:
        late.release()
        assert len(issue.bot_comments) == 2
    served.settle(github)
    assert issue.bot_comments == answer


def test_a_label_that_lands_after_it_has_become_wrong_is_removed(github, served, repo):
    late = github.faults.land_late(f"POST /repos/{repo.name}/issues/1/labels$")
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    issue.comment('```\nTASK [setup : Copy the file] ****\nfatal: [host1]: FAILED! => {"msg": "odd trouble"}\n```')
    served.settle(github)
    with github.lock:
        late.release()
        assert issue.labels == ["needs/info"]
    served.settle(github)
    assert issue.labels == []


def test_a_write_that_lands_and_times_out_ends_in_one_answer(github, served, repo):
    github.faults.hold(comments_of(repo), lands=True)
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert_answered_once(issue)


def test_an_expired_token_is_replaced(github, served, repo):
    repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    github.tokens.expire()
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert_answered_once(issue)


def test_an_issue_that_githubs_replicas_do_not_know_yet_is_answered(github, served, repo):
    lag = github.faults.replica_lag(repo, seconds=2)
    issue = repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert lag.reached.is_set()
    assert_answered_once(issue)


def test_an_issue_is_answered_once_a_wrong_clock_is_corrected(github, served, repo, monkeypatch):
    with monkeypatch.context() as wrong_clock:
        wrong_clock.setattr(github.tokens, "skew", 400)
        issue = repo.open_issue(body=THIN_REPORT)
        wait_until(lambda: served.metric("triage_stalled", reason="failing"))
        ready = requests.get(f"{served.url}/readyz")
        assert (ready.status_code, ready.json()["status"]) == (200, "stalled")
        assert any("401" in entry.error for entry in served.backend.queue.entries("delayed"))
    served.settle(github)
    assert_answered_once(issue)
    assert requests.get(f"{served.url}/readyz").json()["status"] == "ok"


LIMITS = {
    "403": lambda github, repo, seconds: github.faults.rate_limit(comments_of(repo), status=403, retry_after=seconds),
    "429": lambda github, repo, seconds: github.faults.rate_limit(comments_of(repo), status=429, retry_after=seconds),
    "hourly quota": lambda github, repo, seconds: github.quota.exhaust(repo.installation, seconds),
}


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
def test_a_rate_limit_is_waited_out(github, served, repo, limit):
    started = time.monotonic()
    limit(github, repo, 2)
    issue = repo.open_issue(body=THIN_REPORT)
    wait_until(lambda: issue.bot_comments)
    assert time.monotonic() - started >= 2
    served.settle(github)
    assert_answered_once(issue)


CHANGES = {
    "issue deleted": lambda issue: issue.delete(),
    "issue locked": lambda issue: issue.lock(),
    "repository archived": lambda issue: issue.repo.archive(),
    "repository deleted": lambda issue: issue.repo.delete(),
    "App uninstalled": lambda issue: issue.repo.installation.uninstall(),
}


def changed_in_mid_job(github, served, repo, change):
    """Catch the worker as it is about to comment, and change things under it."""
    write = github.faults.hold(comments_of(repo))
    issue = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)
    result = change(issue)
    write.release()
    served.settle(github)
    assert served.backend.queue.entries("parked") == []
    return issue, result


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_job_whose_issue_is_out_of_reach_is_dropped(github, served, repo, change):
    issue, _ = changed_in_mid_job(github, served, repo, change)
    assert (issue.bot_comments, issue.labels) == ([], [])


def test_a_renamed_repository_is_followed(github, served, repo):
    issue, _ = changed_in_mid_job(github, served, repo, lambda _: repo.rename(f"{repo.owner}/renamed"))
    assert_answered_once(issue)


def test_a_repository_transferred_to_another_installation_is_followed(github, served, repo):
    neighbour = github.add_repo(f"{next(owners)}/other")

    def transfer(_):
        repo.installation = neighbour.installation
        repo.rename(f"{neighbour.owner}/installer")

    issue, _ = changed_in_mid_job(github, served, repo, transfer)
    assert_answered_once(issue)


def test_a_transferred_issue_is_answered_in_its_new_home(github, served, repo):
    home = github.add_repo(f"{repo.owner}/home")
    home.open_issue(body=THIN_REPORT)
    served.settle(github)
    issue, moved = changed_in_mid_job(github, served, repo, lambda issue: issue.transfer(home))
    assert issue.bot_comments == []
    assert_answered_once(moved)


def test_a_job_that_keeps_failing_is_parked_and_can_be_retried(github, served, repo):
    refusal = github.faults.fail(
        f"POST /repos/{repo.name}/issues/1/comments$", 422, message="Validation Failed", times=math.inf
    )
    failing, other = repo.open_issue(body=THIN_REPORT), repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert_answered_once(other)
    assert served.metric("triage_queue_depth", state="parked") == 1
    [line] = served.run("jobs").stdout.splitlines()
    assert line.startswith("parked") and f"{repo.name}#1" in line and "Validation Failed" in line

    refusal.release()
    assert served.run("jobs", "retry", line.split()[1]).returncode == 0
    served.settle(github)
    assert_answered_once(failing)
    assert served.metric("triage_queue_depth", state="parked") == 0


def test_metrics_count_answers_and_show_the_rate_limit(github, served, repo):
    before = served.metric("triage_time_to_answer_seconds_count")
    repo.open_issue(body=THIN_REPORT)
    served.settle(github)
    assert served.metric("triage_time_to_answer_seconds_count") == before + 1
    assert served.metric("triage_workers") == 1
    left = wait_until(lambda: served.metric("triage_rate_limit_remaining", installation=str(repo.installation.id)))
    assert 4900 < left < 5000


def test_logs_carry_the_delivery_id_and_nothing_keeps_the_report(github, served, repo):
    first = len(github.webhooks.deliveries)
    github.faults.fail(comments_of(repo), 502)
    issue = repo.open_issue("Quokka trouble", "The quokka run fails.\n\n[all:vars]\nansible_become_pass=Wombat-77-Tea")
    served.settle(github)
    assert "ansible_become_pass" in issue.bot_comments[0].body

    [serve] = served.processes
    ours = [line for line in serve.log if line.get("delivery") == github.webhooks.deliveries[first].guid]
    assert {"queued", "failed,", "reconciled"} <= {line["message"].split()[0] for line in ours}
    kept = b"".join(path.read_bytes() for path in served.folder.rglob("*") if path.is_file()).lower()
    assert b"quokka" not in kept and b"wombat" not in kept
