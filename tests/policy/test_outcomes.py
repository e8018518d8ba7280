"""Whether a fix helped: who may say so, how, and what follows."""

import pytest

from bot.policy.markers import OffersFixes, unmark
from tests.bot_in_process import target
from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWLEDGE, KNOWN, SECOND, UNKNOWN, failure

FIX = "widget-cache-full"


def outcomes(issue):
    markers = [unmark(comment.body)[1] for comment in issue.bot_comments]
    return [(one.fix, one.login, one.helped) for m in markers if isinstance(m, OffersFixes) for one in m.outcomes]


def tell(project, issue, what, by="reporter"):
    if what in ("+1", "-1"):
        issue.bot_comments[0].react(what, by=by)
        return project.reconcile(issue)
    return project.say(issue, what, by=by)


@pytest.mark.parametrize("by", ["reporter", "maintainer"])
@pytest.mark.parametrize("what", ["/fixed", f"/fixed `{FIX}`", "Thanks, that fixed it!", "+1"])
def test_a_fix_that_helped(project, what, by):
    issue = project.open(KNOWN)
    before = said(issue)
    tell(project, issue, what, by)
    assert outcomes(issue) == [(FIX, by, True)]
    assert (said(issue), issue.state, issue.labels) == (before, "open", ["known-fix"])
    assert what == "+1" or issue.comments[-1].bot_reactions


@pytest.mark.parametrize("by", ["reporter", "maintainer"])
@pytest.mark.parametrize("what", ["/wrong-fix", "That didn't help, same error.", "-1"])
def test_a_fix_that_failed_is_withdrawn_with_its_label(project, what, by):
    issue = project.open(KNOWN)
    tell(project, issue, what, by)
    [answer] = said(issue)
    assert (outcomes(issue), issue.labels) == ([(FIX, by, False)], [])
    assert ("Empty the cache" in answer, "waits on a maintainer" in answer) == (False, True)


@pytest.mark.parametrize("what", ["That fixed it.", "That didn't help.", "+1", "-1", "/fixed"])
@pytest.mark.parametrize("by", ["stranger", "k8s-ci-robot"])
def test_nobody_else_counts(project, what, by):
    issue = project.open(KNOWN)
    tell(project, issue, what, by)
    assert (outcomes(issue), issue.labels) == ([], ["known-fix"])


SEQUENCES = {
    "said three ways": (["+1", "That fixed it.", "/fixed"], True),
    "words outrank an earlier thumb": (["+1", "That didn't help."], False),
    "words outrank a later thumb": (["That fixed it.", "-1"], True),
    "thanks that came too soon": (["That fixed it.", "Spoke too soon, same error."], False),
    "a change of mind": (["/wrong-fix", f"/fixed {FIX}"], True),
}


@pytest.mark.parametrize(("sequence", "helped"), cases(SEQUENCES))
def test_each_person_counts_once(project, sequence, helped):
    issue = project.open(KNOWN)
    for what in sequence:
        tell(project, issue, what)
    assert outcomes(issue) == [(FIX, "reporter", helped)]


@pytest.mark.parametrize("what", ["-1", "None of these helped."])
def test_what_is_left_is_offered_and_not_judged_by_the_same_word(project, what):
    issue = project.open(AMBIGUOUS)
    tell(project, issue, what)
    assert [fix for fix, _, _ in outcomes(issue)] == ["gadget-cog", "gadget-lever", "gadget-spring"]
    assert "gadgetctl wheel" in said(issue)[0]


@pytest.mark.parametrize("what", ["That fixed it.", "That didn't help.", "+1"])
def test_with_several_causes_on_show_it_is_unclear_which_was_tried(project, what):
    issue = project.open(AMBIGUOUS)
    tell(project, issue, what)
    assert outcomes(issue) == []


