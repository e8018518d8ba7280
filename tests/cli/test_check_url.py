import json

import pytest
from click.testing import CliRunner

from bot.cli import cli
from tests.reconcile.reports import FAILURE, KNOWLEDGE, VAGUE

FORM = """\
name: Bug
description: Something fails
body:
  - type: textarea
    attributes: {label: What happened}
    validations: {required: true}
  - type: input
    attributes: {label: Widget colour}
    validations: {required: true}
"""


@pytest.fixture
def check(github, tmp_path):
    def run(url, *arguments, **env):
        env = {"GITHUB_API_URL": github.url, "TRIAGE_DATA_DIR": str(tmp_path), **env}
        result = CliRunner().invoke(cli, ["check", url, "--json", *arguments], env=env, catch_exceptions=False)
        assert not github.writes
        return result

    return run


def fixes(result):
    return [fix["id"] for fix in json.loads(result.stdout)["fixes"]]


@pytest.mark.parametrize("way", ["anonymous", "token", "app", "app that is not installed there"])
def test_an_issue_is_read_with_its_replies_and_the_repositorys_knowledge(github, check, way):
    repo = github.add_repo(files=KNOWLEDGE, private=way in ("token", "app"), installed=way == "app")
    issue = repo.open_issue(body=VAGUE)
    issue.comment(FAILURE)
    env = {"anonymous": {}, "token": {"GITHUB_TOKEN": github.tokens.personal()}}.get(way, github.env)
    assert fixes(check(issue.url, **env)) == ["widget-misaligned"]


def test_a_retracted_fix_is_left_out(github, bot, check):
    issue = github.add_repo(files=KNOWLEDGE).open_issue(body=FAILURE)
    bot.reconcile(issue)
    issue.comment("/wrong-fix")
    bot.reconcile(issue)
    github.requests.clear()
    assert fixes(check(issue.url)) == []


@pytest.mark.parametrize("tail", ["/", "#issuecomment-1", "?notification=1"])
def test_an_address_as_a_browser_gives_it(github, check, tail):
    issue = github.add_repo(files=KNOWLEDGE).open_issue(body=FAILURE)
    assert fixes(check(issue.url + tail)) == ["widget-misaligned"]


def test_a_transferred_issue_is_read_where_it_is_now(github, repo, check):
    issue = repo.open_issue(body=FAILURE)
    issue.transfer(github.add_repo("example/other", files=KNOWLEDGE))
    assert fixes(check(issue.url)) == ["widget-misaligned"]


def test_the_repositorys_template_and_pack_count_unless_others_are_given(github, check, tmp_path):
    repo = github.add_repo(files={".github/ISSUE_TEMPLATE/bug.yml": FORM, ".github/triage.yml": "pack: kubespray"})
    issue = repo.open_issue(body=f"### What happened\n\n{FAILURE}\n### Widget colour\n\n_No response_")
    own = json.loads(check(issue.url).stdout)
    assert (own["pack"], "section:Widget colour" in own["missing"]) == ("kubespray", True)
    template = tmp_path / "bug.yml"
    template.write_text(FORM.replace("true", "false"))
    given = json.loads(check(issue.url, "--pack", "ansible", "--template", str(template)).stdout)
    assert (given["pack"], "section:Widget colour" in given["missing"]) == ("ansible", False)


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("example/installer", 2, "not an issue's address"),
        ("example/installer/pull/1", 2, "pull request"),
        ("example/installer/issues/1", 2, "pull request"),
        ("example/installer/issues/2", 1, "deleted"),
        ("example/installer/issues/9", 1, "example/installer#9 does not exist"),
        ("example/private/issues/1", 1, "GITHUB_TOKEN"),
    ],
)
def test_a_failure_names_its_cause(github, repo, check, path, status, words):
    repo.open_issue(pull_request=True)
    repo.open_issue().delete()
    github.add_repo("example/private", private=True).open_issue()
    result = check(f"{github.web_url}/{path}")
    assert result.exit_code == status
    assert words in result.stderr
