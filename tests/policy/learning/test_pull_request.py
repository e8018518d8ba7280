"""`/learn` where the repository wants a pull request."""

import pytest

from bot.github.errors import RateLimited, Transient
from bot.github.files import MAX_ENTRIES
from tests.policy.conftest import said
from tests.policy.learning.drafts import ANSWER, entry_in, learn
from tests.policy.reports import UNKNOWN

GRANT = {"contents": "write", "pull_requests": "write"}


@pytest.fixture
def issue(project):
    """The permissions come after the bot has got its token, as they do for a running bot."""
    project.configure("learn:\n  pull_requests: true")
    issue = project.open()
    project.say(issue, ANSWER, by="maintainer")
    project.repo.installation.permissions.update(GRANT)
    return issue


def test_an_unknown_failure_is_answered_learned_merged_and_then_known(project, repo, issue):
    reply = learn(project, issue, answer=None)
    (pull,) = repo.pulls
    assert pull.issue.url in reply and "```" not in reply
    assert (list(pull.files), pull.base) == ([".github/triage/start-the-parts-1.yaml"], "main")
    assert pull.issue.title == "Add the triage entry start-the-parts-1" and "@" not in pull.issue.body
    assert ANSWER not in "".join(said(project.open(by="stranger")))
    pull.merge()
    following = project.open(UNKNOWN.replace("node1", "node7"), by="stranger")
    assert f"**Fix:** {ANSWER}" in said(following)[0] and following.labels == ["known-fix"]


@pytest.mark.parametrize("lands", [True, False], ids=["landed", "lost"])
@pytest.mark.parametrize(
    "write", ["POST .*/git/refs", "PUT ", "POST .*/pulls", "POST .*/comments$", "POST .*/reactions"]
)
def test_a_crash_after_any_write_leaves_one_pull_request_and_one_reply(project, repo, issue, write, lands):
    command = issue.comment("/learn", by="maintainer")
    project.github.faults.fail(write, lands=lands)
    with pytest.raises(Transient):
        project.bot.reconcile(issue)
    since = project.bot.live_since
    project.lose_database()
    project.bot.live_since = since
    project.reconcile(issue)
    (pull,), (reply,) = repo.pulls, said(issue)
    assert pull.issue.url in reply and len(repo.branches) == len(pull.files) == 1
    assert command.bot_reactions == ["+1"]


def test_a_pull_request_that_lands_late_is_found(project, repo, issue):
    project.github.faults.fail("POST .*/pulls", 422, lands=True, message="Validation Failed")
    reply = learn(project, issue, answer=None)
    assert repo.pulls[0].issue.url in reply


def test_a_rate_limit_postpones_it(project, repo, issue):
    issue.comment("/learn", by="maintainer")
    project.github.faults.rate_limit("POST .*/pulls")
    with pytest.raises(RateLimited):
        project.bot.reconcile(issue)
    assert project.reconcile(issue)[0] == f"propose {repo.pulls[0].head}: open"
    assert repo.pulls[0].issue.url in said(issue)[0]


def test_asking_again_opens_no_second_one(project, repo, issue):
    assert learn(project, issue, answer=None) == learn(project, issue, answer=None)
    repo.pulls[0].issue.close()
    reply = learn(project, issue, answer=None)
    assert "was closed" in reply and entry_in(reply)["fix"] == ANSWER and len(repo.pulls) == 1


@pytest.mark.parametrize("lacking", GRANT)
def test_without_a_permission_the_reply_holds_the_file_and_says_why(project, repo, issue, lacking):
    repo.installation.permissions[lacking] = "read"
    reply = learn(project, issue, answer=None)
    assert f"lacks the permission {lacking}: write." in reply and entry_in(reply)["fix"] == ANSWER
    assert repo.branches == {}


@pytest.mark.parametrize(("write", "status"), [("POST .*/git/refs", 422), ("PUT ", 409), ("POST .*/pulls", 403)])
def test_a_refusal_by_github_falls_back_to_the_file(project, repo, issue, write, status):
    project.github.faults.fail(write, status, message="Repository rule violations found")
    reply = learn(project, issue, answer=None)
    assert "I could not open a pull request" in reply and entry_in(reply)["fix"] == ANSWER and repo.pulls == []


def test_no_pull_request_takes_the_folder_past_its_limit(project, repo, issue):
    repo.push({f".github/triage/{number}.md": "" for number in range(MAX_ENTRIES - 1)})
    assert "may hold no more files" in learn(project, issue, answer=None) and repo.branches == {}


def test_the_permissions_alone_open_nothing(project, repo, issue):
    project.configure("")
    assert entry_in(learn(project, issue, answer=None)) and repo.branches == {}


def test_a_dry_run_only_names_the_branch(project, issue):
    project.configure("dry_run: true\nlearn: {pull_requests: true}")
    issue.comment("/learn", by="maintainer")
    project.github.requests.clear()
    assert project.bot.reconcile(issue).actions[0].startswith("propose triage-bot/learn-1-")
    assert project.github.writes == []
