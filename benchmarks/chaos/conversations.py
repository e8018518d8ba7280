"""What people do on an issue, and what must be true of it in the end.

Each script is a generator that yields a condition whenever its person waits for something. The expectations are
written out here and not taken from the planner, so they catch its mistakes too.
"""

import json
import re
from collections import Counter
from typing import NamedTuple

from tests.policy.reports import INCOMPLETE, KNOWLEDGE, KNOWN, SECOND, SECRET

# The fix is pinned, or the reports that it failed would make it step down in the middle of the run.
FILES = KNOWLEDGE | {".github/triage.yml": "pack: ansible\npinned_fixes: widget-cache-full"}
LABELS = ["kind/bug"]
OPPOSITES = {"reopened": "closed", "unlabeled": "labeled"}


class Problem(NamedTuple):
    verdict: str  # lost, doubled or undone
    text: str


class Conversation:
    """Plays one script on a new issue. `may_undo` says whether a person may now reverse the bot's work there."""

    def __init__(self, script, repo, may_undo):
        self.name = script.__name__
        self.repo = repo
        self.issue = None
        self.may_undo = lambda: may_undo(self.issue)
        self.has_deleted_the_answer = False
        self._expected = None
        self._steps = script(self)
        self._waits_for = next(self._steps)

    def advance(self):
        """Take the steps whose conditions hold, and say whether there are more."""
        with self.repo.github.lock:
            while self._waits_for and self._waits_for():
                self._waits_for = next(self._steps, None)
        return self._waits_for is not None

    def open(self, body):
        self.issue = self.repo.open_issue(body=body)
        return self.issue

    def expect(self, comments, labels, *, outcomes=()):
        """Give the kinds of the bot's comments, the labels, and whether each recorded fix helped."""
        self._expected = Counter(comments), sorted(labels), list(outcomes)

    def problems(self):
        issue = self.issue
        where = f"{self.repo.name}#{issue.number} ({self.name})"
        if undone := [Problem("undone", f"{where}: {what}") for what in self._undone()]:
            return undone
        if self._waits_for:
            return [Problem("lost", f"{where}: a person is still waiting for the bot")]
        comments, labels, outcomes = self._expected
        markers = [_marker(comment) for comment in issue.bot_comments]
        kinds = Counter(marker["kind"] for marker in markers)
        recorded = [outcome["helped"] for marker in markers for outcome in marker.get("outcomes", ())]
        commands = [comment for comment in issue.comments if comment.body.startswith("/")]
        found = [("doubled", f"an extra {kind} comment") for kind in (kinds - comments).elements()]
        found += [("lost", f"no {kind} comment") for kind in (comments - kinds).elements()]
        found += [("lost", f"no 👍 on {each.body!r}") for each in commands if each.bot_reactions != ["+1"]]
        if sorted(issue.labels) != labels:
            found.append(("lost", f"the labels are {issue.labels}"))
        if recorded != outcomes:
            found.append(("doubled" if len(recorded) > len(outcomes) else "lost", f"the outcomes are {recorded}"))
        return [Problem(verdict, f"{where}: {what}") for verdict, what in found]

    def _undone(self):
        events, bot = self.issue.events, self.repo.github.app.login
        for place, event in enumerate(events):
            reversal = (bot, OPPOSITES.get(event.kind), event.details)
            if event.actor != bot and any((each.actor, each.kind, each.details) == reversal for each in events[place:]):
                yield f"the bot reversed a person's {event.kind!r}"
        if self.has_deleted_the_answer and self.issue.bot_comments:
            yield "the deleted answer is back"


def _marker(comment):
    return json.loads(re.search(r"<!-- triage-bot:v1 (.*) -->$", comment.body)[1])


def first_answer(talk):
    issue = talk.open(KNOWN)
    issue.edit(title="Install still fails")
    yield lambda: issue.bot_comments
    talk.expect(["answer"], ["known-fix"])


def missing_facts_are_given(talk):
    issue = talk.open(INCOMPLETE)
    yield lambda: issue.bot_comments
    issue.comment(KNOWN)
    talk.expect(["answer", "fix-found"], ["known-fix"])


def second_error(talk):
    issue = talk.open(KNOWN)
    yield lambda: issue.bot_comments
    issue.comment(f"Now I get this:\n{SECOND}")
    talk.expect(["answer", "answer"], ["known-fix"])


def fix_helps(talk):
    issue = talk.open(KNOWN)
    yield lambda: issue.bot_comments
    thanks = issue.comment("That fixed it, thanks!")
    yield lambda: thanks.bot_reactions
    talk.expect(["answer"], ["known-fix"], outcomes=[True])


def fix_fails(talk):
    issue = talk.open(KNOWN)
    yield lambda: issue.bot_comments
    issue.comment("/wrong-fix")
    talk.expect(["answer"], [], outcomes=[False])


def secret_is_pasted(talk):
    issue = talk.open(KNOWN)
    yield lambda: issue.bot_comments
    issue.comment(SECRET)
    issue.comment("/bot help")
    talk.expect(["answer", "secret", "reply"], ["known-fix"])


def closed_issue_is_reopened(talk):
    issue = talk.open(KNOWN)
    yield lambda: issue.labels
    issue.comment("/kind bug\n/bot status\n/close", by="maintainer")
    yield lambda: issue.state == "closed" and talk.may_undo()
    issue.reopen()
    talk.expect(["answer", "reply"], ["known-fix", "kind/bug"])


def commands_label_is_removed(talk):
    issue = talk.open(KNOWN)
    issue.comment("/kind bug\n/bot status", by="stranger")
    yield lambda: "kind/bug" in issue.labels and talk.may_undo()
    issue.remove_label("kind/bug")
    talk.expect(["answer", "reply"], ["known-fix"])


def answers_label_is_removed(talk):
    issue = talk.open(INCOMPLETE)
    yield lambda: issue.labels and talk.may_undo()
    issue.remove_label("needs/info")
    issue.comment("Any news?")
    talk.expect(["answer"], [])


def answer_is_deleted(talk):
    issue = talk.open(KNOWN)
    # The reaction is the only trace that a deleted answer leaves, and the label follows it.
    yield lambda: issue.labels and issue.bot_reactions and talk.may_undo()
    for comment in issue.bot_comments:
        comment.delete()
    talk.has_deleted_the_answer = True
    issue.remove_label("known-fix")
    issue.comment("Any news?")
    talk.expect([], [])


SCRIPTS = (
    first_answer,
    missing_facts_are_given,
    second_error,
    fix_helps,
    fix_fails,
    secret_is_pasted,
    closed_issue_is_reopened,
    closed_issue_is_reopened,  # twice, so that a freeze often finds one
    commands_label_is_removed,
    answers_label_is_removed,
    answer_is_deleted,
)
