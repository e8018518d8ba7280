"""Links to earlier issues with the same failure, through the fake GitHub and on each database."""

import re

import pytest
import sqlalchemy as sa

from bot.github.errors import Gone
from bot.policy.triage.related import COMMON
from bot.service.db.tables import failures
from tests.policy.conftest import Project, cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWLEDGE, KNOWN, PASSWORD, SECRET, UNKNOWN, VERSIONS, failure

OTHER = VERSIONS + failure("the flange is loose")


@pytest.fixture
def project(github, repo, backend):
    repo.push(KNOWLEDGE | {".github/triage.yml": "pack: ansible"})
    project = Project(github, repo)
    project.bot.histories = backend.histories
    return project


def past(project, body=UNKNOWN, closed=None, by="maintainer", **more):
    issue = project.open(body, **more)
    if closed:
        issue.close(closed, by)
        project.reconcile(issue)
    return issue


def links(issue):
    """Each linked number, and whether it is shown as solved."""
    found = re.findall(r"^- \[#(\d+)\]\(\S+/issues/\1\)(, closed as completed)?$", "\n".join(said(issue)), re.MULTILINE)
    return [(int(number), bool(solved)) for number, solved in found]


def test_one_earlier_issue_is_worth_a_comment_that_leaves_no_note_in_its_thread(project):
    project.github.web_url = "https://github.com"  # only the pages' addresses: the API stays where it is
    earlier = past(project, VERSIONS + failure("sprocket 7 on db1.corp.example is bent"), "completed")
    issue = project.open(VERSIONS + failure("sprocket 12 on 192.0.2.9 is bent"), by="stranger")
    [text] = said(issue)
    assert text.startswith(
        "**Seen before:** an earlier issue shows the same error, though the cause may differ.\n"
        "- [#1](https://redirect.github.com/example/installer/issues/1), closed as completed\n\n"
    )
    assert "duplicate" not in text.lower()
    assert (issue.state, issue.labels, said(earlier)) == ("open", [], [])


def test_three_are_linked_solved_first_and_then_newest_first(project):
    for closed in ("completed", None, "completed", None, "not_planned"):
        past(project, closed=closed)
    assert links(project.open()) == [(3, True), (1, True), (5, False)]


CLOSINGS = {
    "by a maintainer": ("completed", "maintainer", [], "", True),
    "by its reporter": ("completed", "reporter", [], "", True),
    "before GitHub had reasons": (None, "maintainer", [], "", True),
    "by Prow on a person's word": ("completed", "prow[bot]", [], "prow: true", True),
    "as not planned": ("not_planned", "maintainer", [], "", False),
    "as a duplicate": ("duplicate", "maintainer", [], "", False),
    "by a stale bot": ("completed", "stale[bot]", [], "", False),
    "by a sweep on a user's account": ("completed", "ci-robot", ["lifecycle/rotten"], "", False),
}


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("reason", "by", "labels", "settings", "solved"), cases(CLOSINGS))
def test_which_closing_counts_as_solved(project, reason, by, labels, settings, solved):
    project.configure(settings)
    project.repo.open_issue(body=UNKNOWN, labels=labels).close(reason, by)
    project.bot.backfill(project.repo)
    assert links(project.open()) == [(1, solved)]


def test_a_closing_or_reopening_by_command_is_recorded_with_no_further_job(project):
    earlier = past(project)
    for command, solved in (("/close", True), ("/reopen", False)):
        earlier.comment(command, by="maintainer")
        project.bot.reconcile(earlier)
        assert (1, solved) in links(project.open())


def test_edits_and_replies_change_what_an_issue_is_remembered_for(project):
    edited, emptied, completed = past(project), past(project), past(project, INCOMPLETE)
    project.edit(edited, OTHER)
    project.edit(emptied, "Never mind.")
    project.say(completed, UNKNOWN)
    assert (links(project.open()), links(project.open(OTHER))) == ([(3, False)], [(1, False)])


