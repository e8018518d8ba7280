"""The workflow of docs/action.md and the steps of action.yml, run one by one against the fake GitHub."""

from tests.action.runner import ACTION, JOB, Runner, expand, is_triggered
from tests.action.workflow import EXAMPLE, latest_event, workflows_comments
from tests.reconcile.backlog import waiting_on_reporter

INSTALL = "Install the packages"


def test_the_workflow_answers_follows_a_reply_closes_and_sweeps(github, repo, tmp_path):
    runner, trap = Runner(repo, tmp_path), tmp_path / "trap"
    repo.push({".github/triage.yml": "sweep: {enabled: true, writes_per_run: 5}"})
    github.clock.advance(days=-100)
    old = waiting_on_reporter(repo)
    github.clock.advance(days=100)

    issue = repo.open_issue(f'"; touch {trap}; $(touch {trap})', EXAMPLE)
    opened = latest_event(github)
    dry = runner.run(*opened, **{"dry-run": "true"})
    assert INSTALL in dry.seconds
    assert "Likely cause: the LDAP CA file" in dry.summary
    assert not github.writes

    assert INSTALL not in runner.run(*opened).seconds
    [answer] = workflows_comments(issue)
    assert "Likely cause: the LDAP CA file" in answer.body
    assert (issue.labels, trap.exists()) == (["known-fix"], False)

    github.requests.clear()
    assert "nothing to write" in runner.run(*opened).log
    assert not github.writes

    issue.comment("That fixed it, thanks!")
    runner.run(*latest_event(github))
    assert '"helped":true' in answer.body

    issue.comment("/close")
    runner.run(*latest_event(github))
    assert (issue.state, workflows_comments(issue)) == ("closed", [answer])

    runner.run("schedule", {"schedule": "17 3 * * *"})
    assert (old.labels, len(workflows_comments(old))) == (["lifecycle/stale"], 1)


def test_no_expression_is_pasted_into_a_script():
    scripts = [step["run"] for step in ACTION["runs"]["steps"] if "run" in step]
    assert scripts
    assert not any("${{" in script for script in scripts)


def test_only_the_last_step_is_given_the_token():
    assert [step for step in ACTION["runs"]["steps"] if "github.token" in str(step)] == ACTION["runs"]["steps"][-1:]


def test_a_comment_on_a_pull_request_starts_no_job(github, repo):
    repo.open_issue(pull_request=True).comment("/close")
    assert not is_triggered(*latest_event(github))


def test_runs_wait_only_for_others_on_the_same_issue():
    events = [{"issue": {"number": 1}}, {"issue": {"number": 1}, "comment": {}}, {"issue": {"number": 2}}, {}]
    first, same, other, sweep = (expand(JOB["concurrency"]["group"], {"github": {"event": each}}) for each in events)
    assert first == same
    assert len({first, other, sweep}) == 3
    assert JOB["concurrency"]["cancel-in-progress"] == "false"
