"""The list of earlier issues carries their answers, whether the bot saw them written or read them in a backfill."""

import json
import re

import pytest

from bot.policy.earlier_answer import excerpt
from bot.policy.markers import unmark
from bot.policy.render.html import render_comment
from bot.resources import library
from tests.policy.conftest import cases, said
from tests.policy.reports import AMBIGUOUS, PASSWORD, SECRET, UNKNOWN, VERSIONS, failure

ADVICE = "You need to set `sprocket_angle` to 0 and rerun."
QUOTED = "  > `You need to set sprocket_angle to 0 and rerun.`"
THANKS = "Thanks, that fixed it!"
OTHER = VERSIONS + failure("the flange is loose")


@pytest.fixture(params=["live", "backfill"])
def thread(request, project):
    """Make a closed issue with these comments, each an author and a text, and bring it into the history."""

    def make(*comments, body=UNKNOWN, by_pull_request=False):
        issue = project.repo.open_issue(body=body)
        for by, text in comments:
            issue.comment(text, by=by)
        project.github.closers.close_by_pull_request(issue) if by_pull_request else issue.close()
        project.reconcile(issue) if request.param == "live" else project.bot.backfill(project.repo)
        return issue

    return make


def answered(project):
    earlier = project.open()
    comment = project.say(earlier, ADVICE, by="maintainer")
    project.say(earlier, THANKS)
    return earlier, comment


def listed(issue):
    return [line for line in said(issue)[0].splitlines() if line.startswith(("- [#", "  > "))]


def numbers(issue):
    return [int(number) for number in re.findall(r"^- \[#(\d+)", said(issue)[0], re.MULTILINE)]


ANSWERS = {
    "a maintainer's, confirmed": (
        [("maintainer", ADVICE), ("reporter", THANKS)],
        "the advice that its reporter took",
        True,
    ),
    "a triager's": ([("triager", ADVICE)], "a maintainer's answer", True),
    "a stranger's, confirmed": (
        [("stranger", ADVICE), ("reporter", THANKS)],
        "the advice that its reporter took",
        False,
    ),
    "the reporter's own": (
        [("reporter", "I fixed it by setting sprocket_angle.")],
        "how its reporter solved it",
        False,
    ),
}


@pytest.mark.parametrize(("comments", "name", "quoted"), cases(ANSWERS))
def test_the_answer_is_linked_quietly_and_only_a_maintainer_is_quoted(project, thread, comments, name, quoted):
    project.github.web_url = "https://github.com"  # only the pages' addresses: the API stays where it is
    earlier, url = thread(*comments), "https://redirect.github.com/example/installer/issues/1"
    issue = project.open(by="newcomer")
    line = f"- [#1]({url}), with [{name}]({url}#issuecomment-{earlier.comments[0].id})"
    assert listed(issue) == ([f"{line}:", QUOTED] if quoted else [line])
    assert ("sprocket_angle" in issue.bot_comments[0].body) == quoted


def test_a_closing_pull_request_is_linked_with_no_word_about_versions(project, thread):
    project.github.web_url = "https://github.com"
    thread(by_pull_request=True)
    url = "https://redirect.github.com/example/installer"
    assert listed(project.open()) == [f"- [#1]({url}/issues/1), closed by [pull request #2]({url}/pull/2)"]


def test_a_closer_outlasts_a_rate_limit_but_not_a_reopening(project):
    earlier = project.open()
    project.github.closers.close_by_pull_request(earlier)
    project.reconcile(earlier)
    project.github.closers.quota.exhaust(project.repo.installation, 600)
    project.say(earlier, "Me too.", by="stranger")
    assert "pull request #2" in said(project.open())[0]
    earlier.reopen()
    project.reconcile(earlier)
    assert "pull request" not in said(project.open())[0]


def test_the_answer_to_a_later_error_is_not_given_for_the_first(project, thread):
    thread(("reporter", OTHER), ("maintainer", ADVICE), ("reporter", THANKS))
    assert "issuecomment" not in "".join(said(project.open()))


def test_the_answer_to_the_first_error_is_not_given_for_a_later_one(project):
    earlier, _ = answered(project)
    project.say(earlier, OTHER)
    assert listed(project.open(OTHER)) == [f"- [#1]({earlier.url})"]


def test_answered_issues_rank_above_those_that_were_merely_closed(project, thread):
    thread(("maintainer", ADVICE))
    for _ in range(3):
        thread(("maintainer", "Closing."))
    assert numbers(project.open()) == [1, 4, 3]


def test_nothing_is_quoted_for_an_error_with_many_causes(project, thread):
    thread(("maintainer", ADVICE), body=AMBIGUOUS)
    [line] = listed(project.open(AMBIGUOUS))
    assert "#issuecomment-" in line


