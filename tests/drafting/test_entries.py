"""Which failures get an entry, what it says, and how the backtest counts."""

import json
import re

import pytest

from bot.cli import knowledge_draft
from bot.packs import library as packs
from bot.resources import ROOT
from tests.drafting.conftest import entries_in, files_in, push
from tests.drafting.tracker import (
    LABELS,
    LEDGER,
    PASSWORD,
    QUORUM,
    RELABEL,
    SYNC_CLOCKS,
    THANKS,
    exported,
    fill,
    log,
    solved,
    thread,
)


def section(out, heading):
    return (out / "unanswered.md").read_text().partition(f"## {heading}")[2].partition("\n## ")[0]


def test_answered_failures_get_entries_commonest_first_and_the_others_are_only_listed(repo, draft, out):
    fill(repo)
    draft()
    labels, quorum = entries_in(out)
    assert (labels["fix"], quorum["fix"]) == (RELABEL, SYNC_CLOCKS)
    assert labels["evidence"] == quorum["evidence"] == "unconfirmed"
    answer = f"{repo.issues[2].url}#issuecomment-{repo.issues[2].comments[0].id}"
    assert labels["sources"][0] == answer and repo.issues[8].url in labels["sources"]
    (row,) = re.findall(r"^\| \d.*", section(out, "Nobody answered"), re.MULTILINE)
    assert row.startswith(f"| 2 | `{LEDGER[0]}` | `{LEDGER[1]}` | [#6]({repo.issues[6].url}), [#4](")
    assert "gateway" not in "".join(files_in(out).values())


def test_no_secret_host_or_mention_is_written(repo, draft, out):
    secret = f"\n[all:vars]\nbrine_admin_password={PASSWORD}"
    answer = f"You need to log in to shard1.corp.example.test with {PASSWORD} and run `brine unlock`, as @alice did."
    for task, message in (LABELS, LEDGER):
        failure = (task, f"{message} on shard1.corp.example.test (10.20.30.40) for {PASSWORD}")
        thread(repo, failure, extra=secret)
        comments = [("maintainer", answer), (None, THANKS)] if task == LABELS[0] else []
        thread(repo, failure, *comments, extra=secret)
    draft()
    written = "".join(files_in(out).values())
    assert "`brine unlock`" in written and LEDGER[1] in written
    assert [each for each in (PASSWORD, "corp.example", "10.20.30", "@alice") if each in written] == []


def test_a_strangers_answer_is_linked_and_shown_only_to_whoever_reads_the_file(repo, draft, out):
    answer = solved(repo, LABELS, RELABEL, by="passer-by").comments[0]
    thread(repo, LABELS)
    draft()
    (entry,) = entries_in(out)
    assert "--adopt" not in json.dumps(entry) and f"#issuecomment-{answer.id}" in entry["fix"]
    assert f"#   {RELABEL}\n" in (out / "drafted.yaml").read_text()


def test_an_answer_that_can_lose_data_is_linked_and_not_shown_until_it_is_confirmed(repo, run, draft, out):
    answer = solved(repo, LABELS, "You need to run `wipefs -a /dev/sdb` and rerun the playbook.").comments[0]
    thread(repo, LABELS)
    draft()
    comment = run("check", "-", "--pack", out, stdin=log(*LABELS)).stdout
    assert "wipefs" not in comment and f"#issuecomment-{answer.id}" in comment


def test_a_report_that_cannot_be_read_is_named_and_left_out(repo, draft, out, monkeypatch):
    fill(repo)
    read = knowledge_draft.past_report
    monkeypatch.setattr(
        knowledge_draft,
        "past_report",
        lambda thread, config: 1 / 0 if thread.issue.number == 3 else read(thread, config),
    )
    assert "#3 is left out: the bot failed on it with ZeroDivisionError." in draft().stderr
    assert len(entries_in(out)) == 2


def test_a_confirmed_answer_is_preferred_to_a_newer_one_that_nobody_confirmed(repo, draft, out):
    solved(repo, QUORUM, SYNC_CLOCKS)
    thread(repo, QUORUM, ("maintainer", "You need to set `brine_drift: 5` and rerun the playbook.")).close()
    draft()
    assert [entry["fix"] for entry in entries_in(out)] == [SYNC_CLOCKS]


