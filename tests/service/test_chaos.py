"""The fault run's own checks must notice each thing that they are meant to. The bot runs in process here."""

import pytest

from benchmarks.chaos import conversations
from benchmarks.chaos.conversations import FILES, LABELS, SCRIPTS, Conversation
from tests.bot_in_process import Bot


def play(github, script):
    conversation = Conversation(script, github.add_repo(files=FILES, labels=LABELS), may_undo=lambda _: True)
    bot = Bot(github)
    for _ in range(4):
        bot.reconcile(conversation.issue)
        conversation.advance()
    return conversation


@pytest.mark.parametrize("script", dict.fromkeys(SCRIPTS), ids=lambda script: script.__name__)
def test_each_conversation_ends_as_expected_without_faults(github, script):
    assert play(github, script).problems() == []


DAMAGE = [
    ("lost", conversations.second_error, lambda issue, _: issue.bot_comments[1].delete()),
    ("lost", conversations.fix_fails, lambda issue, _: issue.comments[-1].reactions.clear()),
    ("lost", conversations.first_answer, lambda issue, bot: issue.remove_label("known-fix", by=bot)),
    ("doubled", conversations.first_answer, lambda issue, bot: issue.comment(issue.bot_comments[0].body, by=bot)),
    ("undone", conversations.closed_issue_is_reopened, lambda issue, bot: issue.close(by=bot)),
    ("undone", conversations.commands_label_is_removed, lambda issue, bot: issue.add_label("kind/bug", by=bot)),
    ("undone", conversations.answer_is_deleted, lambda issue, bot: issue.comment("Again", by=bot)),
]


@pytest.mark.parametrize(("verdict", "script", "damage"), DAMAGE)
def test_damage_is_noticed(github, verdict, script, damage):
    conversation = play(github, script)
    damage(conversation.issue, github.app.login)
    assert [problem.verdict for problem in conversation.problems()] == [verdict]


def test_an_issue_that_is_never_answered_is_lost(repo):
    conversation = Conversation(conversations.first_answer, repo, may_undo=lambda _: True)
    assert [problem.verdict for problem in conversation.problems()] == ["lost"]
