import pytest

from bot.github.errors import Transient
from bot.github.lookups import LookupCache
from bot.github.writer import Writer
from bot.policy import actions
from bot.policy.actions import Label
from bot.policy.snapshot import OPENING

NEEDS_INFO = Label("needs/info", "d876e3", "Waiting for the reporter")

EFFECTS = {
    "comment": ([actions.PostComment("Hé")], lambda issue: [each.body for each in issue.bot_comments], ["Hé"]),
    "react": ([actions.React(OPENING, "eyes")], lambda issue: issue.bot_reactions, ["eyes"]),
    "add labels": ([actions.AddLabels((NEEDS_INFO,))], lambda issue: issue.labels, ["area/a b?", "needs/info"]),
    "remove a label": ([actions.RemoveLabel("area/a b?")], lambda issue: issue.labels, []),
    "remove an absent label": ([actions.RemoveLabel("other")], lambda issue: issue.labels, ["area/a b?"]),
    "close": (
        [actions.Close("not_planned")],
        lambda issue: (issue.state, issue.state_reason),
        ("closed", "not_planned"),
    ),
    "reopen": ([actions.Close("completed"), actions.Reopen()], lambda issue: issue.state_reason, "reopened"),
    "assign and unassign": (
        [actions.Assign(("maintainer", "triager")), actions.Unassign(("maintainer",))],
        lambda issue: issue.assignees,
        ["triager"],
    ),
    "retitle": ([actions.Retitle("Better")], lambda issue: issue.title, "Better"),
    "set a milestone": ([actions.SetMilestone(1)], lambda issue: issue.milestone, "v1"),
    "clear it": ([actions.SetMilestone(1), actions.SetMilestone(None)], lambda issue: issue.milestone, None),
}


@pytest.fixture
def writer(tracker):
    return Writer(tracker, LookupCache())


@pytest.mark.parametrize(("plan", "observe", "expected"), EFFECTS.values(), ids=EFFECTS)
def test_each_action_has_its_effect(repo, writer, plan, observe, expected):
    repo.milestones.append("v1")
    issue = repo.open_issue(labels=["area/a b?"])
    for action in plan:
        writer.apply(issue.number, action)
    assert observe(issue) == expected


def test_a_duplicate_is_linked(repo, writer):
    original, issue = repo.open_issue(), repo.open_issue()
    writer.apply(issue.number, actions.Close("duplicate", original.id))
    assert (issue.state_reason, issue.duplicate_of) == ("duplicate", original)


def test_a_comment_is_edited_and_reacted_to_until_it_is_deleted(repo, writer):
    comment = repo.open_issue().comment("Before")
    plan = [actions.EditComment(comment.id, "After"), actions.React(comment.id, "+1")]
    for action in plan:
        writer.apply(1, action)
    assert (comment.body, comment.bot_reactions) == ("After", ["+1"])
    comment.delete()
    for action in plan:
        with pytest.raises(Transient):
            writer.apply(1, action)


def test_a_missing_label_is_created_once_with_its_colour_and_description(github, repo, writer):
    for issue in (repo.open_issue(), repo.open_issue()):
        github.requests.clear()
        writer.apply(issue.number, actions.AddLabels((NEEDS_INFO,)))
    label = repo.labels["needs/info"]
    assert (label.color, label.description) == (NEEDS_INFO.color, NEEDS_INFO.description)
    assert len(github.requests) == 1


@pytest.mark.parametrize("known", [None, []], ids=["listed", "created since the listing"])
def test_the_repositorys_own_label_is_left_as_it_is(repo, tracker, known):
    repo.add_label("Needs/Info", "123456")
    issue = repo.open_issue()
    Writer(tracker, LookupCache(labels=known)).apply(1, actions.AddLabels((NEEDS_INFO,)))
    assert (issue.labels, repo.labels["needs/info"].color) == (["Needs/Info"], "123456")


def test_a_notice_is_opened_edited_and_closed(repo, writer):
    for action in (actions.OpenNotice("Title", "First"), actions.EditNotice(1, "Second"), actions.CloseNotice(1)):
        writer.apply_notice(action)
    notice = repo.issues[1]
    assert (notice.title, notice.body, notice.state) == ("Title", "Second", "closed")
