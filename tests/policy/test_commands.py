"""Prow's commands and what all commands share, through the fake GitHub."""

import pytest

from bot.github.errors import GitHubError
from bot.policy.commands.run import HANDLERS
from bot.policy.commands.table import COMMANDS, FAMILIES
from tests.policy.conftest import cases, said
from tests.policy.reports import PASSWORD, UNKNOWN

STALE, ROTTEN, FROZEN = "lifecycle/stale", "lifecycle/rotten", "lifecycle/frozen"
HELP, FIRST = "help wanted", "good first issue"


@pytest.fixture(autouse=True)
def _labels_and_milestones(repo):
    for name in ("kind/bug", "kind/Feature", "triage/accepted", "needs-kind", "on hold", *(f"{f}/x" for f in FAMILIES)):
        repo.add_label(name)
    repo.milestones += ["v1.0", "Next Release"]


def test_every_command_has_a_handler():
    assert HANDLERS.keys() == COMMANDS.keys()


LABELLING = {
    "lifecycle": ("/lifecycle frozen", [], [FROZEN]),
    "lifecycle drops the others": ("/lifecycle active", [STALE, FROZEN], ["lifecycle/active"]),
    "lifecycle outlasts its own comment": ("Looks dead.\n/lifecycle stale", [], [STALE]),
    "the periodic job's pair": ("/lifecycle rotten\r\n/remove-lifecycle stale", [STALE], [ROTTEN]),
    "remove-lifecycle": ("/remove-lifecycle frozen", [FROZEN], []),
    "remove-lifecycle when unset": ("/remove-lifecycle frozen", [], []),
    "any case and spacing": ("/KIND \t Bug  ", [], ["kind/bug"]),
    "several values, spelt as the repository does": ("/kind bug feature", [], ["kind/bug", "kind/Feature"]),
    "the whole label as value": ("/kind kind/bug", [], ["kind/bug"]),
    "removals come last": ("/remove-kind bug\n/kind feature", ["kind/bug"], ["kind/Feature"]),
    "losing the last kind": ("/remove-kind bug", ["kind/bug"], ["needs-kind"]),
    "gaining a kind": ("/kind bug", ["needs-kind"], ["kind/bug"]),
    "help": ("/help", [], [HELP]),
    "good-first-issue": ("/good-first-issue", [], [HELP, FIRST]),
    "remove-help": ("/remove-help", [HELP, FIRST], []),
    "remove-good-first-issue": ("/remove-good-first-issue", [HELP, FIRST], [HELP]),
    **{family: (f"/{family} x", [], [f"{family}/x"]) for family in FAMILIES},
    **{f"remove-{family}": (f"/remove-{family} x", [f"{family}/x"], []) for family in FAMILIES if family != "kind"},
}


@pytest.mark.parametrize(("body", "before", "after"), cases(LABELLING))
def test_anyone_may_label(project, body, before, after):
    issue = project.open(labels=before)
    comment = project.say(issue, body, by="stranger")
    assert (issue.labels, comment.bot_reactions, said(issue)) == (after, ["+1"], [])


EFFECTS = {
    "close": ("/close", "reporter", {"state": "closed", "state_reason": "completed"}),
    "close not-planned": ("/close not-planned", "triager", {"state_reason": "not_planned"}),
    "not-planned wins": ("/close\n/close Not Planned", "reporter", {"state_reason": "not_planned"}),
    "close comes last": ("/close\n/retitle Done", "maintainer", {"state": "closed", "title": "Done"}),
    "reopen when open": ("/reopen", "reporter", {"state": "open"}),
    "assign oneself": ("/assign", "stranger", {"assignees": ["stranger"]}),
    "assign others": ("/assign @maintainer, stranger", "stranger", {"assignees": ["maintainer", "stranger"]}),
    "unassign": ("/assign @maintainer stranger\n/unassign", "stranger", {"assignees": ["maintainer"]}),
    "first retitle": ("/retitle  DNS  fails \n/retitle Other", "triager", {"title": "DNS fails"}),
    "milestone": ("/milestone next release", "maintainer", {"milestone": "Next Release"}),
    "accept": ("/triage accepted", "triager", {"labels": ["triage/accepted"]}),
    "label": ("/label On Hold", "maintainer", {"labels": ["on hold"]}),
    "remove-label": ("/remove-label on hold\n/label on hold", "maintainer", {"labels": []}),
}