SILENT = {
    "another message": (OTHER, UNKNOWN, {}),
    "another task": (UNKNOWN.replace("Start the parts", "Stop the parts"), UNKNOWN, {}),
    "a generic message": (VERSIONS + failure("non-zero return code"),) * 2 + ({},),
    "a likely fix": (KNOWN, KNOWN, {}),
    "no failure": (INCOMPLETE, INCOMPLETE, {}),
    "a maintainer's own issue": (UNKNOWN, UNKNOWN, {"by": "maintainer"}),
}


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("earlier", "body", "how"), cases(SILENT))
def test_when_nothing_is_linked(project, earlier, body, how):
    past(project, earlier, "completed")
    assert "#1" not in "".join(said(project.open(body, **how)))


def test_never_a_pull_request_another_repository_or_a_later_issue(project):
    project.reconcile(project.github.add_repo("example/other").open_issue(body=UNKNOWN))
    past(project, pull_request=True)
    issue = project.open()
    assert links(past(project, closed="completed")) == [(issue.number, False)]
    assert (project.reconcile(issue), said(issue)) == ((), [])


def test_for_a_symptom_of_many_causes_it_says_so_and_links_only_what_was_solved(project):
    past(project, AMBIGUOUS, "completed")
    past(project, AMBIGUOUS)
    issue = project.open(AMBIGUOUS)
    assert links(issue) == [(1, True)]
    assert "may have nothing to do with yours" in said(issue)[0] and "Seen before" not in said(issue)[0]


def test_an_error_that_many_have_reported_is_not_worth_a_comment(project):
    for _ in range(COMMON - 1):
        project.repo.open_issue(body=UNKNOWN).close()
    project.bot.backfill(project.repo)
    last_answered = project.open()
    assert (len(links(last_answered)), said(project.open())) == (3, [])
    assert project.reconcile(last_answered) == ()


def test_links_give_way_only_to_a_solved_issue(project):
    unread = project.repo.open_issue(body=UNKNOWN)
    earlier = [past(project) for _ in range(3)]
    late = project.repo.open_issue(body=UNKNOWN)
    issue = project.open()
    project.reconcile(unread)
    project.reconcile(late)
    assert project.reconcile(issue) == ()

    unread.close()
    project.reconcile(unread)
    project.reconcile(issue)
    assert links(issue) == [(unread.number, True), (earlier[2].number, False), (earlier[1].number, False)]
    assert len(issue.bot_comments) == 1


def test_links_follow_the_reports_failure_and_go_when_a_fix_is_likely(project):
    past(project)
    past(project, OTHER)
    issue = project.open()
    project.edit(issue, OTHER)
    assert links(issue) == [(2, False)]
    project.edit(issue, KNOWN)
    assert links(issue) == []


def test_a_lost_database_changes_nothing_before_or_after_the_backfill(project):
    past(project, closed="completed")
    project.say(past(project, INCOMPLETE), UNKNOWN)  # which no listing shows
    issue = project.open()
    assert links(issue) == [(1, True), (2, False)]
    project.lose_database()
    assert project.reconcile(issue) == ()
    project.bot.backfill(project.repo)
    assert project.reconcile(issue) == ()


@pytest.mark.parametrize("fate", ["deleted", "transferred"])
def test_an_issue_found_to_be_gone_is_forgotten_and_unlinked(project, fate):
    earlier = past(project)
    issue = project.open()
    earlier.delete() if fate == "deleted" else earlier.transfer(project.github.add_repo("example/other"))
    with pytest.raises(Gone):
        project.reconcile(earlier)
    project.reconcile(issue)
    assert links(issue) == []
    assert said(issue)[0].startswith("I have no known fix")


def test_links_cost_no_request(project):
    past(project)
    project.open(by="stranger")
    issue = project.repo.open_issue(body=UNKNOWN, by="stranger")
    for requests in (3, 3):  # the issue; then two writes, or its comments and events
        project.github.requests.clear()
        project.bot.reconcile(issue)
        assert len(project.github.requests) == requests
    assert len(links(issue)) == 2


def test_the_database_holds_nothing_of_the_reporters_own(project, backend):
    project.open(SECRET + failure(f"{PASSWORD} was refused by db1.corp.example \\u0000 \\ud800 in /home/ops/site"))
    [row] = backend.database.read(sa.select(failures.c.task, failures.c.message))
    assert tuple(row) == ("Start the parts", "<secret> was refused by <host> in <path>")
