"""Issues through time, on the fake GitHub's clock."""

import pytest

from bot.github.errors import GitHubError
from tests.policy.conftest import cases, said
from tests.policy.reports import INCOMPLETE, UNKNOWN

STALE, ROTTEN = "lifecycle/stale", "lifecycle/rotten"
GOES_STALE = ("comment", f"add {STALE}")
ROTS = (f"add {ROTTEN}", f"remove {STALE}")
CLOSES = ("close as not planned",)


@pytest.fixture(autouse=True)
def _sweeping(project):
    project.configure("sweep: {enabled: true}")


@pytest.fixture
def answered(project):
    issue = project.open()
    project.say(issue, "Does it work without the proxy?", by="maintainer")
    return issue


@pytest.mark.parametrize("close_unanswered", [False, True])
def test_a_whole_life(project, close_unanswered):
    project.configure(f"sweep: {{enabled: true, close_unanswered: {close_unanswered}}}")
    issue = project.open(INCOMPLETE)
    project.say(issue, UNKNOWN)
    assert issue.labels == []
    if not close_unanswered:
        assert project.sweep(after_days=365) == ()
        project.say(issue, "Does it work without the proxy?", by="maintainer")

    assert project.sweep(after_days=89) == ()
    assert project.sweep(after_days=1) == GOES_STALE
    assert ("a maintainer replied" in said(issue)[-1]) is not close_unanswered
    project.say(issue, "I see this too.", by="stranger")
    assert issue.labels == []

    assert project.sweep(after_days=89) == ()
    assert project.sweep(after_days=1) == GOES_STALE
    warning = said(issue)[-1]
    assert project.sweep(after_days=29) == ()
    assert project.sweep(after_days=1) == ROTS
    assert project.sweep(after_days=29) == ()
    assert project.sweep(after_days=1) == CLOSES
    assert f"on or after **{issue.closed_at.day} {issue.closed_at:%B %Y}**" in warning

    project.say(issue, "Me too.", by="stranger")
    assert issue.state == "closed"
    project.say(issue, "Sorry, I was away. It still fails.")
    assert (issue.state, issue.labels) == ("open", [])
    assert project.sweep(after_days=365) == (GOES_STALE if close_unanswered else ())


@pytest.mark.parametrize("prow", [False, True])
@pytest.mark.parametrize("asked_by", ["the bot", "a command", "a label"])
def test_a_request_gets_one_reminder_and_then_a_close(project, prow, asked_by):
    project.configure(f"prow: {prow}\nsweep: {{enabled: true}}")
    issue = project.open("" if asked_by == "the bot" else UNKNOWN)
    if asked_by == "a command":
        project.say(issue, "/needs-info os", by="maintainer")
    elif asked_by == "a label":
        project.say(issue, "Which proxy?", by="maintainer")
        issue.add_label("needs/info")
    assert project.sweep(after_days=13) == ()
    assert project.sweep(after_days=1) == ("comment",)
    assert "on or after **29 January 2027**" in said(issue)[-1]
    assert project.sweep(after_days=13) == ()
    assert project.sweep(after_days=1) == CLOSES
    project.say(issue, UNKNOWN)
    assert (issue.state, issue.labels) == ("open", [])


def test_a_reopened_issue_is_not_closed_on_the_old_reminder(project):
    issue = project.open("")
    for _ in range(2):
        project.sweep(after_days=14)
    issue.reopen()
    assert project.sweep(after_days=13) == ()
    assert project.sweep(after_days=1) == ("comment",)


@pytest.mark.parametrize("how", ["reply", "edit", "unseen edit", "waiver"])
def test_what_stops_the_clock_on_an_empty_report(project, how):
    issue = project.open("")
    project.sweep(after_days=14)
    {
        "reply": lambda: project.say(issue, "?"),
        "edit": lambda: project.edit(issue, INCOMPLETE),
        "unseen edit": lambda: issue.edit(INCOMPLETE),
        "waiver": lambda: project.say(issue, "/remove-needs-info", by="maintainer"),
    }[how]()
    assert project.sweep(after_days=365) == ()


WAITING_ON_MAINTAINERS = {
    "an incomplete report": (INCOMPLETE, "reporter", []),
    "only a stranger replied": (UNKNOWN, "reporter", [("Try this.", "stranger")]),
    "only a bot replied": (UNKNOWN, "reporter", [("Try this.", "builder[bot]")]),
    "a maintainer only sorted it": (UNKNOWN, "reporter", [("/assign", "maintainer")]),
    "the reporter wrote last": (UNKNOWN, "reporter", [("Try this.", "maintainer"), ("No luck.", "reporter")]),
    "a stranger declared it rotten": (UNKNOWN, "reporter", [("/lifecycle rotten", "stranger")]),
    "a maintainer's own": (UNKNOWN, "triager", [("Agreed.", "maintainer")]),
}


