"""What `triage-bot action` does on each event."""

import pytest

from tests.action.workflow import EXAMPLE, WORKFLOW_LOGIN, latest_event, workflows_comments, workflows_reactions
from tests.reconcile.backlog import waiting_on_reporter
from tests.reconcile.reports import FAILURE, KNOWLEDGE, VAGUE
from tests.source.installer import FILES, TAG, report

SETTINGS = ".github/triage.yml"


def test_a_report_is_answered_once(github, repo, run):
    issue = repo.open_issue(body=EXAMPLE)
    result = run()
    [answer] = workflows_comments(issue)
    assert "Likely cause: the LDAP CA file" in answer.body
    assert (result.exit_code, issue.labels) == (0, ["known-fix"])
    assert "Issue 1: comment; react eyes; add known-fix" in result.stdout
    assert (run().stdout, github.writes) == ("triage-bot: Issue 1: nothing to write\n", [])


def test_a_run_does_the_work_of_those_that_were_dropped(github, repo, run):
    github.clock.advance(hours=-23)
    issue = repo.open_issue(body=EXAMPLE)
    command = issue.comment("/retitle LDAP logins stop the install", by="maintainer")
    github.clock.advance(hours=23)
    issue.add_label("bug")
    run()
    assert (issue.title, workflows_reactions(command)) == ("LDAP logins stop the install", ["+1"])
    assert len(workflows_comments(issue)) == 1


def test_nothing_old_is_woken_until_someone_asks(github, repo, run):
    github.clock.advance(hours=-25)
    issue = repo.open_issue(body=EXAMPLE)
    issue.comment("/close")
    github.clock.advance(hours=25)
    issue.comment("Any news?")
    assert (run().exit_code, github.writes) == (0, [])
    issue.comment("/retriage")
    run()
    assert (issue.state, len(workflows_comments(issue))) == ("open", 1)


def test_an_old_issue_that_is_transferred_here_is_not_new(github, repo, run):
    github.clock.advance(days=-9)
    issue = github.add_repo("example/other").open_issue(body=EXAMPLE)
    github.clock.advance(days=9)
    issue.transfer(repo)
    assert (run().exit_code, github.writes) == (0, [])


def test_an_answered_issue_is_followed_weeks_later(github, repo, run):
    github.clock.advance(weeks=-6)
    issue = repo.open_issue(body=VAGUE)
    run()  # However late a run is, its own event counts.
    assert issue.labels == ["needs/info"]
    github.clock.advance(weeks=6)
    issue.comment(EXAMPLE)
    run()
    assert issue.labels == ["known-fix"]
    assert "LDAP CA file" in workflows_comments(issue)[0].body


def test_the_answer_gains_its_link_to_the_source_and_keeps_it(github, repo, run):
    repo.refs[TAG] = FILES
    issue = repo.open_issue(body=report(variables="widget_alignmnet_angle=1"))
    run()
    [answer] = workflows_comments(issue)
    assert f"/blob/{TAG}/" in answer.body
    assert "You may mean `widget_alignment_angle`." in answer.body
    assert (run().exit_code, github.writes) == (0, [])


def test_the_answer_stands_when_the_source_cannot_be_had(github, repo, run):
    repo.refs[TAG] = FILES
    github.faults.fail("tarball", times=9)
    issue = repo.open_issue(body=report(variables="widget_alignmnet_angle=1"))
    result = run()
    assert (result.exit_code, len(workflows_comments(issue))) == (0, 1)
    assert "::warning::the installer's source could not be fetched" in result.stdout


IGNORED = {
    "a pull request": lambda repo: repo.open_issue(pull_request=True).comment("/close"),
    "deleted": lambda repo: repo.open_issue(body=VAGUE).delete(),
}


@pytest.mark.parametrize("reason", IGNORED)
def test_an_event_with_nothing_to_do_costs_no_request(github, repo, run, reason):
    IGNORED[reason](repo)
    result = run()
    assert (result.exit_code, github.requests) == (0, [])
    assert reason in result.stdout


