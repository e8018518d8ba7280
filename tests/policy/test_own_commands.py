"""The commands that Prow does not have. Their refusals are in test_commands.py."""

import pytest

from bot.github.errors import GitHubError
from bot.policy.commands.table import COMMANDS
from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWN, SECRET, UNKNOWN, VERSIONS


def test_retriage_answers_an_old_issue(project, github):
    github.clock.advance(days=-400)
    issue = project.open(KNOWN)
    issue.comment("Try again?", by="maintainer")
    github.clock.advance(days=400)
    project.say(issue, "/retriage")
    assert (len(said(issue)), issue.labels) == (1, ["known-fix"])


def test_an_old_issue_is_still_followed_after_a_retriage_that_found_nothing(project, github):
    github.clock.advance(days=-400)
    issue = project.open()
    github.clock.advance(days=400)
    project.say(issue, "/retriage")
    project.edit(issue, KNOWN)
    assert issue.labels == ["known-fix"]


def test_retriage_brings_back_a_deleted_answer_only_once(project):
    issue = project.open(KNOWN)
    issue.bot_comments[0].delete()
    project.say(issue, "/retriage", by="maintainer")
    issue.bot_comments[0].delete()
    project.reconcile(issue)
    assert said(issue) == []


REQUESTS = {
    "named facts": (
        UNKNOWN,
        "/needs-info ansible-version, OS and inventory",
        ["`ansible --version`", "os-release", "Your inventory"],
    ),
    "free words": (UNKNOWN, "/needs-info which proxy, @someone?", ["`which proxy, @someone?`"]),
    "whatever is missing": (INCOMPLETE, "/needs-info", ["The failing task"]),
}


@pytest.mark.parametrize(("report", "command", "asks"), cases(REQUESTS))
def test_needs_info_asks_in_a_new_comment(project, report, command, asks):
    issue = project.open(report)
    project.say(issue, command, by="maintainer")
    request = said(issue)[-1]
    assert request.startswith("@reporter, a maintainer needs")
    assert [words for words in asks if words not in request] == []
    assert issue.labels == ["needs/info"]


def test_needs_info_under_a_question_only_labels(project):
    issue = project.open()
    project.say(issue, "Which proxy is it?\n/needs-info", by="maintainer")
    assert (said(issue), issue.labels) == ([], ["needs/info"])


@pytest.mark.parametrize("how", ["reply", "edit"])
def test_only_the_reporter_answers_a_maintainers_request(project, how):
    issue = project.open(INCOMPLETE)
    project.say(issue, "/needs-info the proxy", by="maintainer")
    project.say(issue, "Same here.", by="stranger")
    project.say(issue, "/bot status")
    assert issue.labels == ["needs/info"]
    project.say(issue, "There is none.") if how == "reply" else project.edit(issue, f"{INCOMPLETE} No proxy.")
    assert issue.labels == []


@pytest.mark.parametrize(
    ("settings", "command"),
    [("", "/remove-needs-info"), ("labels: {needs_info: triage/more}", "/remove-triage more")],
)
def test_remove_needs_info_is_permanent(project, settings, command):
    project.configure(settings)
    issue = project.open(INCOMPLETE)
    project.say(issue, command, by="maintainer")
    project.edit(issue, "It fails on the third node now.")
    project.say(issue, "/retriage")
    assert issue.labels == []


def test_remove_needs_info_holds_after_its_author_loses_the_role(project, repo):
    issue = project.open(INCOMPLETE)
    project.say(issue, "/remove-needs-info", by="triager")
    del repo.roles["triager"]
    project.lose_database()
    assert project.reconcile(issue) == ()


def test_known_fix_posts_it_once_and_wrong_fix_withdraws_it(project):
    issue = project.open()
    for _ in range(2):
        project.say(issue, "/known-fix `Widget-Cache-Full`", by="maintainer")
    [fix] = said(issue)
    assert "Empty the cache and rerun." in fix
    assert issue.labels == ["known-fix"]
    project.say(issue, "/wrong-fix")
    [withdrawn] = said(issue)
    assert withdrawn.startswith("I withdrew")
    assert issue.labels == []


def test_a_fix_posted_and_retracted_between_two_runs(project):
    issue = project.open()
    issue.comment("/known-fix gadget-cog", by="maintainer")
    project.say(issue, "/wrong-fix gadget-cog")
    assert ([text[:10] for text in said(issue)], issue.labels) == (["I withdrew"], [])


@pytest.mark.parametrize("command", ["/wrong-fix", "/wrong-fix widget-cache-full"])
def test_a_retracted_fix_stays_retracted(project, command):
    issue = project.open(KNOWN)
    project.say(issue, command).delete()
    project.edit(issue, f"Still failing.\n\n{KNOWN}")
    project.say(issue, "/retriage")
    [answer] = said(issue)
    assert "~~The widget cache is full~~" in answer
    assert "Empty the cache" not in answer
    assert issue.labels == []