def test_fixed_asks_which_of_several(project):
    issue = project.open(AMBIGUOUS)
    project.say(issue, "/fixed")
    assert "Which fix was it?" in said(issue)[1]
    project.say(issue, "/fixed gadget-lever")
    assert outcomes(issue) == [("gadget-lever", "reporter", True)]


IN_BETWEEN = {
    "advice": ("Try a newer Docker.", "stranger", "reporter", False),
    "someone's own story": ("For me it was SELinux.", "stranger", "reporter", False),
    "a patch": ("I pushed a patch to master.", "maintainer", "reporter", False),
    "the reporter's own idea": ("I will reinstall the OS instead.", "reporter", "reporter", False),
    "what the reporter sent the maintainer": ("Here is my inventory.", "reporter", "maintainer", False),
    "a me too": ("Same issue here.", "stranger", "reporter", True),
    "a promise to try the fix": ("Thanks, I'll try that and report back.", "reporter", "reporter", True),
}


@pytest.mark.parametrize(("between", "by", "judge", "counts"), cases(IN_BETWEEN))
def test_plain_words_may_be_about_a_comment_in_between(project, between, by, judge, counts):
    issue = project.open(KNOWN)
    project.say(issue, between, by=by)
    project.say(issue, "That helped.", by=judge)
    assert bool(outcomes(issue)) is counts


def test_good_news_beside_the_same_error_does_not_count(project):
    issue = project.open(KNOWN)
    project.say(issue, "That helped.\n" + failure("widget cache overflow"))
    assert outcomes(issue) == []


def test_a_verdict_that_arrives_with_a_newer_error_is_not_about_the_old_fix(project):
    issue = project.open(KNOWN)
    issue.comment(SECOND)
    project.say(issue, "That didn't help.")
    assert (outcomes(issue), issue.labels) == ([], ["known-fix"])


def test_a_verdict_is_not_used_again_for_the_next_fix_which_is_announced(project):
    issue = project.open(AMBIGUOUS)
    for reply in ("lever is jammed", "That didn't help.", "cog is jammed"):
        project.say(issue, reply)
    assert (outcomes(issue), issue.labels) == ([("gadget-lever", "reporter", False)], ["known-fix"])
    assert "likely cause: **the gadget's cog" in said(issue)[-1]


@pytest.mark.parametrize("later", ["lever is jammed", "/wrong-fix gadget-cog\n/wrong-fix gadget-spring"])
def test_an_unclear_verdict_stays_unclear_when_one_fix_is_left(project, later):
    issue = project.open(AMBIGUOUS)
    project.say(issue, "That didn't help.")
    project.say(issue, later)
    assert "gadget-lever" not in [fix for fix, _, _ in outcomes(issue)]


@pytest.mark.parametrize(("edited", "left"), [("That didn't help.", [False]), ("~~That fixed it.~~ Not yet.", [])])
def test_an_edit_changes_what_a_comment_counts_for(project, edited, left):
    issue = project.open(KNOWN)
    comment = project.say(issue, "That fixed it.")
    project.github.clock.advance(minutes=5)
    comment.edit(edited)
    project.reconcile(issue)
    assert [helped for _, _, helped in outcomes(issue)] == left


def test_a_maintainers_edit_after_a_withdrawal_is_kept(project):
    issue = project.open(KNOWN)
    project.say(issue, "That didn't help.")
    answer = issue.bot_comments[0]
    answer.edit(f"See the FAQ.\n\n{answer.body}", by="maintainer")
    project.reconcile(issue)
    assert said(issue)[0].startswith("See the FAQ.")


def test_a_thumb_on_the_earlier_answer_leaves_the_follow_up_alone(project):
    issue = project.open(KNOWN)
    project.say(issue, SECOND)
    follow_up = said(issue)[1]
    tell(project, issue, "-1")
    assert (outcomes(issue), said(issue)[1]) == ([(FIX, "reporter", False)], follow_up)


def test_a_thumb_on_a_request_is_not_about_the_fix_that_comes_later(project):
    issue = project.open(INCOMPLETE)
    issue.bot_comments[0].react("+1")
    project.say(issue, KNOWN)
    assert (outcomes(issue), issue.labels) == ([], ["known-fix"])