def test_a_workflows_own_event_is_ignored(github, repo, run):
    repo.open_issue(body=VAGUE)
    name, payload = latest_event(github)
    assert (run(name, payload | {"sender": {"login": WORKFLOW_LOGIN}}).exit_code, github.requests) == (0, [])


def test_an_unknown_event_gets_a_warning(github, run):
    result = run("release")
    assert (result.exit_code, github.requests) == (0, [])
    assert result.stdout.startswith("::warning::nothing to do on release")


def test_an_issue_that_was_deleted_before_the_run_is_passed_over(github, repo, run):
    issue = repo.open_issue(body=VAGUE)
    event = latest_event(github)
    issue.delete()
    result = run(*event)
    assert result.exit_code == 0
    assert "passed over" in result.stdout


@pytest.mark.parametrize(
    ("event", "settings", "swept"),
    [("schedule", "sweep: {enabled: true}", True), ("schedule", "", False), ("workflow_dispatch", "", True)],
)
def test_a_schedule_sweeps_only_if_the_settings_say_so(github, repo, run, event, settings, swept):
    repo.push({SETTINGS: settings})
    github.clock.advance(days=-100)
    issue = waiting_on_reporter(repo)
    github.clock.advance(days=100)
    assert run(event).exit_code == 0
    assert (issue.labels, len(workflows_comments(issue))) == ((["lifecycle/stale"], 1) if swept else ([], 0))
    assert (run(event).exit_code, github.writes) == (0, [])


def test_a_schedule_counts_the_reactions_to_a_fix(github, repo, run):
    repo.push(KNOWLEDGE)
    issue = repo.open_issue(body=FAILURE)
    run()
    [answer] = workflows_comments(issue)
    answer.react("+1")
    run("schedule")
    assert '"helped":true' in answer.body
    assert (run("schedule").exit_code, github.writes) == (0, [])


def test_a_schedule_opens_one_dashboard_and_keeps_it_up_to_date(github, repo, run):
    github.clock.advance(days=-2)
    repo.push({SETTINGS: "dashboard: true"})
    repo.open_issue("The first report", EXAMPLE)
    assert "The first report" in run("schedule", TRIAGE_DRY_RUN="true").summary
    assert run("schedule").exit_code == 0
    assert (run("schedule").exit_code, github.writes) == (0, [])
    repo.open_issue("The second report", EXAMPLE)
    run("workflow_dispatch")
    [dashboard] = [each for each in repo.issues.values() if each.author == WORKFLOW_LOGIN]
    assert "The second report" in dashboard.body
    assert (run("schedule").exit_code, github.writes) == (0, [])


def test_invalid_settings_fail_the_run_and_open_one_notice_until_they_are_corrected(github, repo, run):
    repo.push({SETTINGS: "swep: {}"})
    issue = repo.open_issue(body=EXAMPLE)
    event = latest_event(github)
    for result in run(*event), run(*event), run("schedule"):
        assert result.exit_code == 1
        assert "::error::invalid settings" in result.stdout
    [notice] = [each for each in repo.issues.values() if each.author == WORKFLOW_LOGIN]
    assert not issue.comments
    repo.push({SETTINGS: ""})
    assert (run("schedule").exit_code, notice.state) == (0, "closed")
    assert (run(*event).exit_code, len(issue.comments)) == (0, 1)


@pytest.mark.parametrize(
    ("permissions", "words"),
    [
        ({"contents": "write", "pull-requests": "write", "issues": "write"}, "/pull/"),
        ({"contents": "read", "issues": "write"}, "Resource not accessible"),
    ],
)
def test_learn_opens_a_pull_request_if_the_token_may(repo, run, permissions, words):
    repo.push({SETTINGS: "learn: {pull_requests: true}"})
    issue = repo.open_issue(body=FAILURE)
    issue.comment("/learn\nRun `widgetctl align` on each node, then run the playbook again.", by="maintainer")
    assert run(permissions=permissions).exit_code == 0
    assert words in workflows_comments(issue)[0].body