def test_wrong_fix_also_withdraws_the_announcement_of_that_fix(project):
    issue = project.open(INCOMPLETE)
    project.say(issue, KNOWN)
    project.say(issue, "/wrong-fix")
    assert ["I withdrew" in text for text in said(issue)] == [True, True]


def test_wrong_fix_names_the_fixes_that_are_shown(project):
    issue = project.open(KNOWN)
    project.say(issue, "/wrong-fix gadget-cog")
    assert "only `widget-cache-full`" in said(issue)[1]
    assert issue.labels == ["known-fix"]


def test_a_repeated_bare_wrong_fix_takes_no_further_causes(project, github):
    issue = project.open(AMBIGUOUS)
    github.faults.fail(r"POST .*/reactions$", 502)
    with pytest.raises(GitHubError):
        project.say(issue, "/wrong-fix")
    assert project.reconcile(issue) == ("react +1",)
    assert (said(issue)[0].count("I withdrew"), said(issue)[0].split("marked as wrong")[0].count("~~")) == (1, 6)


@pytest.mark.parametrize("written", ["#1", "1", "of #1", "Example/Installer#1", "{url}", "{url}#issuecomment-5"])
def test_duplicate_links_and_closes(project, written):
    original, issue = project.repo.open_issue(), project.open()
    project.say(issue, "/duplicate " + written.format(url=original.url), by="triager")
    assert (issue.state_reason, said(issue)) == ("duplicate", [])
    assert issue.duplicate_of in (original, original.id)


def test_bot_off_and_on(project):
    issue = project.open(INCOMPLETE)
    project.say(issue, "/bot off")
    assert project.edit(issue, KNOWN + SECRET) == ()
    project.say(issue, "/bot on", by="stranger")
    assert issue.labels == ["needs/info"]
    project.say(issue, "/bot on", by="maintainer")
    assert issue.labels == ["known-fix"]


def test_bot_off_holds_after_a_lost_database(project):
    issue = project.open(INCOMPLETE)
    project.say(issue, "/bot off")
    project.lose_database()
    assert project.edit(issue, KNOWN) == ()


def test_a_stranger_cannot_edit_a_command_into_a_comment_that_has_run(project):
    issue = project.open(INCOMPLETE)
    comment = project.say(issue, "/lifecycle active", by="stranger")
    project.github.clock.advance(minutes=1)
    comment.edit("/bot off")
    project.edit(issue, KNOWN)
    assert "known-fix" in issue.labels


@pytest.mark.parametrize("prow", [False, True])
def test_help_lists_the_commands_that_work_here(project, prow):
    project.configure(f"prow: {prow}\ncommands: {{maintainers_only: [retriage]}}")
    issue = project.open()
    project.say(issue, "/bot help", by="stranger")
    [text] = said(issue)
    assert text.count("\n| `/") == sum(not (prow and command.prow) for command in COMMANDS.values())
    assert "| `/retriage` | maintainers |" in text


SWEEP = "sweep: {enabled: true}"
STATUSES = {
    "unanswered": (SWEEP, VERSIONS, [], ["**the maintainers** since 1 January 2027", "won't close it while"]),
    "answered": (SWEEP, UNKNOWN, ["Try this."], ["**the reporter**", "mark it stale on or after **1 April 2027**"]),
    "asked": (SWEEP, UNKNOWN, ["/needs-info os"], ["the reporter replies", "reminder on or after **15 January 2027**"]),
    "empty": (SWEEP, "", [], ["**the reporter**, because the report is empty", "15 January 2027"]),
    "empty, closing all": ("sweep: {enabled: true, close_unanswered: true}", "", [], ["the report is empty"]),
    "frozen": (SWEEP, UNKNOWN, ["Real.\n/lifecycle frozen"], ["it is labelled `lifecycle/frozen`"]),
    "no sweep": ("", UNKNOWN, ["Try this."], ["don't close inactive issues"]),
    "prow": ("prow: true", UNKNOWN, [], ["Prow decides"]),
    "off": (SWEEP, UNKNOWN, ["/bot off"], ["switched off"]),
    "closed": (SWEEP, UNKNOWN, ["/close"], ["is closed"]),
}


@pytest.mark.parametrize(("settings", "report", "replies", "says"), cases(STATUSES))
def test_status_says_whose_turn_it_is_and_what_comes(project, settings, report, replies, says):
    project.configure(settings)
    issue = project.open(report)
    for reply in replies:
        project.say(issue, reply, by="maintainer")
    project.say(issue, "/bot status")
    assert [words for words in says if words not in said(issue)[-1]] == []
