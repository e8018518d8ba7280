from datetime import timedelta

import pytest

from bot.github import lookups as lookups_module
from bot.github.errors import Gone, Moved
from bot.github.lookups import LookupCache, Lookups
from bot.policy.snapshot import OPENING, User

ME = "triage-bot[bot]"


@pytest.mark.parametrize(("seconds", "edited"), [(1, False), (2, False), (3, True)])
def test_a_comment_is_edited_only_if_it_was_updated_well_after_its_creation(repo, tracker, seconds, edited):
    comment = repo.open_issue().comment("Hello")
    comment.updated_at += timedelta(seconds=seconds)
    assert tracker.comments(1)[0].edited is edited


@pytest.mark.parametrize(("role", "triages"), [("support", True), ("auditor", False)])
def test_a_custom_role_counts_as_the_role_that_it_is_based_on(repo, tracker, role, triages):
    repo.roles["helper"] = role
    assert (tracker.has_triage_role("Helper"), "helper" in tracker.triagers()) == (triages, triages)


def test_a_snapshot_holds_the_whole_thread(github, repo, tracker):
    issue = repo.open_issue("Title", "Body", labels=["kind/bug"])
    issue.assign("maintainer")
    issue.set_milestone("v1")
    issue.react("eyes")
    comments = [issue.comment(f"reply {number}") for number in range(120)]
    issue.comment("Ours", by=ME).react("+1")
    github.clock.advance(minutes=1)
    comments[0].edit("changed")
    issue.remove_label("kind/bug")

    snapshot = tracker.snapshot(issue.number)
    found = snapshot.issue
    assert (found.title, found.body, found.author, found.url) == ("Title", "Body", User("reporter"), issue.url)
    assert (found.assignees, found.milestone, found.reactions) == (("maintainer",), "v1", {"eyes"})
    assert [comment.id for comment in snapshot.comments] == [comment.id for comment in issue.comments]
    assert [comment.body for comment in snapshot.comments if comment.edited] == ["changed"]
    assert (snapshot.comments[-1].author, snapshot.comments[-1].reactions) == (User(ME, is_bot=True), {"+1"})
    assert [(event.kind, event.actor.login) for event in snapshot.events if event.label == "kind/bug"] == [
        ("labeled", "reporter"),
        ("unlabeled", "maintainer"),
    ]


@pytest.mark.parametrize("author", [None, "ghost"])
def test_deleted_accounts_and_a_null_body(repo, tracker, author):
    repo.open_issue(body=None, by=author).comment("Me too", by=author)
    snapshot = tracker.snapshot(1)
    assert (snapshot.issue.body, snapshot.issue.author, snapshot.comments[0].author) == ("", User(None), User(None))


TOUCHES = {
    "nothing": (lambda issue: None, False),
    "a form's label": (lambda issue: issue.add_label("kind/bug"), False),
    "a label of ours": (lambda issue: issue.add_label("Needs/Info"), True),
    "a comment": (lambda issue: issue.comment("More"), True),
    "a reaction": (lambda issue: issue.react("eyes"), True),
    "a later change": (lambda issue: (issue.github.clock.advance(minutes=1), issue.edit("More")), True),
}


@pytest.mark.parametrize(("touch", "asked"), TOUCHES.values(), ids=TOUCHES)
def test_events_are_read_unless_the_issue_is_untouched(github, repo, tracker, touch, asked):
    touch(repo.open_issue())
    tracker.snapshot(1, watched_labels=["needs/info"])
    assert github.requests[-1].path.endswith("/events") is asked


def test_a_transferred_issue_is_not_taken_for_the_one_asked_for(github, repo, tracker):
    repo.open_issue().transfer(github.add_repo("example/other"))
    with pytest.raises(Moved, match="example/other#1"):
        tracker.snapshot(1)


def test_a_deleted_issue_is_gone(repo, tracker):
    repo.open_issue().delete()
    with pytest.raises(Gone):
        tracker.snapshot(1)


@pytest.mark.parametrize(
    ("role", "expected"),
    [(None, False), ("read", False), ("triage", True), ("write", True), ("maintain", True), ("admin", True)],
)
def test_who_has_the_triage_role(repo, tracker, role, expected):
    repo.roles = {"Member": role} if role else {}
    assert tracker.has_triage_role("member") is expected
    assert ("member" in tracker.triagers()) is expected


def test_a_bot_has_no_role(tracker):
    assert not tracker.has_triage_role("other[bot]")


def test_a_role_is_remembered_until_a_command_needs_it_or_it_ages(repo, tracker, monkeypatch):
    memory = LookupCache()

    def has_role(**options):
        return Lookups(tracker, memory, ME, 1).has_triage_role("maintainer", **options)

    assert has_role()
    del repo.roles["maintainer"]
    assert has_role()
    monkeypatch.setattr(lookups_module, "ROLE_SECONDS", 0)
    assert not has_role(fresh=True)
    repo.roles["maintainer"] = "write"
    assert has_role()


def test_only_our_own_reaction_counts(github, repo, tracker):
    issue, memory = repo.open_issue(), LookupCache()
    comment = issue.comment("/close")
    comment.react("+1", by="stranger")
    issue.react("+1", by=ME)
    assert not Lookups(tracker, memory, ME, 1).we_reacted(comment.id, "+1")
    assert Lookups(tracker, memory, ME, 1).we_reacted(OPENING, "+1")
    comment.react("+1", by=ME)
    assert Lookups(tracker, memory, ME, 1).we_reacted(comment.id, "+1")
    github.requests.clear()
    assert Lookups(tracker, memory, ME, 1).we_reacted(comment.id, "+1")
    assert not github.requests


def test_the_other_lookups(repo, tracker):
    repo.open_issue(labels=["kind/bug"]).set_milestone("v1")
    repo.open_issue().delete()
    repo.open_issue("Notice", by=ME).close()
    lookups = Lookups(tracker, LookupCache(), ME, 1)
    assert (lookups.labels(), lookups.milestones()) == (["kind/bug"], {"v1": 1})
    assert [lookups.assignable(login) for login in ("maintainer", "reporter", "stranger")] == [True, True, False]
    assert [lookups.issue(number) is not None for number in (1, 2, 99)] == [True, False, False]
    assert [issue.title for issue in lookups.our_issues()] == ["Notice"]
