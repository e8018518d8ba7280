"""A thread in which the reporter gets past one error and meets another."""

import pytest

from bot.github.errors import GitHubError
from bot.policy.triage.plan import MAX_FOLLOW_UPS
from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWN, SECOND, UNKNOWN, failure

EARLIER = "This answer was for an earlier error"


def test_a_second_error_gets_a_new_comment_and_the_first_answer_is_marked(project):
    issue = project.open(KNOWN)
    reply = project.say(issue, f"Now I get this:\n{SECOND}")
    first, second = said(issue)
    assert first.startswith(EARLIER)
    assert second.startswith("@reporter, this is about")
    assert f"#issuecomment-{reply.id}" in second
    assert ("Install the licence" in second, "Empty the cache" in second) == (True, False)
    assert issue.labels == ["known-fix"]


def test_an_unknown_second_error_gets_no_comment_and_loses_the_label(project):
    issue = project.open(KNOWN)
    project.say(issue, failure("the sprocket is bent"))
    [first] = said(issue)
    assert first.startswith(EARLIER)
    assert issue.labels == []


def test_missing_facts_alone_are_no_reason_for_a_follow_up(project):
    issue = project.open(failure("widget cache overflow"))
    project.say(issue, failure("the sprocket is bent"))
    assert len(said(issue)) == 1


def test_a_known_error_after_an_unknown_one_is_still_answered(project):
    issue = project.open(KNOWN)
    project.say(issue, failure("the sprocket is bent"))
    project.say(issue, SECOND)
    assert [text.count(EARLIER) for text in said(issue)] == [1, 0]
    assert issue.labels == ["known-fix"]


def test_the_newest_versions_are_shown(project):
    issue = project.open(KNOWN)
    project.say(issue, f"I moved to ansible 2.10.7 and now get:\n{SECOND}")
    assert "| 2.10.7 | CentOS 7.6 |" in said(issue)[1]


NO_NEW_ERROR = {
    "the same error again": (failure("widget cache overflow"), "reporter"),
    "someone else's error": (SECOND, "stranger"),
    "a quotation": ("Someone wrote:\n" + "".join(f"> {line}\n" for line in SECOND.splitlines()), "reporter"),
}


@pytest.mark.parametrize(("reply", "by"), cases(NO_NEW_ERROR))
def test_what_is_no_second_error(project, reply, by):
    issue = project.open(KNOWN)
    before = said(issue)
    project.say(issue, reply, by=by)
    assert (said(issue), issue.labels) == (before, ["known-fix"])


def test_follow_ups_are_capped_and_the_last_stays_true(project):
    issue = project.open(KNOWN)
    for reply in [SECOND, KNOWN] * 3 + [AMBIGUOUS]:
        project.say(issue, reply)
    assert len(said(issue)) == 1 + MAX_FOLLOW_UPS
    assert ("gadgetctl" in said(issue)[-1], issue.labels) == (True, [])


def test_a_deleted_follow_up_stays_deleted_until_retriage(project):
    issue = project.open(KNOWN)
    project.say(issue, SECOND)
    issue.bot_comments[1].delete()
    project.say(issue, "Any news?")
    assert (len(said(issue)), issue.labels) == (1, [])
    project.say(issue, "/retriage")
    assert "Install the licence" in said(issue)[1]


def test_the_answer_comes_back_if_the_newer_error_is_deleted(project):
    issue = project.open(KNOWN)
    project.say(issue, failure("the sprocket is bent")).delete()
    project.reconcile(issue)
    assert (said(issue)[0].startswith("**Likely cause"), issue.labels) == (True, ["known-fix"])


def test_a_follow_up_whose_error_is_deleted_no_longer_calls_it_new(project):
    issue = project.open(KNOWN)
    project.say(issue, SECOND).delete()
    project.reconcile(issue)
    assert said(issue)[1].startswith("@reporter, this is about [the error in your report]")


def test_a_first_answer_to_a_second_error_says_which_error_it_is_about(project):
    issue = project.open(UNKNOWN)
    reply = project.say(issue, SECOND)
    assert f"#issuecomment-{reply.id}" in said(issue)[0].splitlines()[0]


def test_a_maintainers_fix_for_the_earlier_error_does_not_keep_the_label(project):
    issue = project.open(UNKNOWN)
    project.say(issue, "/known-fix gadget-cog", by="maintainer")
    project.say(issue, failure("the flange is loose"))
    assert issue.labels == []


@pytest.mark.parametrize("write", ["POST .*/comments$", r"PATCH .*/comments/\d+$"])
@pytest.mark.parametrize("lands", [False, True])
def test_a_follow_up_that_was_cut_short_is_finished_once(project, github, write, lands):
    issue = project.open(KNOWN)
    github.faults.fail(write, 502, lands=lands)
    with pytest.raises(GitHubError):
        project.say(issue, f"That fixed it. Now:\n{SECOND}")
    project.reconcile(issue)
    assert [text.count(EARLIER) for text in said(issue)] == [1, 0]


AFTER_A_MAINTAINER = {
    "a request for logs": ("Can you paste the full log?", KNOWN, True),
    "a command that asks for them": ("/needs-info error", KNOWN, True),
    "an error that only might be known": ("Can you paste the full log?", AMBIGUOUS, False),
    "no log after all": ("Can you paste the full log?", "Tomorrow.", False),
    "a promise, not a request": ("I see the error, and I have a fix coming.", KNOWN, False),
    "advice, not a request": ("Set the proxy and run it again.", KNOWN, False),
}


@pytest.mark.parametrize(("request_", "reply", "answered"), cases(AFTER_A_MAINTAINER))
def test_a_known_error_that_a_maintainer_asked_for_is_answered(project, repo, request_, reply, answered):
    issue = repo.open_issue(body=INCOMPLETE)
    project.say(issue, request_, by="maintainer")
    project.say(issue, reply)
    assert (any("I'm a bot. Wrong" in text for text in said(issue)), "known-fix" in issue.labels) == (answered,) * 2


@pytest.mark.parametrize(("then", "answered"), [("Which OS is it?", True), ("Never mind, I found it.", False)])
def test_a_request_for_logs_outlasts_a_further_question(project, then, answered):
    issue = project.open(UNKNOWN)
    project.say(issue, "Can you paste the full log?", by="maintainer")
    project.say(issue, then, by="maintainer")
    project.say(issue, SECOND)
    assert bool(said(issue)) is answered


def test_what_the_maintainer_had_already_seen_is_not_answered(project, repo):
    issue = repo.open_issue(body=KNOWN)
    project.say(issue, "Can you paste the full log?", by="maintainer")
    project.say(issue, "I will tomorrow.")
    assert said(issue) == []


def test_saying_that_it_was_already_given_ends_the_request(project):
    issue = project.open(failure("bent"))
    assert "just say so" in said(issue)[0]
    project.say(issue, "I already gave that.")
    [answer] = said(issue)
    assert ("Please add" in answer, "waits on a maintainer" in answer, issue.labels) == (False, True, [])