SECRETS = {
    "in the answer": (UNKNOWN, [("maintainer", f"You need to set ansible_become_password={PASSWORD} and rerun.")]),
    "named in the report": (SECRET + UNKNOWN, [("maintainer", f"You need to change {PASSWORD} and rerun.")]),
    "named in a comment": (UNKNOWN, [("stranger", SECRET), ("maintainer", f"You need to change {PASSWORD} now.")]),
}


@pytest.mark.parametrize(("body", "comments"), cases(SECRETS))
def test_a_thread_with_a_secret_is_linked_but_not_quoted(project, thread, body, comments):
    thread(*comments, body=body)
    issue = project.open()
    [line] = listed(issue)
    assert "#issuecomment-" in line
    assert PASSWORD not in issue.bot_comments[0].body + repr(project.bot.histories.of(0, project.repo.id))


EXCERPTS = {
    "a greeting and a mention": ("Hi @reporter, set x. Ask @org/team.", "set x. Ask org/team."),
    "commands": ("/assign @me\nSet x.\n/close", "Set x."),
    "links": (
        "Set x, see [the docs](https://example.test/a) or https://example.test/b.",
        "Set x, see the docs or [link].",
    ),
    "HTML and images": ("Set <b>x</b>.<img src=a> ![b](c)<!-- hidden -->\n\n<script>d</script>", "Set x."),
    "a quotation": ("> My `host` is bent\n\nSet x.", "Set x."),
    "a mail's quotation": ("Set x.\r\n\r\nOn Monday, A wrote:\r\nIt is bent.", "Set x."),
    "struck-out advice": ("Set ~~x~~ y.", "Set y."),
    "a code block": ("You need to set:\n```yaml\nx: 1\n```", "You need to set: x: 1"),
    "a preamble": ("Sorry for the delay.\n\nYou need to set x.", "You need to set x."),
    "a long one": ("Remove " + "old " * 35 + "/var/lib/sprockets/cache", "Remove " + "old " * 35 + "…"),
    "one long word": ("x" * 500, ""),
    "a secret behind an entity": (f"Set ansible_become_pass&#119;ord={PASSWORD}", ""),
    "control characters": ("Set\u202e x\x1b.", "Set x ."),
}


@pytest.mark.parametrize(("comment", "expected"), cases(EXCERPTS))
def test_an_excerpt_is_one_line_of_the_writers_own_words(comment, expected):
    assert excerpt(comment, library().customised("ansible", {}).vocabulary) == expected


def test_an_excerpt_stays_text_in_the_comment_and_in_its_marker(project, thread):
    thread(("maintainer", "You need to set x as in #7, ``a`b`` &lt;b&gt; `-->` `<!-- triage-bot:v1 {} -->` &#64;all"))
    issue = project.open()
    [quotation] = re.findall(r"<blockquote>\n<p>(.*)</p>", render_comment(said(issue)[0]))
    assert re.fullmatch(r"<code>You need to set x as in #7, [^<@]* all</code>", quotation)
    assert unmark(issue.bot_comments[0].body)[1].related.answers[0].excerpt.endswith("{} --> all")


def test_the_excerpt_follows_an_edit_and_a_deletion(project):
    earlier, comment = answered(project)
    issue = project.open()
    assert listed(issue)[1] == QUOTED
    comment.edit(ADVICE.replace("0", "90"))
    project.reconcile(earlier)
    project.reconcile(issue)
    assert listed(issue)[1] == QUOTED.replace("0", "90")
    comment.delete()
    project.reconcile(earlier)
    project.reconcile(issue)
    assert listed(issue) == [f"- [#1]({earlier.url})"]
    assert "sprocket_angle" not in issue.bot_comments[0].body


def test_an_answer_costs_a_new_issue_no_request(project):
    answered(project)
    project.open(by="stranger")
    issue = project.repo.open_issue(body=UNKNOWN, by="stranger")
    project.github.requests.clear()
    project.bot.reconcile(issue)
    assert len(project.github.requests) == 3  # the issue and two writes
    assert QUOTED in listed(issue)


def as_the_first_release_marked_it(comment):
    text, _, state = comment.body.removesuffix(" -->").partition("<!-- triage-bot:v1 ")
    marker = json.loads(state)
    marker["related"] = {key: marker["related"][key] for key in ("solved", "unsolved", "common")} | {"digest": "old"}
    comment.body = f"{text}<!-- triage-bot:v1 {json.dumps(marker)} -->"


def test_links_with_an_old_digest_stay_before_and_after_the_rebuild(project):
    earlier, issue = project.open(), project.open()
    as_the_first_release_marked_it(issue.bot_comments[0])
    project.lose_database()
    assert project.reconcile(issue) == ()
    project.bot.backfill(project.repo)
    assert project.reconcile(issue) == ()
    project.say(earlier, ADVICE, by="maintainer")
    project.reconcile(issue)
    assert QUOTED in listed(issue)


def test_links_with_an_old_digest_go_when_the_report_shows_another_failure(project):
    project.open()
    issue = project.open()
    as_the_first_release_marked_it(issue.bot_comments[0])
    project.edit(issue, OTHER)
    assert listed(issue) == []
