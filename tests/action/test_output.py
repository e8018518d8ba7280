"""The log and the job summary."""

import pytest

from bot.action.output import Output
from tests.action.workflow import EXAMPLE
from tests.reconcile.backlog import waiting_on_reporter
from tests.source.installer import FILES, TAG, report

PASSWORD = "Tr0ub4dor-and-3"


@pytest.mark.parametrize("by_input", [True, False], ids=["input", "settings"])
def test_a_dry_run_puts_its_comment_in_the_summary_without_the_secret(github, repo, run, by_input):
    repo.push({} if by_input else {".github/triage.yml": "dry_run: true"})
    repo.open_issue(body=EXAMPLE.replace("ansible_user=root", f"ansible_user=root\nansible_ssh_pass={PASSWORD}"))
    result = run(TRIAGE_DRY_RUN=str(by_input).lower())
    assert (result.exit_code, github.writes) == (0, [])
    assert result.summary.startswith("### Issue 1 (dry run)\n\n`comment`")
    assert "> **Likely cause: the LDAP CA file" in result.summary
    assert "ansible_ssh_pass" in result.summary
    assert PASSWORD not in result.summary + result.output
    assert "triage-bot:v1" not in result.summary


def test_a_dry_run_shows_the_comment_once_as_it_would_end_up(github, repo, run):
    repo.refs[TAG] = FILES
    repo.open_issue(body=report(variables="widget_alignmnet_angle=1"))
    summary = run(TRIAGE_DRY_RUN="true").summary
    assert summary.count("### Issue 1") == 1
    assert "You may mean `widget_alignment_angle`." in summary


def test_a_dry_sweep_shows_its_warning(github, repo, run):
    github.clock.advance(days=-100)
    waiting_on_reporter(repo)
    github.clock.advance(days=100)
    summary = run("workflow_dispatch", TRIAGE_DRY_RUN="true").summary
    assert "`add lifecycle/stale`\n\n> @reporter" in summary
    assert not github.writes


def test_a_reporters_text_stays_out_of_the_log(repo, run):
    issue = repo.open_issue("::error::mischief", f"::error::mischief\n##[error]mischief\n{EXAMPLE}")
    issue.comment("/retitle ##[error]mischief\n/label ::error::mischief", by="maintainer")
    result = run(TRIAGE_DRY_RUN="true")
    assert "retitle" in result.stdout
    assert "mischief" not in result.output


@pytest.mark.parametrize("text", ["::error::x", "a\n::error::x", "a\r::error::x", "a ##[error]x", "a%0A::error::x"])
def test_no_message_can_be_a_workflow_command(capsys, text):
    output = Output(None)
    output.say(text)
    output.warn(text)
    said, warned = capsys.readouterr().out.splitlines()
    assert said.startswith("triage-bot: ")
    assert warned.startswith("::warning::")
    assert "##[" not in said + warned
    assert "%0A" not in warned
