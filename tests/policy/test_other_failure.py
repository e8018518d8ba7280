"""One issue, one failure."""

import pytest

from bot.github.errors import Transient
from bot.policy.triage.other_failure import MAX_REPLIES
from tests.policy.conftest import cases, said
from tests.policy.reports import INCOMPLETE, PASSWORD, SECRET, UNKNOWN, failure

SYMPTOMS = """
symptoms:
  parts-down:
    signs: [{task: [Start the parts, Wait for the parts]}]
"""


def at(task, message="the paint has run out"):
    return failure(message).replace("Start the parts", task)


OTHER = "Same here!\n\n" + at("Paint the shed")


@pytest.fixture
def issue(project):
    project.repo.push({".github/triage/symptoms.yaml": SYMPTOMS})
    project.configure("one_failure_per_issue: true")
    return project.open()


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def test_another_failure_gets_one_kind_reply_with_a_link(project, issue):
    comment = project.say(issue, OTHER, by="stranger")
    (reply,) = said(issue)
    assert reply.startswith("@stranger, thanks for the log. Your run stops at `Paint the shed` and this issue is about")
    assert f"[open a new issue]({project.repo.url}/issues/new/choose)" in reply
    assert (comment.bot_reactions, issue.labels) == (["heart"], [])


def test_a_likely_fix_comes_with_it_and_a_possible_one_does_not(project, issue):
    project.say(issue, at("Fill the cache", "widget cache overflow"), by="stranger")
    project.say(issue, at("Run the gadget", "gadget did not start"), by="neighbour")
    likely, possible = said(issue)
    assert "**Fix:** Empty the cache and rerun." in likely and "Fix" not in possible
    assert issue.labels == []


SILENT = {
    "no log": ("Me too, on Ubuntu.", "stranger"),
    "the reporter": (OTHER, "reporter"),
    "a maintainer": (OTHER, "triager"),
    "a bot": (OTHER, "ci[bot]"),
    "a deleted account": (OTHER, None),
    "the same task, with another message": (at("Start the parts"), "stranger"),
    "the same task, in a role": (at("parts/main : start the parts"), "stranger"),
    "another task of the same symptom": (at("Wait for the parts"), "stranger"),
    "the same task, ignored on the way": (at("Start the parts").replace("}\n", "}\n...ignoring\n") + OTHER, "stranger"),
    "a quotation": (quoted(OTHER) + "\nThat is another problem.", "stranger"),
    "a quotation in a mail": (f"I agree.\n\nOn 1 January, someone wrote:\n{OTHER}", "stranger"),
    "an ignored failure": (OTHER.replace("}\n", "}\n...ignoring\n"), "stranger"),
    "a task that is still retrying": (
        "```\nTASK [Paint the shed] ***\nFAILED - RETRYING: Paint the shed (3 retries left).\n```",
        "stranger",
    ),
    "a failure that is only retold": ('Mine fails at the task "Paint the shed".', "stranger"),
}


@pytest.mark.parametrize(("body", "by"), cases(SILENT))
def test_silence(project, issue, body, by):
    project.say(issue, body, by=by)
    assert said(issue) == []


ALIKE = {
    "the same message": (failure("the left sprocket is badly bent"), "the left sprocket is badly bent"),
    "the same fix": (failure("widget cache overflow"), "widget cache overflow while painting"),
    "an issue with no failure to compare": (INCOMPLETE, "the paint has run out"),
}


@pytest.mark.parametrize(("body", "message"), cases(ALIKE))
def test_silence_where_the_failures_may_be_one(project, issue, body, message):
    issue = project.open(body)
    before = said(issue)
    project.say(issue, at("Paint the shed", message), by="stranger")
    assert said(issue) == before


BEFORE_THE_LOOK = {
    "not opted in": lambda project, issue: project.configure(""),
    "/bot off": lambda project, issue: issue.comment("/bot off"),
    "closed": lambda project, issue: issue.close(),
    "a maintainer has answered them": lambda project, issue: issue.comment("Buy paint.", by="maintainer"),
    "two days old": lambda project, issue: project.github.clock.advance(days=2),
    "from before the bot": lambda project, issue: setattr(project.bot, "live_since", project.github.clock()),
}


@pytest.mark.parametrize("happen", BEFORE_THE_LOOK.values(), ids=BEFORE_THE_LOOK)
def test_silence_by_circumstance(project, issue, happen):
    issue.comment(OTHER, by="stranger")
    project.github.clock.advance(minutes=1)
    happen(project, issue)
    project.reconcile(issue)
    assert said(issue) == []


@pytest.mark.parametrize("deleted", ["nothing", "their comment", "our reply"])
def test_each_person_is_told_once(project, issue, deleted):
    comment = project.say(issue, OTHER, by="stranger")
    if deleted != "nothing":
        (comment if deleted == "their comment" else issue.bot_comments[0]).delete()
    before = said(issue)
    project.say(issue, at("Mow the lawn"), by="stranger")
    assert said(issue) == before


def test_a_flood_gets_few_replies_and_costs_few_requests(project, issue):
    for number in range(40):
        issue.comment(OTHER, by=f"stranger{number}")
    project.reconcile(issue)
    project.github.requests.clear()
    project.say(issue, OTHER, by="latecomer")
    assert len(said(issue)) == MAX_REPLIES and len(project.github.requests) == 3


@pytest.mark.parametrize("write", ["comments$", "reactions"])
def test_a_run_that_is_cut_short_repeats_nothing(project, issue, write):
    comment = issue.comment(OTHER, by="stranger")
    project.github.faults.fail(f"POST .*{write}", lands=True)
    with pytest.raises(Transient):
        project.bot.reconcile(issue)
    project.reconcile(issue)
    assert (len(said(issue)), comment.bot_reactions) == (1, ["heart"])


def test_their_words_stay_text_and_their_secret_is_still_warned_of(project, issue):
    project.say(issue, SECRET + at(f"Tell `@example/team` {PASSWORD}"), by="stranger")
    warning, reply = said(issue)
    assert "ansible_become_password" in warning and "`Tell '@example/team' ********`" in reply


def test_a_failure_that_the_reporter_met_later_is_this_issues_too(project, issue):
    project.say(issue, "Now I get:\n\n" + at("Paint the shed"))
    project.say(issue, OTHER, by="stranger")
    project.say(issue, UNKNOWN, by="neighbour")
    assert said(issue) == []