@pytest.mark.parametrize(("body", "by", "expected"), cases(EFFECTS))
def test_success_gets_a_reaction_and_no_comment(project, body, by, expected):
    issue = project.open()
    comment = project.say(issue, body, by=by)
    assert {name: getattr(issue, name) for name in expected} == expected
    assert (comment.bot_reactions, said(issue)) == (["+1"], [])


MAINTAINERS_ONLY = [
    "/retitle New",
    "/milestone v1.0",
    "/triage accepted",
    "/label on hold",
    "/remove-label on hold",
    "/needs-info os",
    "/remove-needs-info",
    "/known-fix widget-cache-full",
    "/duplicate #2",
]
REPORTER_TOO = ["/close", "/reopen", "/retriage", "/wrong-fix", "/bot off", "/bot on"]
REFUSALS = {
    **{f"reporter {body}": (body, "reporter", "only a maintainer can") for body in MAINTAINERS_ONLY},
    **{f"stranger {body}": (body, "stranger", "only the reporter or a maintainer can") for body in REPORTER_TOO},
    "unknown stage": ("/lifecycle dead", "stranger", "`/lifecycle active|frozen|stale|rotten`"),
    "bare kind": ("/kind\nbug", "stranger", "`/kind VALUE ...`"),
    "unknown kind": ("/kind bugg", "stranger", "no label `kind/bugg`. It has `kind/Feature`, `kind/bug`"),
    "unknown label": ("/label on-hold", "maintainer", "no label `on-hold`. It has `on hold`"),
    "label not set": ("/remove-kind bug", "stranger", "not labelled `kind/bug`"),
    "close with prose": ("/close as it works", "reporter", "`/close [not-planned]`"),
    "a plea for help": ("/help me please", "reporter", "alone on its line"),
    "a team": ("/assign @example/team", "stranger", "`/assign [@LOGIN ...]`"),
    "an outsider": ("/assign @outsider", "stranger", "won't let me assign `outsider`"),
    "a crowd": ("/assign a b c d e f g h i j k", "stranger", "at most 10 assignees"),
    "empty title": ("/retitle", "maintainer", "`/retitle TITLE`"),
    "long title": ("/retitle " + "x" * 257, "maintainer", "at most 256"),
    "closing keyword": ("/retitle Fixes #12", "maintainer", "closing keyword"),
    "unknown milestone": ("/milestone v9", "maintainer", "`Next Release`, `v1.0`, or `clear`"),
    "unknown fix": ("/known-fix widget-cash", "maintainer", "nearest: `widget-cache-full`"),
    "nothing to retract": ("/wrong-fix", "reporter", "nothing to retract"),
    "nothing to ask for": ("/needs-info", "maintainer", "I see nothing missing"),
    "duplicate of itself": ("/duplicate #1", "maintainer", "of itself"),
    "duplicate of nothing": ("/duplicate #99", "maintainer", "no issue `#99`"),
    "duplicate elsewhere": ("/duplicate other/repo#2", "maintainer", "of this repository"),
    "unknown bot word": ("/bot stop", "reporter", "`/bot off`"),
    "too many": ("/kind bug\n" * 21, "stranger", "at most 20"),
}


