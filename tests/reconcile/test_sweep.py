import pytest

from bot.reconcile.comments import FEW
from bot.reconcile.sweep import OVER_BUDGET, SweepPlanner
from bot.resources import wording
from tests.bot_in_process import target
from tests.reconcile.backlog import waiting_on_maintainers, waiting_on_reporter

STALE = ["lifecycle/stale"]


@pytest.fixture
def repo(github):
    return github.add_repo(files={".github/triage.yml": "sweep: {enabled: true, writes_per_run: 7}"})


def test_the_oldest_go_first_within_the_budget(github, bot, repo):
    issues = [waiting_on_reporter(repo) for _ in range(6)]
    issues[5].created_at = issues[5].created_at.replace(year=2015)  # as an issue transferred in keeps its date
    github.clock.advance(days=91)
    assert bot.reconciler.due(target(repo)) == [6, 1, 2]
    assert not github.writes
    entries = bot.sweep(repo)
    assert [issue.labels for issue in issues] == [STALE, STALE, [], [], [], STALE]
    assert [entry.verdict is OVER_BUDGET for entry in entries] == [False] * 3 + [True] * 3
    assert bot.reservations == [(2, False)] * 3


def test_a_second_sweep_writes_nothing(github, bot, repo):
    issue = waiting_on_reporter(repo)
    github.clock.advance(days=91)
    bot.sweep(repo)
    github.requests.clear()
    bot.sweep(repo)
    assert (issue.labels, github.writes) == (STALE, [])


def test_the_schedule_passes_over_a_repository_that_has_not_enabled_it(github, bot, repo):
    waiting_on_reporter(repo)
    github.clock.advance(days=91)
    repo.push({".github/triage.yml": None})
    assert bot.reconciler.due(target(repo)) == []


def test_a_reply_after_planning_cancels_the_step(github, bot, repo):
    issue = waiting_on_reporter(repo)
    github.clock.advance(days=91)
    assert bot.reconciler.due(target(repo)) == [1]
    issue.comment("It is version 3.")
    assert bot.reconciler.sweep_issue(target(repo), 1).actions == ()


def test_an_issue_deleted_meanwhile_does_not_stop_the_planning(github, bot, repo):
    first, _ = waiting_on_reporter(repo), waiting_on_reporter(repo)
    github.clock.advance(days=91)
    repository = bot.reconciler.repository(target(repo))
    listed = list(repository.tracker.open_issues())
    first.delete()
    entries = SweepPlanner(repository, wording(), github.clock()).entries(listed)
    assert [bool(entry.verdict.actions) for entry in entries] == [False, True]


def test_requests_grow_with_pages_and_due_issues_only(github, bot, repo):
    with github.quietly():
        for _ in range(298):
            waiting_on_maintainers(repo)
        due = [waiting_on_reporter(repo).number for _ in range(2)]
    github.clock.advance(days=91)
    bot.reconciler.repository(target(repo))
    github.requests.clear()
    assert bot.reconciler.due(target(repo)) == due
    issue_pages, comment_pages, collaborator_pages = 3, 9, 1
    assert len(github.requests) == issue_pages + comment_pages + collaborator_pages + len(due)


@pytest.mark.parametrize(("listing", "status"), [("/collaborators$", 404), ("/issues/comments$", 422)])
def test_the_verdicts_are_the_same_without_a_listing(github, bot, repo, listing, status):
    for _ in range(FEW):
        waiting_on_maintainers(repo)
    due = waiting_on_reporter(repo)
    github.clock.advance(days=91)
    fault = github.faults.fail(listing, status)
    assert bot.reconciler.due(target(repo)) == [due.number]
    assert fault.reached.is_set()


def test_a_long_history_is_not_paged_through_for_a_few_issues(github, bot, repo):
    with github.quietly():
        issues = [waiting_on_reporter(repo) for _ in range(FEW + 1)]
        pull_request = repo.open_issue(pull_request=True)
        for _ in range(100 * len(issues)):
            pull_request.comment("/retest")
    github.clock.advance(days=91)
    assert bot.reconciler.due(target(repo)) == [1, 2, 3]
    assert sum(request.path.endswith("/issues/comments") for request in github.requests) == 1
