"""`/bot why`, and `check --explain`, which must say the same."""

import json

import pytest

from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWN, PASSWORD, SECRET, UNKNOWN, VERSIONS, failure

OLD_ANSIBLE_ONLY = """
id: sprocket-too-old
title: The sprocket needs a newer Ansible
symptoms: [{message: sprocket is bent, decisive: true}]
applies: ansible is before('2.4')
cause: It is old.
fix: Upgrade.
sources: [https://example.test/sprockets]
"""

# The report, its author, the comments that follow, and words of the explanation.
REASONS = {
    "a likely fix": (KNOWN, "reporter", [], ["why I answered", "**Likely:** `widget-cache-full`", "cache overflow`."]),
    "possible causes": (AMBIGUOUS, "reporter", [], ["**Only possible:**", "has other causes too", "a weaker fit:**"]),
    "missing facts": (INCOMPLETE, "reporter", [], ["no failed task", "**Missing:** the failing task"]),
    "nothing known": (UNKNOWN, "reporter", [], ["silent: nothing is missing", "`the sprocket is bent`"]),
    "a secret": (UNKNOWN + SECRET, "reporter", [], ["why I answered", "**A secret**"]),
    "a maintainer's issue": (KNOWN, "maintainer", [], ["silent: a maintainer opened", "`/retriage`", "**Likely:**"]),
    "switched off": (KNOWN + "\n/bot off", "reporter", [], ["silent: `/bot off` is in force"]),
    "a maintainer came first": (UNKNOWN, "reporter", [("Hm.", "maintainer")], ["silent: a maintainer has already"]),
    "a maintainer came later": (KNOWN, "reporter", [("Hm.", "maintainer")], ["nothing more unasked, because a maint"]),
    "withdrawn": (KNOWN, "reporter", [("/wrong-fix", "reporter")], ["**Withdrawn**", "`widget-cache-full`"]),
    "a newer error": (
        KNOWN,
        "reporter",
        [("Now I get:\n" + failure("the hinge squeaks").replace("Start", "Oil"), "reporter")],
        ["silent on the latest error", "`the hinge squeaks`"],
    ),
    "ruled out by a check": (
        AMBIGUOUS,
        "reporter",
        [("```\ncog moves freely\nlever moves freely\n```", "reporter")],
        ["**Ruled out:** `gadget-", "output of its check shows"],
    ),
}


def why(project, issue):
    project.say(issue, "/bot why", by="stranger")
    return said(issue)[-1].removeprefix("@stranger, h").partition("\n\n<sub>")[0]


@pytest.mark.parametrize(("body", "by", "comments", "words"), cases(REASONS))
def test_the_reasons_are_given_alike_by_the_command_and_by_check(project, run, body, by, comments, words):
    issue = project.open(body, by=by)
    for text, author in comments:
        project.say(issue, text, by=author)
    reply = why(project, issue)
    assert [each for each in words if each not in reply] == [], reply
    assert PASSWORD not in reply
    assert len(reply.split()) < 150
    assert run("check", issue.url, "--explain").stdout.endswith(f"H{reply}\n")


def test_json_gains_one_key(project, run):
    issue = project.open(KNOWN)
    plain, explained = (json.loads(run("check", issue.url, "--json", *more).stdout) for more in ([], ["--explain"]))
    assert explained.pop("explanation").startswith("Here is why I answered")
    assert explained == plain


def test_a_near_cause_is_ruled_out_on_its_condition(project, repo):
    repo.push({".github/triage/fixes/sprocket.yaml": OLD_ANSIBLE_ONLY})
    reply = why(project, project.open())
    assert "**Ruled out:** `sprocket-too-old`. The condition `ansible is before('2.4')` is false." in reply


def test_an_old_issue(project, repo):
    issue = repo.open_issue(body=KNOWN)
    project.lose_database()
    assert "silent: this issue is from before I started" in why(project, issue)
    assert len(issue.bot_comments) == 1


def test_a_deleted_answer(project):
    issue = project.open(KNOWN)
    issue.bot_comments[0].delete()
    assert "silent: a person deleted the answer" in why(project, issue)


def test_a_fix_that_has_stepped_down(project):
    for login in "abc":
        project.say(project.open(KNOWN, by=login), "/wrong-fix", by=login)
    assert "**Stepped down:** `widget-cache-full`" in why(project, project.open(KNOWN))


def test_what_the_same_post_brings_is_explained_after_it_is_answered(project):
    issue = project.open(KNOWN + "\n/bot why?")
    assert ["Likely cause" in said(issue)[0], "why I answered" in said(issue)[1]] == [True, True]
    project.say(issue, "That didn't help, same error.\n/bot why")
    assert "**Withdrawn**" in said(issue)[-1]


def test_the_reporters_words_stay_text(project):
    reply = why(project, project.open(VERSIONS + failure("bent ` @maintainer\\n/close")))
    assert "`bent ' @maintainer /close`" in reply


def test_asking_is_not_a_reply(project):
    issue = project.open()
    project.say(issue, "Which part?", by="maintainer")
    project.sweep(after_days=91)
    project.say(issue, "/bot why")
    assert issue.labels == ["lifecycle/stale"]
