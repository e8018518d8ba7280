"""When the bot speaks, and when it does not. `Project` checks that reconciling a second time plans nothing."""

import pytest

from bot.github.errors import GitHubError
from bot.policy.markers import Answer, mark
from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWN, PASSWORD, SECRET, UNKNOWN, VERSIONS, failure

FIRST_LOOKS = {
    "a likely fix": (KNOWN, 1, ["known-fix"]),
    "a likely fix needs no more facts": (failure("widget cache overflow"), 1, ["known-fix"]),
    "possible causes": (AMBIGUOUS, 1, []),
    "no error output": (INCOMPLETE, 1, ["needs/info"]),
    "one fact short": ("ansible 2.9.6\n\n" + failure("bent"), 1, []),
    "two facts short": (failure("bent"), 1, ["needs/info"]),
    "no text at all": (None, 1, ["needs/info"]),
    "nothing to say": (UNKNOWN, 0, []),
}


@pytest.mark.parametrize(("body", "comments", "labels"), cases(FIRST_LOOKS))
def test_a_new_issue(project, body, comments, labels):
    issue = project.open(body)
    assert (len(said(issue)), issue.labels) == (comments, labels)


def test_renamed_labels_are_created_with_a_colour_and_description(project, repo):
    project.configure("labels: {needs_info: more info}")
    assert project.open(INCOMPLETE).labels == ["more info"]
    assert repo.labels["more info"].color != "ededed"
    assert repo.labels["more info"].description


@pytest.mark.parametrize("how", ["reply", "edit"])
def test_the_answer_is_edited_in_place_and_its_label_cleared(project, how):
    issue = project.open(INCOMPLETE)
    project.say(issue, UNKNOWN) if how == "reply" else project.edit(issue, UNKNOWN)
    [answer] = said(issue)
    assert "everything I asked for" in answer
    assert issue.labels == []


def test_only_the_reporters_own_comments_count(project):
    issue = project.open(INCOMPLETE)
    issue.comment(KNOWN, by="stranger")
    assert project.reconcile(issue) == ()


def test_two_deleted_accounts_are_not_one_person(project):
    issue = project.open(INCOMPLETE, by=None)
    issue.comment(KNOWN, by=None)
    assert project.reconcile(issue) == ()


def test_only_the_first_likely_fix_is_announced(project):
    issue = project.open(INCOMPLETE)
    project.edit(issue, KNOWN)
    answer, news = said(issue)
    assert "Empty the cache" in answer
    assert news.startswith("@reporter, there is now a likely cause")
    assert issue.labels == ["known-fix"]
    issue.bot_comments[1].delete()
    project.edit(issue, UNKNOWN)
    assert issue.labels == []
    project.edit(issue, KNOWN)
    assert len(said(issue)) == 1


@pytest.mark.parametrize(("body", "label"), [(INCOMPLETE, "needs/info"), (KNOWN, "known-fix")])
def test_a_label_that_a_person_removed_stays_off(project, body, label):
    issue = project.open(body)
    issue.remove_label(label)
    project.edit(issue, f"Any news?\n\n{body}")
    assert issue.labels == []


@pytest.mark.parametrize("label", ["needs/info", "known-fix"])
def test_a_label_that_a_person_added_stays_on(project, label):
    issue = project.open(AMBIGUOUS)
    issue.add_label(label)
    assert project.reconcile(issue) == ()


def test_the_reporters_reply_clears_a_label_that_a_maintainer_put_on_by_hand(project):
    issue = project.open()
    issue.add_label("needs/info")
    project.say(issue, "Here it is.")
    assert issue.labels == []


def test_a_deleted_answer_stays_deleted_but_its_label_still_clears(project):
    issue = project.open(INCOMPLETE + "\n" + SECRET)
    issue.bot_comments[0].delete()
    project.edit(issue, KNOWN + SECRET)
    assert (said(issue), issue.labels) == ([], [])


def test_a_secret_edited_in_after_the_answer_was_deleted_gets_a_warning_once(project):
    issue = project.open(KNOWN)
    issue.bot_comments[0].delete()
    project.edit(issue, KNOWN + SECRET)
    [warning] = said(issue)
    assert ("shows a password" in warning, "widget" in warning) == (True, False)
    issue.bot_comments[0].delete()
    assert project.reconcile(issue) == ()


def test_someone_elses_eyes_reaction_does_not_mean_a_deleted_answer(project, repo):
    issue = repo.open_issue(body=KNOWN)
    issue.react("eyes", by="stranger")
    project.reconcile(issue)
    assert len(said(issue)) == 1


def test_a_maintainers_edit_of_the_answer_is_kept(project):
    issue = project.open(INCOMPLETE)
    answer = issue.bot_comments[0]
    answer.edit("Just the log will do.\r\n\r\n" + answer.body.splitlines()[-1], by="maintainer")
    project.edit(issue, UNKNOWN)
    assert (said(issue), issue.labels) == (["Just the log will do."], [])


@pytest.mark.parametrize(
    ("reply", "by", "answered"),
    [
        ("I'll look into it.", "maintainer", False),
        ("Same here.", "stranger", True),
        ("/lifecycle active", "maintainer", True),
        ("Build passed.", "builder[bot]", True),
    ],
)
def test_it_volunteers_only_until_a_maintainer_replies(project, repo, reply, by, answered):
    repo.roles["builder[bot]"] = "write"
    issue = repo.open_issue(body=KNOWN)
    project.say(issue, reply, by=by)
    assert bool(said(issue)) is answered


