from datetime import UTC, datetime

import pytest

from bot.policy.markers import unmark
from bot.reconcile.result import describe
from tests.bot_in_process import Bot
from tests.policy.reports import KNOWLEDGE, UNKNOWN


class Project:
    """A repository with the bot on it. After each run that writes, it checks that a second run writes nothing."""

    def __init__(self, github, repo):
        self.github = github
        self.repo = repo
        self.bot = Bot(github)

    def lose_database(self):
        self.github.clock.advance(days=1)
        self.bot = Bot(self.github)

    def configure(self, settings):
        self.repo.push({".github/triage.yml": f"pack: ansible\n{settings}"})

    def open(self, body=UNKNOWN, **more):
        issue = self.repo.open_issue("Install fails", body, **more)
        self.reconcile(issue)
        return issue

    def say(self, issue, body, by="reporter"):
        self.github.clock.advance(minutes=5)
        comment = issue.comment(body, by=by)
        self.reconcile(issue)
        return comment

    def edit(self, issue, body):
        self.github.clock.advance(minutes=5)
        issue.edit(body)
        return self.reconcile(issue)

    def reconcile(self, issue):
        return _settled(lambda: self.bot.reconcile(issue).actions)

    def sweep(self, after_days=0):
        self.github.clock.advance(days=after_days)
        return _settled(
            lambda: tuple(describe(action) for entry in self.bot.sweep(self.repo) for action in entry.verdict.actions)
        )


def _settled(job):
    if actions := job():
        assert job() == ()
    return actions


@pytest.fixture
def project(github, repo):
    github.clock.freeze(datetime(2027, 1, 1, 12, tzinfo=UTC))
    repo.push(KNOWLEDGE | {".github/triage.yml": "pack: ansible"})
    return Project(github, repo)


def said(issue):
    return [unmark(comment.body)[0] for comment in issue.bot_comments]


def cases(table):
    return [pytest.param(*row, id=name) for name, row in table.items()]