def test_the_pull_request_that_closed_an_issue_is_an_answer(github, repo, draft, out):
    thread(repo, QUORUM)
    pull = github.closers.close_by_pull_request(thread(repo, QUORUM))
    draft()
    assert [entry["sources"][0] for entry in entries_in(out)] == [pull.url]


def test_the_answer_to_a_later_failure_is_not_taken_for_the_first_ones(repo, draft, out):
    moved_on = (None, f"I got past that, but now I get a different error:\n{log(*QUORUM)}")
    thread(repo, LABELS, moved_on, ("maintainer", SYNC_CLOCKS), (None, THANKS))
    thread(repo, LABELS)
    draft()
    assert entries_in(out) == []


def test_an_answer_that_came_before_the_failure_is_not_its_answer(repo, draft, out):
    issue = repo.open_issue(body="The deployment fails.")
    for by, text in (("maintainer", SYNC_CLOCKS), ("reporter", f"{THANKS}\n{log(*LABELS)}")):
        issue.comment(text, by=by)
    thread(repo, LABELS)
    assert "Failures that recur: 1" in draft().stdout
    assert entries_in(out) == []


def test_a_failure_that_was_pasted_only_in_a_reply_counts(repo, draft, out):
    issue = repo.open_issue(body="The deployment fails.")
    for by, text in (("reporter", log(*LABELS)), ("maintainer", RELABEL), ("reporter", THANKS)):
        issue.comment(text, by=by)
    thread(repo, LABELS)
    draft()
    assert [entry["fix"] for entry in entries_in(out)] == [RELABEL]


def test_one_entry_serves_a_task_that_was_renamed(repo, run, draft, out):
    renamed = ("make the shards", LABELS[1])
    solved(repo, LABELS, RELABEL)
    thread(repo, renamed)
    draft()
    assert len(entries_in(out)) == 1
    assert RELABEL in run("check", "-", "--pack", out, stdin=log(*renamed)).stdout


def test_an_error_that_says_nothing_gets_no_entry(repo, draft, out):
    vague = ("run the helper script", "non-zero return code")
    answer = solved(repo, vague, SYNC_CLOCKS).comments[0]
    thread(repo, vague)
    assert "0 recurring failures that nobody answered, and 1 that got no entry" in draft().stdout
    assert entries_in(out) == []
    assert f"#issuecomment-{answer.id}" in section(out, "Answered, but the error says too little")


def test_a_failure_that_the_pack_has_a_fix_for_is_left_alone(github, draft, out):
    repo = github.add_repo("example/openshift-ansible")
    for _ in range(2):
        issue = repo.open_issue(body=(ROOT / "docs/example-report.md").read_text())
        issue.comment(SYNC_CLOCKS, by="maintainer")
        issue.comment(THANKS)
    assert "Failures that recur: 1, of which the pack has a fix for 1." in draft(name=repo.name).stdout
    assert sorted(files_in(out)) == ["pack.yaml", "unanswered.md"]


def test_a_robots_issues_do_not_count(repo, draft):
    for _ in range(2):
        repo.open_issue(body=log(*LABELS), by="k8s-ci-robot")
    assert "With a failure: 0." in draft().stdout


@pytest.mark.parametrize(
    ("answered", "expected"), [("in time", "1 entry, which matched 1"), ("late", "0 entries, which matched 0")]
)
def test_the_backtest_uses_only_what_was_known_before_the_newer_reports(github, repo, draft, out, answered, expected):
    first = thread(repo, LABELS, *([("maintainer", RELABEL)] if answered == "in time" else []))
    for failure in (LABELS, LEDGER, LEDGER, LEDGER):
        thread(repo, failure)
    solved(repo, QUORUM, SYNC_CLOCKS)  # It recurs only among the newer reports.
    thread(repo, LABELS)
    thread(repo, QUORUM)
    github.clock.advance(days=1)
    if answered == "late":
        first.comment(RELABEL, by="maintainer")
    assert f"Backtest: the 6 older reports gave {expected} of the 2 newer" in draft().stdout
    assert len(entries_in(out)) == 2


