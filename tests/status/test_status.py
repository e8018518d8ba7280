"""`triage-bot status`, through the command and the fake GitHub."""

import re

import pytest

from bot.policy.markers import Answer, mark
from tests.fake_github.api_releases import publish
from tests.policy.conftest import cases
from tests.policy.reports import INCOMPLETE, KNOWN, PASSWORD, UNKNOWN, VERSIONS, failure

FIX = "widget-cache-full"
SQUEAK = VERSIONS + failure("the hinge on node7.example.test squeaks loudly")


def numbers(result):
    return [one["number"] for one in result["waiting"]]


def ask(project, issue):
    project.say(issue, "Which version?", by="maintainer")


# The report, what happens to it, and whether it then waits on the maintainers.
TURNS = {
    "no comment": (UNKNOWN, lambda project, issue: None, True),
    "the bot's answer": (KNOWN, lambda project, issue: None, True),
    "the bot's request": (INCOMPLETE, lambda project, issue: None, True),
    "an empty report": ("", lambda project, issue: None, False),
    "a stranger's comment": (UNKNOWN, lambda project, issue: project.say(issue, "Me too.", by="stranger"), True),
    "a maintainer's bare command": (UNKNOWN, lambda project, issue: project.say(issue, "/assign", "maintainer"), True),
    "a maintainer's reply": (UNKNOWN, ask, False),
    "the reporter's reply": (UNKNOWN, lambda project, issue: (ask(project, issue), project.say(issue, "3.")), True),
    "switched off": (UNKNOWN, lambda project, issue: project.say(issue, "/bot off"), True),
    "exempt from the sweep": (UNKNOWN, lambda project, issue: issue.add_label("kind/bug"), True),
    "accepted": (UNKNOWN, lambda project, issue: issue.add_label("triage/accepted"), False),
    "planned": (UNKNOWN, lambda project, issue: issue.set_milestone("v2"), False),
    "closed": (UNKNOWN, lambda project, issue: issue.close(), False),
}


@pytest.mark.parametrize("settings", ["", "prow: true"], ids=["alone", "with Prow"])
def test_the_sweep_and_the_status_agree_on_who_waits(project, repo, status, run, settings):
    project.configure(f"sweep: {{exempt_labels: kind/bug}}\n{settings}")
    waits = {}
    for name, (body, happen, _) in TURNS.items():
        happen(project, issue := project.open(body))
        waits[name] = issue.number
    repo.open_issue(pull_request=True)
    repo.open_issue(by="renovate[bot]")
    listed = numbers(status())
    assert {name: number in listed for name, number in waits.items()} == {name: row[2] for name, row in TURNS.items()}
    swept = run("sweep", repo.name, "--dry-run").stdout
    assert list(map(int, re.findall(r"#(\d+)  since", swept))) == listed
    assert f" {sum(row[2] for row in TURNS.values())} waiting on the maintainers" in swept


def test_complete_reports_come_first_then_the_longest_waiting(github, project, status):
    issues = []
    for body in (INCOMPLETE, UNKNOWN, KNOWN, INCOMPLETE):
        issues.append(project.open(body))
        github.clock.advance(days=1)
    ask(project, issues[1])
    reply = project.say(issues[1], "The latest.")
    waiting = status("--days", "1")["waiting"]
    assert [(one["number"], one["complete"]) for one in waiting] == [(3, True), (2, True), (1, False), (4, False)]
    assert (waiting[1]["since"], waiting[2]["missing"][0]) == (reply.created_at.isoformat(), "error_output")


def test_failures_recur_and_have_no_known_fix(project, status):
    for body in (KNOWN, KNOWN, SQUEAK, UNKNOWN, SQUEAK.replace("node7", "db2"), UNKNOWN, UNKNOWN):
        last = project.open(body)
    last.close()
    project.open(VERSIONS + failure("a lone flange came loose"))
    project.say(project.open(UNKNOWN), "/known-fix gizmo-unlicensed", by="maintainer")
    common = {"task": "Start the parts", "new": False}
    assert status()["failures"] == [
        {"message": "the sprocket is bent", "issues": [7, 6, 4], "solved": [7], **common},
        {"message": "the hinge on <host> squeaks loudly", "issues": [5, 3], "solved": [], **common},
    ]


@pytest.mark.parametrize("options", [[], ["--days", "50"]], ids=["all", "recent"])
def test_a_failure_is_new_if_nobody_reported_it_before_the_release(github, project, repo, status, options):
    project.open(UNKNOWN).close()
    github.clock.advance(days=20)
    publish(repo, "v2.0")
    github.clock.advance(days=20)
    for body in (UNKNOWN, UNKNOWN, SQUEAK, SQUEAK):
        project.open(body)
    result = status(*options)
    assert {one["issues"][0]: one["new"] for one in result["failures"]} == {3: False, 5: True}
    assert (result["release"]["tag"], result["totals"]["issues"]) == ("v2.0", 4 if options else 5)


