"""A write that lands after its retry leaves a double, which the next run removes."""

import pytest

from tests.policy.conftest import cases, said
from tests.policy.reports import INCOMPLETE, KNOWN, SECOND, SECRET

LAST_COMMENTS = {
    "the answer": (KNOWN, []),
    "a follow-up": (KNOWN, [SECOND]),
    "the news of a fix": (INCOMPLETE, [KNOWN]),
    "a warning": (KNOWN, [SECRET]),
    "a reply": (KNOWN, ["/bot help"]),
    "a request": (KNOWN, ["/needs-info os"]),
    "a posted fix": (KNOWN, ["/known-fix gadget-cog"]),
}


@pytest.mark.parametrize(("body", "replies"), cases(LAST_COMMENTS))
def test_the_later_of_two_alike_is_deleted(project, github, body, replies):
    issue = project.open(body)
    for reply in replies:
        project.say(issue, reply, by="maintainer" if reply.startswith("/") else "reporter")
    kept = issue.bot_comments
    double = issue.comment(kept[-1].body, by=github.app.login)
    assert project.reconcile(issue) == (f"delete comment {double.id}",)
    assert issue.bot_comments == kept


def test_a_doubled_closing_warning_is_deleted(project, github):
    project.configure("sweep: {enabled: true, close_unanswered: true}")
    issue = project.open()
    project.sweep(after_days=91)
    issue.comment(issue.bot_comments[0].body, by=github.app.login)
    project.reconcile(issue)
    assert len(said(issue)) == 1


def test_two_replies_to_two_commands_are_no_double(project):
    issue = project.open()
    for _ in range(2):
        project.say(issue, "/bot help")
    assert len(said(issue)) == 2


def test_a_persons_copy_of_our_comment_is_left(project):
    issue = project.open(KNOWN)
    issue.comment(issue.bot_comments[0].body, by="stranger")
    assert project.reconcile(issue) == ()