def test_an_export_without_dates_gets_no_backtest(repo, draft, out):
    fill(repo)
    bare = [{key: each[key] for key in ("number", "title", "body", "author", "comments")} for each in exported(repo)]
    assert "No backtest: the export lacks the field createdAt." in draft("--from", "-", stdin=json.dumps(bare)).stdout
    assert len(entries_in(out)) == 2


def test_a_second_draft_adds_only_what_is_new_and_changes_no_file(repo, run, draft, out):
    fill(repo)
    draft()
    first = files_in(out)
    draft()
    assert files_in(out) == first

    for name, text in first.items():
        (out / name).write_text(f"{text}\n# A maintainer's note\n")
    edited = files_in(out)
    solved(repo, LEDGER, "You need to set `brine_pg_count: 32` and rerun the playbook.")
    result = draft()
    assert files_in(out).keys() - edited.keys() == {"drafted-2.yaml", "unanswered-2.md"}
    assert edited.items() <= files_in(out).items() and "drafted-2.yaml: 1 entry" in result.stdout
    assert "3 fixes, 0 rules, all examples pass" in run("knowledge", "check", out).stdout


def test_a_new_folder_fits_over_the_files_that_were_pushed(bot, repo, run, draft, out, tmp_path):
    fill(repo)
    draft()
    (out / "pack.yaml").write_text((out / "pack.yaml").read_text() + "# A maintainer's note\n")
    push(repo, out)
    repo.push({".github/triage.yml": f"disabled_fixes: {entries_in(out)[0]['id']}"})
    solved(repo, LEDGER, "You need to set `brine_pg_count: 32` and rerun the playbook.")
    draft(out=tmp_path / "second")
    assert files_in(tmp_path / "second")["pack.yaml"] == files_in(out)["pack.yaml"]
    assert "There are none." in files_in(tmp_path / "second")["unanswered.md"]
    assert "1 fixes, 0 rules, all examples pass" in run("knowledge", "check", tmp_path / "second").stdout
    push(repo, tmp_path / "second")
    for failure, words in ((LEDGER, "brine_pg_count"), (QUORUM, SYNC_CLOCKS)):
        bot.reconcile(issue := thread(repo, failure))
        assert words in issue.bot_comments[0].body


def test_entries_past_a_repositorys_limit_are_listed_instead(repo, run, draft, out, tmp_path, monkeypatch):
    fill(repo)
    draft(out=tmp_path / "whole")
    size = sum(len(text) for name, text in files_in(tmp_path / "whole").items() if name.endswith(".yaml"))
    monkeypatch.setattr(packs, "MAX_CHARACTERS", size - 1)
    draft()
    assert [entry["fix"] for entry in entries_in(out)] == [RELABEL]
    assert QUORUM[0] in section(out, "Answered, but the folder is full")
    assert run("knowledge", "check", out).exit_code == 0


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"site.yml": "- hosts: all"}, "site.yml: entry 1"),
        ({f"{number}.yaml": "" for number in range(98)}, "more than 100 files"),
    ],
)
def test_an_unusable_folder_is_refused_before_the_issues_are_read(github, repo, draft, out, files, words):
    out.mkdir()
    for name, text in files.items():
        (out / name).write_text(text)
    result = draft()
    assert result.exit_code == 2 and words in result.stderr
    assert files_in(out) == files and not any("/issues" in request.path for request in github.requests)


@pytest.mark.parametrize(
    ("comments", "words"),
    [({}, "lacks the field comments in entry 1"), ({"comments": 3}, "does not list the comments of entry 1")],
)
def test_an_export_without_comments_is_refused_with_the_command(draft, out, comments, words):
    result = draft("--from", "-", stdin=json.dumps([{"number": 1, "title": "Stops", "body": ""} | comments]))
    assert result.exit_code == 2 and words in result.stderr and ",url,comments > issues.json" in result.stderr
    assert not out.exists()


@pytest.mark.parametrize("change", [{"isMinimized": True}, {"author": {"login": "github-actions"}}])
def test_a_hidden_comment_or_a_bots_is_no_answer_in_an_export(repo, draft, out, change):
    solved(repo, LABELS, RELABEL)
    thread(repo, LABELS)
    issues = exported(repo)
    issues[1]["comments"][0] |= change
    assert draft("--from", "-", stdin=json.dumps(issues)).exit_code == 0
    assert entries_in(out) == []