def test_a_small_new_failure_is_shown_below_the_commonest(github, repo, project, run):
    for part in ["axle", "belt", "chain", "drum", "flange", "gear"] * 3:
        repo.open_issue(body=failure(f"the {part} came badly loose"))
    github.clock.advance(days=1)
    publish(repo, "v2.0")
    for _ in range(2):
        repo.open_issue(body=SQUEAK)
    shown = run("status", repo.name).stdout
    assert "no known fix (6 of 7)" in shown
    assert "**2 issues, new since `v2.0`** (#20, #19)" in shown


def test_fixes_and_totals(github, project, repo, status):
    helped = repo.open_issue(body=KNOWN)
    github.clock.advance(seconds=30)
    project.reconcile(helped)
    project.say(helped, "Thanks, that fixed it!")
    ask(project, helped)
    coached = project.open(KNOWN, by="coached")
    ask(project, coached)
    project.say(coached, "/fixed", by="coached")
    project.open(UNKNOWN)
    for login in "abc":
        late = repo.open_issue(body=KNOWN, by=login)
        github.clock.advance(seconds=9)
        project.reconcile(late)
        project.say(late, "/wrong-fix", by=login)
    result = status()
    assert result["fixes"] == [
        {"id": FIX, "offered": 5, "helped": 2, "failed": 3, "failed_on": [6, 5, 4], "stepped_down": True}
    ]
    assert result["totals"] == {
        "issues": 6,
        "answered": 5,
        "fixed_without_maintainer": 1,
        "seconds_to_first_answer": 9,
        "seconds_to_first_maintainer_reply": 300,
    }
    recent = status("--days", "1")
    assert [(one["offered"], one["stepped_down"]) for one in recent["fixes"]] == [(0, True)]
    assert (recent["totals"]["answered"], recent["totals"]["seconds_to_first_answer"]) == (0, None)


def test_a_token_trusts_one_bots_markers_and_nobodys_copy(github, project, repo, status, run):
    project.open(KNOWN), project.open(KNOWN)
    planted = mark("Echo", Answer(offered=("planted",)))
    for author in ("stranger", "echo[bot]"):
        repo.open_issue().comment(planted, by=author)
    env = {"GITHUB_TOKEN": github.tokens.personal()}
    assert [one["id"] for one in status()["fixes"]] == [FIX]
    assert status(env=env) == status()
    assert "not those of echo[bot]" in run("status", repo.name, env=env).stderr
    assert [(one["id"], one["offered"]) for one in status("--bot", "echo", env=env)["fixes"]] == [("planted", 1)]


def test_an_outsiders_token_goes_by_owners_and_says_so(github, project, repo, run):
    ask(project, project.open())
    result = run("status", repo.name, env={"GITHUB_TOKEN": github.tokens.personal("stranger")})
    assert ("- #1" in result.stdout, "OWNERS" in result.stderr) == (True, True)


def test_no_secret_or_control_character_reaches_the_terminal(project, repo, run):
    for _ in range(2):
        repo.open_issue(f"\x1b[2JFails, password={PASSWORD}", failure(f"the hinge squeaks at password={PASSWORD}"))
    for options in ([], ["--json"]):
        shown = run("status", repo.name, *options).stdout
        assert "the hinge squeaks at" in shown
        assert not re.search(f"{PASSWORD}|password|\x1b", shown)


def test_requests_grow_with_pages_and_a_failed_page_is_tried_again(github, project, repo, status, monkeypatch):
    monkeypatch.setattr("bot.github.retries.RETRY_PAUSES", (0,))
    with github.quietly():
        for index in range(210):
            repo.open_issue(by=f"reporter-{index}").comment("Me too.", by=f"stranger-{index}")
    github.faults.fail("/issues/comments$")
    assert len(status()["waiting"]) == 210
    about_issues = [each for each in github.requests if re.search("/issues|/collaborators", each.path)]
    issue_pages, comment_pages, retries, roles = 3, 3, 1, 1
    assert len(about_issues) == issue_pages + comment_pages + retries + roles


FAILURES = {
    "not a name": (["installer"], 2, "OWNER/REPO"),
    "absent": (["example/absent"], 1, "does not exist"),
    "no days": (["example/installer", "--days", "0"], 2, "--days"),
}


@pytest.mark.parametrize(("arguments", "code", "words"), cases(FAILURES))
def test_a_failure_names_its_cause(repo, run, arguments, code, words):
    result = run("status", *arguments)
    assert (result.exit_code, words in result.stderr, result.stdout) == (code, True, "")
