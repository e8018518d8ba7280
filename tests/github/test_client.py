import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.github import auth
from bot.github import client as client_module
from bot.github.app import App
from bot.github.client import Client, Connections, PersonalToken
from bot.github.errors import GitHubError, Gone, Invalid, Moved, RateLimited, Refused, Transient
from bot.github.tracker import Tracker
from tests.fake_github import FakeGitHub

COMMENTS = "/repos/example/installer/issues/1/comments"
TEXT = "words from a report"


@pytest.fixture(autouse=True)
def _tokens_are_never_young(monkeypatch):
    """Otherwise each test of a rejected token would wait for it to age."""
    monkeypatch.setattr(auth, "YOUNG_SECONDS", 0)


def mints(github):
    return sum(request.path.endswith("/access_tokens") for request in github.requests)


def suspend(issue):
    issue.repo.installation.suspended = True


def withdraw_permission(issue):
    issue.repo.installation.permissions["issues"] = "read"


FAILED_WRITES = {
    "bad gateway": (lambda issue: issue.github.faults.fail(COMMENTS, 502), Transient, "502"),
    "unavailable": (lambda issue: issue.github.faults.fail(COMMENTS, 503, message="Busy"), Transient, "Busy"),
    "cut off": (lambda issue: issue.github.faults.disconnect(COMMENTS), Transient, "no answer"),
    "a portal's page": (lambda issue: issue.github.faults.fail(COMMENTS, 200), Transient, "not JSON"),
    "renamed": (lambda issue: issue.repo.rename("example/renamed"), Transient, "307"),
    "locked": (lambda issue: issue.lock(), Gone, "locked"),
    "deleted issue": (lambda issue: issue.delete(), Gone, "410"),
    "archived": (lambda issue: issue.repo.archive(), Gone, "archived"),
    "deleted repository": (lambda issue: issue.repo.delete(), Gone, "404"),
    "uninstalled": (lambda issue: issue.repo.installation.uninstall(), Gone, "uninstalled"),
    "suspended": (suspend, Gone, "suspended"),
    "throttled": (lambda issue: issue.github.faults.throttle(COMMENTS), RateLimited, "60 s"),
    "throttled by code": (lambda issue: issue.github.faults.throttle(COMMENTS, by_code=True), RateLimited, "60 s"),
    "throttled with 403": (lambda issue: issue.github.faults.throttle(COMMENTS, status=403), RateLimited, "60 s"),
    "no permission": (withdraw_permission, Refused, "issues=write"),
}


@pytest.mark.parametrize(("mishap", "kind", "words"), FAILED_WRITES.values(), ids=FAILED_WRITES)
def test_a_failed_write_is_sent_once_and_says_what_to_do(github, repo, client, mishap, kind, words):
    issue = repo.open_issue()
    client.get(COMMENTS)
    mishap(issue)
    with pytest.raises(kind, match=words) as caught:
        client.request("POST", COMMENTS, {"body": TEXT})
    assert len(github.writes) == 1
    assert not issue.comments
    assert TEXT not in repr(caught.value)


def test_a_write_that_times_out_is_not_sent_again(github, repo, client, monkeypatch):
    monkeypatch.setattr(client_module, "TIMEOUT", 1)
    issue = repo.open_issue()
    fault = github.faults.hold(COMMENTS, lands=True)
    with pytest.raises(Transient, match="ReadTimeout"):
        client.request("POST", COMMENTS, {"body": TEXT})
    assert fault.reached.wait(10)
    assert len(issue.comments) == 1


def test_a_rejected_body_is_invalid(repo, client):
    repo.open_issue()
    with pytest.raises(Invalid, match=r"Validation Failed \(body: \w+\)"):
        client.request("POST", COMMENTS, {"body": "x" * 70_000})


@pytest.mark.parametrize(
    ("status", "retry_after", "wait"),
    [(403, 900, 900), (429, "7.0", 7), (429, "soon", 60), (403, None, 60), (429, None, 60)],
)
def test_a_secondary_limit_gives_its_wait_without_sleeping(github, client, status, retry_after, wait):
    github.faults.rate_limit(COMMENTS, status=status, retry_after=retry_after)
    with pytest.raises(RateLimited) as caught:
        client.get(COMMENTS)
    assert caught.value.wait == wait


def test_the_primary_limit_waits_for_its_reset(github, repo, app, client):
    github.quota.exhaust(repo.installation, seconds=3000)
    with pytest.raises(RateLimited) as caught:
        client.get(COMMENTS)
    assert 2900 < caught.value.wait <= 3001
    assert app.rate_limit_left == {repo.installation.id: 0}