def test_thanks_and_the_next_error_in_one_comment(project):
    issue = project.open(KNOWN)
    project.say(issue, f"That fixed it, but now I get another error:\n{SECOND}")
    project.say(issue, "That didn't help.")
    assert outcomes(issue) == [(FIX, "reporter", True), ("gizmo-unlicensed", "reporter", False)]


def test_words_about_a_later_error_do_not_judge_the_earlier_fix(project):
    issue = project.open(KNOWN)
    project.say(issue, failure("the sprocket is bent"))
    project.say(issue, "That didn't help.")
    assert outcomes(issue) == []


def test_thanks_count_on_a_closed_issue_and_outlast_their_comment_and_the_database(project):
    issue = project.open(KNOWN)
    issue.close(by="reporter")
    project.say(issue, "That fixed it.").delete()
    project.lose_database()
    assert (project.reconcile(issue), outcomes(issue)) == ((), [(FIX, "reporter", True)])


def test_a_fix_that_helped_ends_the_request_for_facts(project):
    issue = project.open(failure("widget cache overflow"))
    assert "please add" in said(issue)[0]
    project.say(issue, "That fixed it.")
    assert "please add" not in said(issue)[0]


@pytest.mark.parametrize(("what", "helped"), [("That fixed it.", True), ("-1", False)])
def test_a_fix_that_a_maintainer_posted(project, what, helped):
    issue = project.open(UNKNOWN)
    project.say(issue, "Try this.\n/known-fix gadget-cog", by="maintainer")
    tell(project, issue, what)
    assert (outcomes(issue), bool(issue.labels)) == ([("gadget-cog", "reporter", helped)], helped)


def fail_for(project, *reporters, what="/wrong-fix"):
    for reporter in reporters:
        project.say(project.open(KNOWN, by=reporter), what, by=reporter)


STEPPING_DOWN = {
    "three people": (["a", "b", "c"], [], "", False),
    "two people": (["a", "b"], [], "", True),
    "one person three times": (["a", "a", "a"], [], "", True),
    "fewer helped": (["a", "b", "c"], ["d", "e"], "", False),
    "as many helped": (["a", "b", "c"], ["d", "e", "f"], "", True),
    "pinned": (["a", "b", "c"], [], f"pinned_fixes: [{FIX}]", True),
}


@pytest.mark.parametrize(("failed", "helped", "settings", "likely"), cases(STEPPING_DOWN))
def test_a_fix_that_keeps_failing_steps_down(project, failed, helped, settings, likely):
    project.configure(settings)
    fail_for(project, *helped, what="/fixed")
    fail_for(project, *failed)
    issue = project.open(KNOWN)
    assert "du -sh" in said(issue)[0]
    assert ("Likely cause" in said(issue)[0], bool(issue.labels)) == (likely, likely)


def test_editing_the_entry_starts_its_count_again_and_other_repositories_have_their_own(project, github, repo):
    fail_for(project, "a", "b", "c")
    elsewhere = github.add_repo("example/other", files=repo.files).open_issue(body=KNOWN)
    project.reconcile(elsewhere)
    assert (elsewhere.labels, project.open(KNOWN).labels) == (["known-fix"], [])
    repo.push({path: text.replace("Empty the cache", "Empty both caches") for path, text in KNOWLEDGE.items()})
    assert project.open(KNOWN).labels == ["known-fix"]


def test_new_thumbs_are_found_without_a_webhook(project, repo):
    quiet, reacted = project.open(KNOWN), project.open(KNOWN)
    quiet.comment("Me too.", by="stranger").react("+1")
    reacted.bot_comments[0].react("-1")
    assert project.bot.reconciler.reacted(target(repo)) == [reacted.number]
    project.reconcile(reacted)
    assert project.bot.reconciler.reacted(target(repo)) == []