@pytest.mark.parametrize(("body", "by", "why"), cases(REFUSALS))
def test_a_refusal_gets_one_reply_and_changes_nothing(project, github, body, by, why):
    issue = project.open()
    comment = project.say(issue, body, by=by)
    [reply] = said(issue)
    assert reply.startswith(f"@{by}, ")
    assert why in reply
    assert (comment.bot_reactions, len(github.writes)) == (["confused"], 2)


@pytest.mark.parametrize("body", ["/help", "/retitle New", "/retriage", "/needs-info os", "/duplicate #2"])
def test_some_commands_need_an_open_issue(project, body):
    issue = project.open()
    issue.close()
    project.say(issue, body, by="maintainer")
    assert "only on an open issue" in said(issue)[0]


def test_what_is_valid_still_applies_beside_refusals(project):
    issue = project.open()
    project.say(issue, "/kind bug nonsense\n/close\n/area x", by="stranger")
    [reply] = said(issue)
    assert (issue.labels, issue.state, reply.count("\n- ")) == (["kind/bug", "area/x"], "open", 2)


def test_reopen_and_clearing_a_milestone(project):
    issue = project.open()
    issue.set_milestone("v1.0")
    issue.close()
    project.say(issue, "/milestone clear\n/reopen", by="maintainer")
    assert (issue.state, issue.milestone) == ("open", None)


@pytest.mark.parametrize(
    ("labels", "body", "state"),
    [([STALE], "/close", "closed"), ([ROTTEN], "/close", "closed"), ([], "/lifecycle stale\n/close", "open")],
)
def test_anyone_may_close_what_was_already_stale(project, labels, body, state):
    issue = project.open(labels=labels)
    project.say(issue, body, by="stranger")
    assert issue.state == state


@pytest.mark.parametrize(
    ("by", "role", "allowed"),
    [
        *[("member", role, role != "read") for role in ("read", "triage", "write", "maintain", "admin")],
        ("Approver", None, True),
        ("aliased", None, True),
        ("emeritus", None, False),
    ],
)
def test_who_is_a_maintainer(project, repo, by, role, allowed):
    repo.push(
        {
            "OWNERS": "approvers: [approver]\nreviewers: [team]\nemeritus_approvers: [emeritus]",
            "OWNERS_ALIASES": "aliases: {team: [aliased]}",
        }
    )
    repo.roles.update({by: role} if role else {})
    issue = project.open()
    project.say(issue, "/retitle New", by=by)
    assert (issue.title == "New") is allowed


def test_permission_is_checked_when_the_command_runs(project, repo):
    issue = project.open()
    for title in ("Allowed", "Refused"):
        project.say(issue, f"/retitle {title}", by="triager")
        repo.roles.pop("triager", None)
    assert issue.title == "Allowed"


SETTINGS = {
    "restricted": ("commands: {maintainers_only: [/kind]}", "/kind bug", "stranger", []),
    "restricted, by a maintainer": ("commands: {maintainers_only: kind}", "/kind bug", "triager", ["kind/bug"]),
    "opened to all": ("commands: {additional_labels: [On hold]}", "/label on hold", "stranger", ["on hold"]),
    "renamed": ("labels: {frozen: pinned}", "/lifecycle frozen", "stranger", ["pinned"]),
}


@pytest.mark.parametrize(("settings", "body", "by", "labels"), cases(SETTINGS))
def test_settings_shape_commands(project, settings, body, by, labels):
    project.configure(settings)
    issue = project.open()
    project.say(issue, body, by=by)
    assert issue.labels == labels


def test_prows_commands_are_left_to_prow(project, github):
    project.configure("prow: true")
    issue = project.open(labels=[STALE])
    for command in COMMANDS.values():
        if command.prow:
            issue.comment(f"/{command.name}", by="maintainer")
    project.reconcile(issue)
    assert github.writes == []
    assert project.say(issue, "/close\n/bot off").bot_reactions == ["+1"]
    assert issue.state == "open"