def test_after_a_maintainers_reply_the_answer_is_only_kept_true(project):
    issue = project.open(INCOMPLETE)
    project.say(issue, "I am on it.", by="maintainer")
    project.say(issue, KNOWN)
    assert (len(said(issue)), issue.labels) == (1, [])


def test_a_maintainers_own_issue_is_left_alone_except_for_secrets(project):
    issue = project.open(KNOWN, by="maintainer")
    assert said(issue) == []
    project.edit(issue, KNOWN + SECRET)
    [warning] = said(issue)
    assert "Your report shows a password" in warning
    assert ("widget" in warning, issue.labels) == (False, [])


@pytest.mark.parametrize("what", ["pull request", "closed", "locked", "old", "a bot's"])
def test_what_it_does_not_triage(project, github, repo, what):
    github.clock.advance(days=-1 if what == "old" else 0)
    by = "updater[bot]" if what == "a bot's" else "reporter"
    issue = repo.open_issue(body=KNOWN, by=by, pull_request=what == "pull request")
    {"closed": issue.close, "locked": issue.lock}.get(what, lambda: None)()
    github.clock.advance(days=1)
    project.say(issue, "Any news?")
    assert github.writes == []


def test_an_answered_issue_is_still_followed_after_a_lost_database(project):
    issue = project.open(INCOMPLETE)
    project.lose_database()
    project.say(issue, UNKNOWN)
    assert (len(said(issue)), issue.labels) == (1, [])


def test_a_lost_database_repeats_nothing(project):
    issue = project.open(INCOMPLETE)
    for body in (SECRET, "/bot help", KNOWN, "/wrong-fix", "/close", "/reopen"):
        project.say(issue, body)
    project.say(issue, "/needs-info os\n/known-fix gadget-cog", by="maintainer")
    went_live = project.bot.live_since
    project.lose_database()
    project.bot.live_since = went_live  # the worst case: the oldest delivery is sent again
    assert (len(said(issue)), project.reconcile(issue)) == (6, ())


def test_a_dry_run_writes_nothing(project, github, repo):
    project.configure("dry_run: true")
    issue = repo.open_issue(body=KNOWN)
    assert "comment" in project.bot.reconcile(issue).actions
    assert github.writes == []


@pytest.mark.parametrize("by", ["stranger", "other-app[bot]"])
def test_a_pasted_marker_is_not_ours(project, repo, by):
    issue = repo.open_issue(body=KNOWN)
    project.say(issue, mark("Hello", Answer(retracted={"widget-cache-full": 1})), by=by)
    assert "Empty the cache" in said(issue)[0]


@pytest.mark.parametrize("write", ["POST .*/comments$", "POST .*/reactions$", r"POST .*/issues/\d+/labels$"])
def test_a_run_cut_short_is_finished_by_the_next(project, github, repo, write):
    issue = repo.open_issue(body=KNOWN)
    github.faults.fail(write, 502, lands=True)
    with pytest.raises(GitHubError):
        project.reconcile(issue)
    project.reconcile(issue)
    assert (len(said(issue)), issue.labels, issue.bot_reactions) == (1, ["known-fix"], ["eyes"])


def test_a_secret_in_the_report_leads_the_one_answer(project):
    issue = project.open(KNOWN + SECRET)
    [answer] = said(issue)
    assert answer.startswith("> [!WARNING]")
    assert PASSWORD not in issue.bot_comments[0].body


def test_a_newly_exposed_secret_gets_a_new_comment_once(project):
    issue = project.open(VERSIONS)
    project.edit(issue, VERSIONS + SECRET)
    assert said(issue)[1].startswith("@reporter\n\n> [!WARNING]")
    issue.bot_comments[1].delete()
    assert project.reconcile(issue) == ()


@pytest.mark.parametrize(("by", "closed"), [("reporter", False), ("maintainer", False), ("stranger", True)])
def test_a_secret_in_anyones_comment(project, by, closed):
    issue = project.open()
    if closed:
        issue.close()
    comment = issue.comment(f"Mine:\n{SECRET}", by=by)
    comment.react("eyes", by="onlooker")
    project.reconcile(issue)
    [warning] = issue.bot_comments
    assert warning.body.startswith(f"@{by}\n")
    assert f"#issuecomment-{comment.id}) shows a password**, in `ansible_become_password`" in warning.body
    assert PASSWORD not in warning.body
    warning.delete()
    assert project.reconcile(issue) == ()


def test_a_second_secret_edited_into_a_comment_gets_its_own_warning(project):
    issue = project.open()
    project.say(issue, SECRET, by="stranger").edit(SECRET + SECRET.replace("become_password", "ssh_pass"))
    project.reconcile(issue)
    assert ["ansible_become_password" in text for text in said(issue)] == [True, False]


def test_secrets_cannot_be_used_to_flood(project):
    issue = project.open()
    for _ in range(5):
        issue.comment(SECRET, by="stranger")
    project.reconcile(issue)
    assert len(said(issue)) == 2


def test_a_secret_in_an_old_comment_gets_no_warning(project, repo):
    issue = repo.open_issue(body=UNKNOWN + SECRET)
    issue.comment(SECRET, by="stranger")
    project.lose_database()
    assert project.reconcile(issue) == ()
