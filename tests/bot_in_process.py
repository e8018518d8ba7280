"""The reconciler on the fake GitHub, with no web process, queue or database in between."""

from collections import defaultdict
from dataclasses import replace

from bot.github.app import App
from bot.reconcile.comment_scan import CommentScan, read_comment_page
from bot.reconcile.history import with_closers
from bot.reconcile.reconciler import Reconciler, Target
from bot.reconcile.repository import RepositoryCache
from bot.reconcile.sweep import SweepPlanner
from bot.resources import library, wording


class Bot:
    def __init__(self, github):
        self.live_since = github.clock()
        self.cache = {}  # of sources
        self.histories = _Histories()  # or those of a Backend
        self.attachments = defaultdict(dict)
        self.reservations = []  # (count, urgent)
        self.app = App(str(github.app.id), github.app.private_key, github.url)
        self.reconciler = Reconciler(
            self.app, RepositoryCache(self.app, library()), _State(self, github), wording(), github.clock
        )
        self._github = github

    def reconcile(self, issue):
        return self.reconciler.issue(target(issue.repo), issue.number, self._github.clock())

    def sweep(self, repo):
        """Survey the open issues, act on those that are due, and return the survey's entries."""
        repository = self.reconciler.repository(target(repo))
        entries = list(
            SweepPlanner(repository, wording(), self._github.clock()).entries(list(repository.tracker.open_issues()))
        )
        for entry in entries:
            if entry.verdict.actions:
                self.reconciler.sweep_issue(target(repo), entry.issue.number)
        return entries

    def backfill(self, repo):
        """Read all the issues, and then all the comments. tests/service/test_history.py runs the real jobs."""
        repository, history = self.reconciler.repository(target(repo)), self.histories.of(repo.installation.id, repo.id)
        cursor, scan, failures, outcomes = "", CommentScan(), {}, defaultdict(list)
        while cursor is not None:
            page = with_closers(repository, self.reconciler.past_failures(target(repo), cursor))
            failures |= {past.number: past for past in page.failures}
            cursor = page.next

        def unread_among(numbers):
            return [past for past in failures.values() if past.unread and (numbers is None or past.number in numbers)]

        while scan:
            page = read_comment_page(repository, scan, unread_among)
            for number, answer in page.answers.items():
                failures[number] = replace(failures[number], answer=answer, unread=None)
            for number, outcome in page.outcomes:
                outcomes[number].append(outcome)
            scan = page.scan
        for number, past in failures.items():
            history.record(number, past)
        for number, found in outcomes.items():
            history.record_outcomes(number, found)

    def review_settings(self, repo):
        return self.reconciler.review_settings(target(repo))


def target(repo):
    return Target(repo.installation.id, repo.id, repo.name)


class _State:
    def __init__(self, bot, github):
        self._bot = bot
        self._github = github

    def sources(self):
        return self._bot.cache

    def attachments(self, repository_id, number):
        return self._bot.attachments[repository_id, number]

    def files_version(self, repository_id):
        repo = self._github.repos.get(repository_id)
        return repo.pushes if repo else 0

    def live_since(self, repository_id, event_at):
        return min(self._bot.live_since, event_at)

    def history(self, installation_id, repository_id):
        return self._bot.histories.of(installation_id, repository_id)

    def reserve_writes(self, installation_id, count, *, urgent):
        self._bot.reservations.append((count, urgent))

    def confirm_ownership(self):
        pass


class _Histories:
    def __init__(self):
        self._by_repository = defaultdict(_History)

    def of(self, installation_id, repository_id):
        return self._by_repository[repository_id]


class _History(dict):
    def __init__(self):
        self._outcomes = {}
        self._newest = 0

    def start_on(self, number):
        is_newer, self._newest = number > self._newest, max(number, self._newest)
        return is_newer

    def outcomes(self):
        return [outcome for found in self._outcomes.values() for outcome in found]

    def record_outcomes(self, number, found):
        self._outcomes[number] = found

    def failures(self, digest=None):
        recorded = (self[number] for number in sorted(self, reverse=True))
        return [failure for failure in recorded if failure and digest in (None, failure.signature.digest)]

    def failure(self, number):
        return self.get(number)

    def record(self, number, failure):
        self[number] = failure

    def forget(self, number):
        self[number] = None