def test_commands_run_in_comment_order(project):
    issue = project.open()
    for body in ("/close", "/lifecycle frozen", "/reopen", "/lifecycle active"):
        issue.comment(body)
    project.reconcile(issue)
    assert (issue.state, issue.labels) == ("open", ["lifecycle/active"])


def test_commands_run_from_the_issues_text_and_from_other_bots(project):
    issue = project.open(f"/kind bug\n\n{UNKNOWN}")
    project.say(issue, "Issues go stale.\n/lifecycle stale", by="periodic[bot]")
    assert (issue.labels, issue.bot_reactions) == (["kind/bug", STALE], ["+1"])


def test_a_command_never_runs_twice(project):
    issue = project.open()
    comment = project.say(issue, "/close")
    issue.reopen()
    comment.edit("/close\n/kind bug")
    assert project.reconcile(issue) == ()


def test_a_typo_can_be_mended_by_an_edit(project):
    issue = project.open()
    comment = project.say(issue, "/knid bug")
    assert (comment.bot_reactions, said(issue)) == ([], [])
    comment.edit("/kind bug")
    project.reconcile(issue)
    assert issue.labels == ["kind/bug"]


def test_someone_elses_reaction_does_not_mark_a_command_as_run(project):
    issue = project.open()
    issue.comment("/kind bug").react("+1", by="stranger")
    project.reconcile(issue)
    assert issue.labels == ["kind/bug"]


def test_old_commands_and_those_of_deleted_accounts_do_not_run(project):
    issue = project.open(by=None)
    issue.comment("/kind bug", by="stranger")
    project.lose_database()
    issue.comment("/close", by=None)
    assert project.reconcile(issue) == ()


@pytest.mark.parametrize(
    ("body", "comments"),
    [
        ("/remove-kind bug", 0),
        ("/duplicate #1", 0),
        ("/kind nonsense", 1),
        ("/needs-info os", 1),
        ("/known-fix gadget-cog", 1),
    ],
)
def test_a_command_cut_short_before_its_reaction_is_harmless_to_repeat(project, github, body, comments):
    project.repo.open_issue()
    issue = project.open(labels=["kind/bug"])
    github.faults.fail(r"POST .*/reactions$", 502)
    with pytest.raises(GitHubError):
        project.say(issue, body, by="maintainer")
    project.reconcile(issue)
    assert (len(said(issue)), len(issue.comments[0].bot_reactions)) == (comments, 1)


def test_strangers_cannot_flood_a_thread(project):
    issue = project.open()
    comments = [issue.comment("/bot help", by="stranger") for _ in range(5)]
    project.reconcile(issue)
    assert len(said(issue)) == 2
    comments += [issue.comment("/close", by=f"stranger{number}") for number in range(8)]
    project.reconcile(issue)
    assert len(said(issue)) == 6
    assert all(comment.bot_reactions for comment in comments)
    project.say(issue, "/bot status")
    project.say(issue, "/kind nonsense", by="maintainer")
    assert len(said(issue)) == 8


def test_deleting_a_command_does_not_reset_the_reply_limit(project):
    issue = project.open()
    for _ in range(3):
        project.say(issue, "/bot help", by="stranger").delete(by="stranger")
    assert len(said(issue)) == 2


def test_an_echoed_argument_stays_text(project):
    issue = project.open()
    project.say(issue, "/milestone ` @everyone ![x](https://example.test/x.png) <b>", by="maintainer")
    assert "`' @everyone ![x](https://example.test/x.png) <b>`" in said(issue)[0]


@pytest.mark.parametrize("command", ["/milestone", "/kind", "/retitle", "/known-fix", "/needs-info"])
def test_a_secret_in_an_argument_is_not_repeated(project, command):
    issue = project.open()
    project.say(issue, f"{command} ansible_become_password={PASSWORD}", by="maintainer")
    assert said(issue)
    assert PASSWORD.lower() not in "".join([issue.title, *(c.body for c in issue.bot_comments)]).lower()
