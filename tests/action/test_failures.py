"""What `triage-bot action` does when its input is bad or GitHub fails."""

import threading

import pytest

from bot.github import workflow
from bot.reconcile import reconciler
from tests.action.workflow import EXAMPLE, WORKFLOW_LOGIN, workflows_comments

BAD_INPUT = [
    *(
        ({name: ""}, f"{name} is not set")
        for name in ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_REPOSITORY", "GITHUB_TOKEN")
    ),
    ({"GITHUB_REPOSITORY": "installer"}, "OWNER/REPO"),
    ({"GITHUB_API_URL": "nowhere"}, "GITHUB_API_URL"),
    ({"GITHUB_EVENT_PATH": "absent.json"}, "cannot be read"),
    ({"GITHUB_EVENT_PATH": __file__}, "Invalid JSON"),
    ({"TRIAGE_DRY_RUN": "ture"}, "TRIAGE_DRY_RUN"),
]


@pytest.mark.parametrize(("variables", "words"), BAD_INPUT)
def test_bad_input_is_named(github, repo, run, variables, words):
    repo.open_issue(body=EXAMPLE)
    result = run(**variables)
    assert (result.exit_code, github.requests) == (2, [])
    assert words in result.stderr


def test_a_payload_of_the_wrong_shape_is_not_quoted(run):
    result = run("issues", {"issue": {"number": "the reporter's words"}})
    assert result.exit_code == 2
    assert "issue.number" in result.stderr
    assert "reporter" not in result.output


FAILURES = {
    "a read-only token": (lambda github: {"permissions": {"issues": "read"}}, "it needs the permission issues=write"),
    "a wrong token": (lambda github: {"GITHUB_TOKEN": "wrong"}, "Bad credentials"),
    "no such repository": (lambda github: {"GITHUB_REPOSITORY": "example/absent"}, "example/absent does not exist"),
    "an outage": (lambda github: github.faults.fail("/issues/1$", times=9) and {}, "502"),
    "the hourly limit": (lambda github: github.faults.rate_limit("/issues", retry_after=900) and {}, "in 900 s"),
}


@pytest.mark.parametrize(("mishap", "words"), FAILURES.values(), ids=FAILURES)
def test_a_lasting_failure_fails_the_run_and_names_its_cause(github, repo, run, mishap, words):
    issue = repo.open_issue(body=EXAMPLE)
    result = run(**mishap(github))
    assert (result.exit_code, issue.comments) == (1, [])
    assert result.stdout.startswith("::error::")
    assert words in result.stdout


def test_a_bug_is_logged_without_its_message(repo, run, monkeypatch):
    def broken(snapshot, context):
        raise ValueError(snapshot.issue.body)

    monkeypatch.setattr(reconciler, "plan_issue", broken)
    repo.open_issue(body="::add-mask::private words")
    result = run()
    assert result.exit_code == 1
    assert "::error::unexpected ValueError" in result.stdout
    assert "private" not in result.output


@pytest.mark.parametrize("lands", [False, True])
@pytest.mark.parametrize("request_", ["GET .*/contents", "GET .*/issues/1$", "POST .*/comments$", "POST .*/1/labels"])
def test_a_passing_failure_still_gives_one_whole_answer(github, repo, run, request_, lands):
    issue = repo.open_issue(body=EXAMPLE)
    fault = github.faults.fail(request_, lands=lands)
    assert (run().exit_code, len(issue.comments), issue.labels) == (0, 1, ["known-fix"])
    assert fault.reached.is_set()


def land_late(github, issue):
    """Carry out the first request to post a comment, which was answered with an error."""
    failed = next(request for request in github.writes if request.path.endswith("/comments"))
    return issue.comment(failed.json["body"], by=WORKFLOW_LOGIN)


def test_a_comment_that_lands_soon_after_its_error_is_not_posted_again(github, repo, run, monkeypatch):
    monkeypatch.setattr(workflow, "LANDING_SECONDS", 2)
    issue = repo.open_issue(body=EXAMPLE)
    fault = github.faults.fail("POST .*/comments$")
    late = threading.Timer(0.3, land_late, (github, issue))
    threading.Thread(target=lambda: fault.reached.wait(60) and late.start()).start()
    assert run().exit_code == 0
    assert len(issue.comments) == 1
    assert sum(request.path.endswith("/comments") for request in github.writes) == 1


def test_a_comment_that_lands_after_its_retry_is_removed_in_the_same_run(github, repo, run):
    issue = repo.open_issue(body=EXAMPLE)
    github.faults.fail("POST .*/comments$")
    last_write = github.faults.hold("POST .*/1/labels", lands=True)
    threading.Thread(
        target=lambda: last_write.reached.wait(60) and land_late(github, issue) and last_write.release()
    ).start()
    assert "delete comment" in run().stdout
    assert len(workflows_comments(issue)) == 1