@pytest.mark.parametrize(("body", "by", "replies"), cases(WAITING_ON_MAINTAINERS))
def test_nothing_ages_that_waits_on_the_maintainers(project, repo, body, by, replies):
    repo.roles["builder[bot]"] = "write"
    issue = project.open(body, by=by)
    for reply, author in replies:
        project.say(issue, reply, by=author)
    assert project.sweep(after_days=999) == ()


def test_a_label_alone_is_not_a_maintainers_reply(project):
    project.open().add_label("needs/info")
    assert project.sweep(after_days=999) == ()


SPARED = {
    **{
        label: (lambda issue, label=label: issue.add_label(label),)
        for label in ("lifecycle/frozen", "triage/accepted", "Help Wanted", "good first issue", "security")
    },
    "milestone": (lambda issue: issue.set_milestone("v1"),),
    "locked": (lambda issue: issue.lock(),),
    "pull request": (lambda issue: setattr(issue, "pull_request", True),),
    "bot off": (lambda issue: issue.comment("/bot off", by="maintainer"),),
}


@pytest.mark.parametrize(["spare"], cases(SPARED))
def test_what_is_spared(project, answered, spare):
    project.configure("sweep: {enabled: true, close_unanswered: true, exempt_labels: [security]}")
    spare(answered)
    assert project.sweep(after_days=999) == ()


def test_the_lifecycle_is_left_to_prow(project, answered):
    project.configure("prow: true\nsweep: {enabled: true}")
    assert project.sweep(after_days=999) == ()


def test_bots_do_not_reset_the_clock_or_clear_a_label(project, github, answered):
    github.clock.advance(days=89)
    answered.comment("Build passed.", by="builder[bot]")
    answered.add_label("size/S", by="builder[bot]")
    assert project.sweep(after_days=1) == GOES_STALE
    project.say(answered, "Build passed.", by="builder[bot]")
    assert STALE in answered.labels


def test_a_neglected_backlog_takes_one_step_and_waits_its_full_time(project, answered):
    assert project.sweep(after_days=999) == GOES_STALE
    assert project.sweep(after_days=999) == ROTS
    assert project.sweep(after_days=29) == ()


def test_removing_the_label_restarts_the_clock(project, github, answered):
    project.sweep(after_days=90)
    github.clock.advance(days=1)
    answered.remove_label(STALE)
    assert project.sweep(after_days=89) == ()
    assert project.sweep(after_days=1) == GOES_STALE


@pytest.mark.parametrize(("label", "first"), [(STALE, ("comment", *ROTS)), (ROTTEN, ("comment",))])
def test_a_label_from_someone_else_never_closes_without_our_warning(project, answered, label, first):
    answered.add_label(label, by="periodic[bot]")
    assert project.sweep(after_days=200) == first
    assert project.sweep(after_days=29) == ()
    assert project.sweep(after_days=1) == CLOSES


def test_shorter_settings_do_not_break_the_date_that_was_named(project, answered):
    project.sweep(after_days=90)
    project.configure("sweep: {enabled: true, rotten_after_days: 1, close_after_days: 1}")
    assert project.sweep(after_days=1) == ROTS
    assert project.sweep(after_days=58) == ()
    assert project.sweep(after_days=1) == CLOSES


def test_a_sweep_cut_short_does_not_warn_twice(project, github, answered):
    github.faults.fail("POST .*/comments$", 502, lands=True)
    with pytest.raises(GitHubError):
        project.sweep(after_days=90)
    assert project.sweep() == (f"add {STALE}",)


def test_a_reply_whose_webhook_was_lost_is_still_heeded(project, answered):
    project.sweep(after_days=90)
    answered.comment("Still failing.")
    assert project.sweep(after_days=30) == (f"remove {STALE}",)


def test_a_reopen_clears_rotten(project, answered):
    for days in (90, 30, 30):
        project.sweep(after_days=days)
    answered.reopen()
    project.reconcile(answered)
    assert answered.labels == []


@pytest.mark.parametrize("how", ["by hand", "by command", "again after a reopen"])
def test_a_reply_does_not_reopen_what_a_person_closed(project, github, answered, how):
    for days in (90, 30):
        project.sweep(after_days=days)
    github.clock.advance(days=40)
    if how == "again after a reopen":
        project.sweep()
        project.say(answered, "Still failing.")
    answered.close() if how == "by hand" else project.say(answered, "/close", by="maintainer")
    project.say(answered, "Thanks.")
    assert answered.state == "closed"


def test_a_deleted_reporter_is_not_mentioned(project):
    issue = project.open(by=None)
    project.say(issue, "Try this.", by="maintainer")
    project.sweep(after_days=90)
    assert said(issue)[0].startswith("A maintainer replied")


def test_issues_that_are_not_due_cost_no_request_of_their_own(project, github, repo):
    def requests_for(count):
        for number in range(count):
            issue = repo.open_issue(body=UNKNOWN)
            for by in ("maintainer", "reporter")[: 2 * (number % 2)]:
                issue.comment("Hello.", by=by)
        before = len(github.requests)
        assert project.sweep(after_days=100) == ()
        return len(github.requests) - before

    project.sweep()
    assert requests_for(50) == requests_for(40)