LIMIT_HEADERS = ("X-RateLimit-Remaining", "X-RateLimit-Limit", "X-RateLimit-Reset")


def test_a_rate_limit_with_a_decimal_point_is_read(github, repo, client):
    github.faults.headers = dict.fromkeys(LIMIT_HEADERS, "4999.0")
    client.get(f"/repos/{repo.name}")
    assert client.requests_left == 4999


@pytest.mark.parametrize("header", ["", "many", "inf"])
def test_a_rate_limit_that_is_no_number_is_a_passing_failure(github, client, header):
    github.faults.headers = dict.fromkeys(LIMIT_HEADERS, header)
    with pytest.raises(Transient, match="header"):
        client.get(COMMENTS)


def test_a_retired_api_version_is_not_taken_for_a_deleted_issue(github, client):
    github.faults.fail("access_tokens", 410, message="This API version is no longer supported")
    with pytest.raises(Refused, match="no longer supported"):
        client.get(COMMENTS)


@pytest.mark.parametrize(("prefix", "version"), [("", "2026-03-10"), ("/api/v3", "2022-11-28")])
def test_enterprise_server_is_asked_for_the_older_api_version(prefix, version):
    with FakeGitHub(prefix) as github:
        App(str(github.app.id), github.app.private_key, github.url).profile()
        assert github.requests[0].headers["X-GitHub-Api-Version"] == version


@pytest.mark.parametrize("error", [RateLimited(5), Moved("example/other", 3), Transient("502")], ids=repr)
def test_errors_survive_the_queue(error):
    restored = pickle.loads(pickle.dumps(error))
    assert (type(restored), str(restored)) == (type(error), str(error))


def test_a_token_is_minted_once_and_again_when_github_rejects_it(github, repo, client):
    issue = repo.open_issue()
    client.get(COMMENTS)
    client.get(COMMENTS)
    assert mints(github) == 1
    github.tokens.expire()
    client.request("POST", COMMENTS, {"body": TEXT})
    assert (mints(github), len(issue.comments)) == (2, 1)


def test_a_young_token_that_is_rejected_is_tried_again_and_not_replaced(github, repo, client, monkeypatch):
    monkeypatch.setattr(auth, "YOUNG_SECONDS", 60)
    github.tokens.lag = 1.5
    issue = repo.open_issue()
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: client.request("POST", COMMENTS, {"body": TEXT}), range(3)))
    assert (mints(github), len(issue.comments)) == (1, 3)


@pytest.mark.parametrize("cause", ["lag", "skew"])
def test_a_401_that_may_pass_is_transient(github, repo, client, cause):
    repo.open_issue()
    setattr(github.tokens, cause, 400)
    with pytest.raises(Transient, match="401"):
        client.get(COMMENTS)
    setattr(github.tokens, cause, 0)
    assert client.get(COMMENTS) == []


def test_an_old_token_is_renewed_before_it_is_rejected(github, repo, client, monkeypatch):
    repo.open_issue()
    client.get(COMMENTS)
    monkeypatch.setattr(auth, "RENEW_AFTER", -1)
    client.get(COMMENTS)
    assert mints(github) == 2
    assert all(request.response.status < 300 for request in github.requests)


def test_a_wrong_personal_token_is_refused_and_not_shown(github, repo):
    with pytest.raises(Refused, match="Bad credentials") as caught:
        Client(Connections(github.url), PersonalToken("ghp_wrong")).get(COMMENTS)
    assert "ghp_wrong" not in str(caught.value)
    assert len(github.requests) == 1


def test_a_server_that_is_down_is_named():
    with FakeGitHub() as github:
        client = Client(Connections(github.url))
    with pytest.raises(GitHubError, match=f"no answer from {github.url}"):
        client.get("/app")


def test_enterprise_server_is_paged_under_its_prefix():
    with FakeGitHub(prefix="/api/v3") as github:
        repo = github.add_repo(labels=[f"area/{number}" for number in range(250)])
        client = App(str(github.app.id), github.app.private_key, github.url).client(repo.installation.id)
        assert len(Tracker(client, repo.name).labels()) == 250
        assert len(github.requests) == 1 + 3


def test_threads_never_get_each_others_answers(github, repo, tracker):
    numbers = [repo.open_issue().number for _ in range(8)] * 25
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert [issue.number for issue in pool.map(tracker.issue, numbers)] == numbers
    finally:
        sys.setswitchinterval(interval)
    assert mints(github) == 1
