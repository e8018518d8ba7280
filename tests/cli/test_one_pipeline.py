"""The service, `check` and `replay` give the same comment and labels, and are silent in the same cases."""

import json

import pytest
from click.testing import CliRunner

from bot.cli import cli
from bot.policy.markers import Answer, mark
from bot.policy.source import UNREAD
from tests.cli.test_check_source import git
from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWLEDGE, KNOWN, SECRET, UNKNOWN
from tests.source.installer import FILES, TAG, report


@pytest.fixture
def run(github, tmp_path):
    def run(*arguments):
        env = github.env | {"TRIAGE_DATA_DIR": str(tmp_path)}
        result = CliRunner().invoke(cli, [*map(str, arguments)], env=env, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    return run


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "clone"
    for path, text in FILES.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text if isinstance(text, bytes) else text.encode())
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "First"], ["tag", TAG]):
        git(folder, *command)
    return folder


def repository(github, settings=""):
    return github.add_repo(files=KNOWLEDGE | {".github/triage.yml": f"pack: ansible\n{settings}"})


def answer(result):
    return [result["comment"]] if result["comment"] else [], result["labels"]


FIRST_POSTS = {
    "a likely fix": (KNOWN, "reporter", "", True, ["known-fix"], None),
    "possible causes": (AMBIGUOUS, "reporter", "", True, [], None),
    "missing facts": (INCOMPLETE, "reporter", "", True, ["needs/info"], None),
    "nothing to say": (UNKNOWN, "reporter", "", False, [], None),
    "a disabled fix": (KNOWN, "reporter", "disabled_fixes: [widget-cache-full]", False, [], None),
    "a renamed label": (KNOWN, "reporter", "labels: {known_fix: solved}", True, ["solved"], None),
    "a maintainer's issue": (KNOWN, "maintainer", "", False, [], "maintainer"),
    "a maintainer's secret": (KNOWN + SECRET, "maintainer", "", True, [], "maintainer"),
    "switched off": (KNOWN + "\n/bot off", "reporter", "", False, [], "bot off"),
    "a maintainer who asks for triage": (KNOWN + "\n/retriage", "maintainer", "", True, ["known-fix"], None),
}


@pytest.mark.parametrize(("body", "by", "settings", "speaks", "labels", "held_back"), cases(FIRST_POSTS))
def test_a_first_post(github, bot, run, tmp_path, body, by, settings, speaks, labels, held_back):
    repo = repository(github, settings)
    issue = repo.open_issue("Install fails", body, by=by)
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "pack.yaml").write_text(*KNOWLEDGE.values())
    results = [
        run("check", issue.url, "--json"),
        run("check", issue.url, "--json", "--pack", tmp_path / "own"),
        *run("replay", repo.name, "--json")["issues"],
        *run("replay", repo.name, "--json", "--pack", tmp_path / "own")["issues"],
    ]
    assert not github.writes
    bot.reconcile(issue)
    results.append(run("check", issue.url, "--json"))
    assert (bool(said(issue)), issue.labels) == (speaks, labels)
    assert [(answer(result), result["held_back"]) for result in results] == [((said(issue), labels), held_back)] * 5


def test_a_file_gets_the_answer_of_an_issue_with_its_text(github, bot, run, tmp_path):
    issue = github.add_repo().open_issue("Install fails", INCOMPLETE)
    bot.reconcile(issue)
    (tmp_path / "report.md").write_text(INCOMPLETE)
    result = run("check", tmp_path / "report.md", "--title", issue.title, "--json")
    assert answer(result) == (said(issue), ["needs/info"])


@pytest.mark.parametrize("silenced", ["disabled", "retracted"])
def test_check_leaves_out_a_source_note_that_the_service_does(github, run, clone, silenced):
    repo = github.add_repo("openshift/openshift-ansible")
    issue = repo.open_issue("Install fails", report(variables="widget_alignmnet_angle=1"))
    assert "widget_alignment_angle" in run("check", issue.url, "--source", clone)
    if silenced == "disabled":
        repo.push({".github/triage.yml": f"disabled_fixes: [{UNREAD}]"})
    else:
        issue.comment(mark("An answer.", Answer(retracted={UNREAD: 1})), by=github.app.login)
    result = run("check", issue.url, "--source", clone, "--json")
    assert result["failure"]["line"] == 3
    assert UNREAD not in [finding["id"] for finding in result["findings"]]


def test_check_holds_back_after_a_maintainers_reply_unless_asked(github, bot, run):
    issue = repository(github).open_issue("Install fails", KNOWN)
    issue.comment("I am looking into it.", by="maintainer")
    bot.reconcile(issue)
    assert said(issue) == []
    assert "a maintainer has already replied" in run("check", issue.url)
    asked = run("check", issue.url, "--json", "--retriage")
    issue.comment("/retriage")
    bot.reconcile(issue)
    assert answer(asked) == (said(issue), ["known-fix"])


def test_check_shows_the_comment_as_a_reply_will_change_it(github, bot, run):
    issue = repository(github).open_issue("Install fails", INCOMPLETE)
    bot.reconcile(issue)
    issue.comment(UNKNOWN)
    checked = run("check", issue.url, "--json")
    bot.reconcile(issue)
    assert answer(checked) == (said(issue), [])
    assert "everything I asked for" in checked["comment"]
