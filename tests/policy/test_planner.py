"""Commands that cancel each other, and commands that a person has overruled before they could finish."""

import pytest

from bot.github.errors import GitHubError
from tests.policy.conftest import cases

ACTIVE, FROZEN = "lifecycle/active", "lifecycle/frozen"
KINDS = " ".join(f"k{number}" for number in range(60))

FLIPS = {
    "to another label": ("/lifecycle active\n/lifecycle frozen\n" * 10, [ACTIVE], [FROZEN], 2),
    "back to the same": ("/lifecycle frozen\n/lifecycle active\n" * 10, [ACTIVE], [ACTIVE], 0),
    "many, around another command": (f"/kind bug {KINDS}\n/assign\n/remove-kind {KINDS}", [], ["kind/bug"], 2),
}


@pytest.mark.parametrize(("body", "before", "after", "writes"), cases(FLIPS))
def test_only_the_net_change_of_one_comments_commands_is_written(project, body, before, after, writes):
    for kind in ("bug", *KINDS.split()):
        project.repo.add_label(f"kind/{kind}")
    issue = project.open(labels=before)
    issue.comment(body, by="maintainer")
    *changes, _reaction = project.reconcile(issue)
    assert (issue.labels, len(changes)) == (after, writes)


def test_each_comments_change_is_written_before_its_reaction(project):
    issue = project.open()
    for body in ("/lifecycle frozen", "/remove-lifecycle frozen"):
        issue.comment(body)
    project.reconcile(issue)
    assert [event.kind for event in issue.events] == ["labeled", "unlabeled"]


def close(issue):
    issue.close()


def reopen(issue):
    issue.reopen()


def freeze(issue):
    issue.add_label(FROZEN)


def thaw(issue):
    issue.remove_label(FROZEN)


# A command, the same change by hand, and its opposite.
OPPOSITES = [
    ("/close", close, reopen),
    ("/reopen", reopen, close),
    ("/lifecycle frozen", freeze, thaw),
    ("/remove-lifecycle frozen", thaw, freeze),
]


@pytest.fixture(params=OPPOSITES, ids=lambda row: row[0])
def overruled(request, project, github):
    """An issue on which a person did the opposite some time ago, with the row of `OPPOSITES`."""
    command, do, undo = request.param
    issue = project.open()
    freeze(issue)
    do(issue)
    undo(issue)
    github.clock.advance(minutes=5)
    return issue, command, do, undo


def test_a_command_that_runs_again_leaves_what_a_person_has_undone(project, github, overruled):
    issue, command, _, undo = overruled
    github.faults.fail(r"POST .*/reactions$", 502)
    with pytest.raises(GitHubError):
        project.say(issue, command)
    undo(issue)
    project.reconcile(issue)
    assert (issue.events[-1].actor, issue.comments[0].bot_reactions) == ("maintainer", ["+1"])


def test_a_command_that_runs_late_leaves_what_a_person_has_done_since(project, github, overruled):
    issue, command, do, undo = overruled
    issue.comment(command)
    github.clock.advance(minutes=5)
    do(issue)
    undo(issue)
    project.reconcile(issue)
    assert issue.events[-1].actor == "maintainer"


def test_a_command_that_is_given_again_has_the_last_word(project, github, overruled):
    issue, command, _, undo = overruled
    project.say(issue, command)
    undo(issue)
    project.say(issue, command)
    assert issue.events[-1].actor == github.app.login
