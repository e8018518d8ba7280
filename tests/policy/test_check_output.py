"""The output of the bot's own check confirms a cause or rules it out."""

import pytest

from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, VERSIONS, failure


def test_output_that_confirms_makes_the_cause_likely_and_tells_the_reporter(project):
    issue = project.open(AMBIGUOUS)
    project.say(issue, "```\n$ gadgetctl lever\nlever is jammed\n```")
    answer, news = said(issue)
    assert answer.startswith("**Likely cause: the gadget's lever is stuck")
    assert (news.startswith("@reporter, there is now a likely cause"), issue.labels) == (True, ["known-fix"])


def test_output_that_rules_a_cause_out_moves_the_next_one_up(project):
    issue = project.open(AMBIGUOUS)
    assert "gadgetctl wheel" not in said(issue)[0]
    project.say(issue, "cog moves freely")
    [answer] = said(issue)
    assert ("gadgetctl cog" in answer, "gadgetctl wheel" in answer) == (False, True)
    project.lose_database()
    assert project.reconcile(issue) == ()


IGNORED = {
    "in the first post": (AMBIGUOUS + "lever is jammed", "Any news?", "reporter"),
    "from someone else": (AMBIGUOUS, "lever is jammed", "stranger"),
    "for a check that was not offered": (AMBIGUOUS, "wheel is jammed", "reporter"),
    "in a question": (AMBIGUOUS, "How can I tell if the lever is jammed?", "reporter"),
    "in a denial": (AMBIGUOUS, "I don't think the lever is jammed.", "reporter"),
    "both at once": (AMBIGUOUS, "lever is jammed\nlever moves freely", "reporter"),
}


@pytest.mark.parametrize(("body", "reply", "by"), cases(IGNORED))
def test_what_confirms_nothing(project, body, reply, by):
    issue = project.open(body)
    project.say(issue, reply, by=by)
    assert (len(said(issue)), issue.labels) == (1, [])


def test_output_from_before_a_cause_moved_up_does_not_count_for_it(project):
    issue = project.open(AMBIGUOUS)
    project.say(issue, "cog moves freely\nwheel is jammed")
    assert issue.labels == []
    project.say(issue, "wheel is jammed")
    assert issue.labels == ["known-fix"]


def test_output_for_an_earlier_error_does_not_count_for_the_next(project):
    issue = project.open(AMBIGUOUS)
    project.say(issue, "lever is jammed")
    project.say(issue, failure("the sprocket is bent"))
    assert issue.labels == []


SHARED_SYMPTOM = {
    ".github/triage/belt.yaml": """
symptoms:
  belt-stops: {signs: [{message: the belt stopped}], ask: beltctl log}
fixes:
  - id: belt-torn
    title: The belt is torn
    symptoms: [belt-stops]
    frequency: rare
    cause: It happens.
    check: beltctl tension
    output_confirms: [{message: tension is zero}]
    fix: Replace the belt.
    sources: [https://example.test/belts]
"""
}


@pytest.mark.parametrize(("output", "says"), [("tension is zero", "Replace the belt"), ("fine", "on a maintainer")])
def test_the_output_of_a_symptoms_command_is_read_and_not_asked_for_again(project, repo, output, says):
    repo.push(SHARED_SYMPTOM)
    issue = project.open(VERSIONS + failure("the belt stopped"))
    project.say(issue, "I will run it tomorrow.")
    assert "beltctl log" in said(issue)[0]
    project.say(issue, f"```\n$ beltctl log\n{output}\n```")
    assert (says in said(issue)[0], "beltctl log" in said(issue)[0]) == (True, False)
