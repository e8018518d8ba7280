"""An installer with no pack, from the first report to the first drafted answer."""

import json

import pytest
import yaml

from tests.drafting.conftest import entries_in, files_in, push
from tests.drafting.tracker import (
    LABELS,
    LEDGER,
    NAME,
    RELABEL,
    TEMPLATE,
    exported,
    fill,
    log,
    report,
    thread,
)


def answer_to(bot, issue):
    bot.reconcile(issue)
    return "".join(comment.body for comment in issue.bot_comments)


def test_without_a_pack_the_template_is_read_and_its_empty_fields_are_asked_for(bot, repo):
    body = TEMPLATE.split("---\n")[2].replace("wrong:", f"wrong:\n{log(*LABELS)}")
    answer = answer_to(bot, repo.open_issue(body=body.replace("--version`):", "--version`): 2.8.5")))
    asked = [line for line in answer.splitlines() if line.startswith("- ")]
    for words in ("inventory", "operating system", "version of the playbooks", "Brine version"):
        assert sum(words in line for line in asked) == 1, asked
    assert "Podman" not in answer and "The Ansible version" not in answer
    assert "| not found | 2.8.5 |" in answer


def test_the_next_report_of_an_old_failure_gets_the_old_answer(github, bot, repo, draft, out):
    fill(repo)
    assert RELABEL not in answer_to(bot, thread(repo, LABELS))
    writes = len(github.writes)
    assert draft().exit_code == 0
    assert len(github.writes) == writes
    push(repo, out)

    # On a repository that no pack knows, this word would choose the OpenShift pack.
    body = f"This is for our OpenShift cluster.\n{log(*LABELS, host='disk7')}\nbrine-ansible v5.0.2"
    issue = repo.open_issue("Disks", body, by="newcomer")
    answer = answer_to(bot, issue)
    assert f"**Unconfirmed, but worth trying:** {RELABEL}" in answer
    assert f"{repo.issues[2].url}#issuecomment-{repo.issues[2].comments[0].id}" in answer
    assert "Likely" not in answer and "known-fix" not in issue.labels
    assert "| 5.0.2 |" in answer
    assert "worth trying" not in answer_to(bot, thread(repo, LEDGER))


def test_an_entry_becomes_likely_once_a_person_has_confirmed_it(bot, repo, draft, out):
    fill(repo)
    draft()
    path = out / "drafted.yaml"
    path.write_text(path.read_text().replace("evidence: unconfirmed", "evidence: reporter-confirmed"))
    push(repo, out)
    answer = answer_to(bot, thread(repo, LABELS))
    assert answer.startswith("**Likely cause") and f"**Fix:** {RELABEL}" in answer


@pytest.mark.parametrize("source", ["GitHub", "an export"])
def test_the_folder_passes_the_check_and_works_as_a_pack(github, repo, run, draft, out, source):
    fill(repo)
    result = draft() if source == "GitHub" else draft("--from", "-", stdin=json.dumps(exported(repo)))
    assert sorted(files_in(out)) == ["drafted.yaml", "pack.yaml", "unanswered.md"]
    assert "drafted.yaml: 2 entries, unconfirmed, for 5 reports" in result.stdout
    assert "Reports read" in result.stderr
    assert bool(github.requests) == (source == "GitHub")

    checked = run("knowledge", "check", out)
    assert (checked.stdout, checked.stderr) == (
        "triage (pack brine-ansible): 2 fixes, 0 rules, all examples pass\n",
        "",
    )
    read = json.loads(run("check", "-", "--pack", out, "--json", stdin=report(LABELS, version="v6.0.1")).stdout)
    assert (read["versions"]["installer"], read["versions"]["ansible"]) == ("6.0.1", "2.8.5")
    assert [(fix["id"], fix["confidence"]) for fix in read["fixes"]] == [(entries_in(out)[0]["id"], "possible")]
    assert RELABEL in read["comment"]


def test_the_pack_is_worked_out_from_the_template_the_tags_and_the_reports(repo, draft, out):
    fill(repo)
    thread(repo, LEDGER, extra="\n[alices_rack]\nrack1.corp.example.test")
    draft()
    head = yaml.safe_load((out / "pack.yaml").read_text())
    assert (head["name"], head["extends"], head["source"]) == ("brine-ansible", "ansible", NAME)
    assert set(head["requires"]) == {"error_output", "steps", "inventory", "os", "ansible_version", "installer_version"}
    assert head["vocabulary"] == {
        "installer_names": ["brine-ansible"],
        "installer_series": r"(?:3|4|5|6|7)\.\d+",
        "installer_tag": "v{version}",
        "host_groups": ["keepers", "shards"],
    }


def test_without_a_template_or_tags_the_reports_decide(repo, draft, out):
    for number in range(4):
        repo.open_issue(body=f"{log(*LABELS)}\nbrine-ansible 4.0.{number} on Ubuntu 22.04", by=f"reporter{number}")
    draft("--from", "-", stdin=json.dumps(exported(repo)))
    head = yaml.safe_load((out / "pack.yaml").read_text())
    assert not {"inventory", "ansible_version"} & set(head["requires"])
    assert {"error_output", "installer_version", "os"} <= set(head["requires"])
    assert head["vocabulary"] == {"installer_names": ["brine-ansible"], "installer_series": r"(?:4|5|6)\.\d+"}


@pytest.mark.parametrize(
    ("name", "files", "body", "options"),
    [
        ("example/Kubespray", {}, "", []),
        ("example/clusters", {".github/triage.yml": "pack: kubespray"}, "", []),
        ("example/clusters", {}, "Kubespray version: v2.24.0", []),
        ("example/clusters", {}, "", ["--pack", "kubespray"]),
    ],
)
def test_a_known_installer_only_extends_its_pack(github, draft, out, name, files, body, options):
    github.add_repo(name, files=files).open_issue(body=body)
    assert draft(*options, name=name).exit_code == 0
    assert (out / "pack.yaml").read_text() == "extends: kubespray\n"


@pytest.mark.parametrize("name", ["example/ansible", "example/_My.Deploy_", "example/-"])
def test_an_empty_tracker_with_an_odd_name_gives_a_valid_pack(github, run, draft, out, name):
    github.add_repo(name)
    result = draft(name=name, token="")
    assert "No backtest: too few issues" in result.stdout
    assert "only those in OWNERS count as maintainers" in result.stderr
    assert run("knowledge", "check", out).exit_code == 0
