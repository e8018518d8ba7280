import pytest

from bot.github.app import App
from bot.github.closers import closing_pull_requests
from bot.github.errors import RateLimited, Transient
from bot.github.tracker import Tracker
from tests.fake_github.hub import FakeGitHub


def test_only_a_merged_pull_request_of_the_same_repository_counts(github, repo, tracker):
    issues = fixed, by_hand, unmerged, elsewhere, reopened, closed_again, deleted, _ = [
        repo.open_issue() for _ in range(8)
    ]
    close = github.closers.close_by_pull_request
    pull = close(fixed)
    by_hand.close()
    close(unmerged, merged=False)
    close(elsewhere, repo=github.add_repo("other/installer"))
    for issue in (reopened, closed_again):
        close(issue)
        issue.reopen()
    closed_again.close()
    deleted.delete()
    numbers = [issue.number for issue in (*issues, pull)]
    assert closing_pull_requests(tracker, [*numbers, 999]) == {fixed.number: pull.url}


@pytest.mark.parametrize(("count", "requests"), [(0, 0), (100, 1), (101, 2)])
def test_one_request_asks_about_a_hundred_issues(github, repo, tracker, count, requests):
    with github.quietly():
        issues = [repo.open_issue() for _ in range(count)]
        expected = {issue.number: github.closers.close_by_pull_request(issue).url for issue in issues}
    assert closing_pull_requests(tracker, expected) == expected
    assert sum(request.path == "/graphql" for request in github.requests) == requests


@pytest.mark.parametrize("permitted", [True, False])
def test_without_the_permission_no_closer_is_known(github, repo, tracker, permitted):
    repo.private = True
    repo.installation.permissions |= {"pull_requests": "read"} if permitted else {}
    pull = github.closers.close_by_pull_request(repo.open_issue())
    assert closing_pull_requests(tracker, [1]) == ({1: pull.url} if permitted else {})


@pytest.mark.parametrize("status", [403, 404])
def test_a_server_that_refuses_graphql_tells_nothing(github, repo, tracker, status):
    github.closers.close_by_pull_request(repo.open_issue())
    github.faults.fail("/graphql", status, message="No")
    assert closing_pull_requests(tracker, [1]) == {}


def test_a_server_with_another_schema_tells_nothing(github, repo, tracker):
    github.closers.error = {"message": "Field 'closer' doesn't exist", "extensions": {"code": "undefinedField"}}
    assert closing_pull_requests(tracker, [1]) == {}


def test_a_timeout_that_arrives_as_a_success_is_worth_another_try(github, tracker):
    github.closers.error = {"message": "Something went wrong while executing your query."}
    with pytest.raises(Transient):
        closing_pull_requests(tracker, [1])


def test_the_rate_limit_is_noticed_and_is_apart_from_that_of_rest(github, repo, tracker):
    tracker.repository()
    github.closers.quota.exhaust(repo.installation, 600)
    with pytest.raises(RateLimited) as limit:
        closing_pull_requests(tracker, [1])
    assert 500 < limit.value.wait < 602
    assert tracker.client.wait_to_keep(0.5) == 0


def test_enterprise_server_has_its_own_address():
    with FakeGitHub("/api/v3") as github:
        repo = github.add_repo()
        pull = github.closers.close_by_pull_request(repo.open_issue())
        client = App(str(github.app.id), github.app.private_key, github.url).client(repo.installation.id)
        assert closing_pull_requests(Tracker(client, repo.name), [1]) == {1: pull.url}
