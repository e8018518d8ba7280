"""Other workflows write under the same login, and some repeat what a user wrote."""

import pytest

from bot.policy.markers import Answer, Notice, mark
from bot.policy.seal import seal
from tests.action.workflow import EXAMPLE, WORKFLOW_LOGIN, workflows_comments
from tests.reconcile.reports import VAGUE

MARKED = mark("Nothing to see here.", Answer())
ECHOES = {
    "a bare marker": MARKED,
    "words before": f"You wrote:\n{seal(MARKED, 1)}",
    "words before, on the same line": f"You wrote: {seal(MARKED, 1)}",
    "words after": f"{seal(MARKED, 1)}\n\nThanks for the report!",
    "words after, on the same line": f"{seal(MARKED, 1)} Thanks!",
    "a copy from another issue": seal(MARKED, 2),
    "a changed marker": seal(MARKED, 1).replace('"blank":false', '"blank":true'),
}


@pytest.mark.parametrize("echo", ECHOES.values(), ids=ECHOES)
def test_another_workflows_comment_is_neither_believed_nor_touched(github, repo, run, echo):
    issue = repo.open_issue(body=EXAMPLE)
    before = issue.comment(echo, by=WORKFLOW_LOGIN)
    run()
    after = issue.comment(echo, by=WORKFLOW_LOGIN)
    assert (run().exit_code, github.writes) == (0, [])
    first, answer, last = issue.comments
    assert (first, first.body, last, last.body) == (before, echo, after, echo)
    assert "Likely cause" in answer.body


def test_a_command_that_another_workflow_repeats_is_not_run(github, repo, run):
    issue = repo.open_issue(body=EXAMPLE)
    run()
    issue.comment("You wrote:\n\n/close\n/bot help", by=WORKFLOW_LOGIN)
    assert (run().exit_code, github.writes) == (0, [])


def test_another_workflows_issue_is_not_taken_for_the_notice(github, repo, run):
    repo.open_issue(body=mark("A user wrote this.", Notice(problems="none")), by=WORKFLOW_LOGIN)
    assert (run("schedule").exit_code, github.writes) == (0, [])


def test_another_workflows_thumbs_up_gives_nobody_a_maintainers_rights(repo, run):
    issue = repo.open_issue(body=EXAMPLE)
    issue.comment("/bot off", by="stranger").react("+1", by=WORKFLOW_LOGIN)
    run()
    assert "Likely cause" in workflows_comments(issue)[0].body


def test_a_maintainers_edit_is_kept_and_the_comment_is_still_ours(repo, run):
    issue = repo.open_issue(body=VAGUE)
    run()
    [answer] = issue.comments
    seal_line, *_, marker = answer.body.split("\n")
    answer.edit(f"{seal_line}\r\nPlease paste the whole log.\r\n\r\n{marker}\r\n", by="maintainer")
    issue.comment(EXAMPLE)
    run()
    assert issue.labels == ["known-fix"]
    assert "Please paste the whole log." in answer.body
    assert marker not in answer.body
