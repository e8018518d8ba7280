"""One fault run on one database: people talk while faults strike, the faults end, and the result is checked."""

import itertools
import random
import shutil
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from benchmarks.chaos.conversations import FILES, LABELS, SCRIPTS, Conversation, Problem
from benchmarks.chaos.databases import DATABASES
from benchmarks.chaos.deliveries import Courier
from benchmarks.chaos.outages import Outages
from benchmarks.chaos.replies import UnreliableReplies
from benchmarks.chaos.service import Service
from tests.fake_github import FakeGitHub

INSTALLATIONS = 8
AT_ONCE = 24  # conversations
SECONDS_BETWEEN_ISSUES = 0.2
SECONDS_BETWEEN_OUTAGES = 10
MAX_BACKLOG = 80  # unfinished jobs
LAG_CHANCE = 0.15
SETTLE_SECONDS = 180
QUIET_SECONDS = 2


class Result(NamedTuple):
    struck: Counter  # faults by kind
    totals: dict
    problems: list


def run(database_name, options):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="chaos-")))
        if options.logs:
            stack.callback(_copy_logs, folder, Path(options.logs, database_name))
        github = stack.enter_context(FakeGitHub())
        database = stack.enter_context(DATABASES[database_name](folder))
        env = github.env | {"DATABASE_URL": database.url}
        service = stack.enter_context(Service(folder, env, options.workers, options.without))
        service.start_all()
        return Run(github, database, service, options).play()


def _copy_logs(folder, destination):
    destination.mkdir(parents=True, exist_ok=True)
    for log in folder.glob("*.log"):
        shutil.copy(log, destination)


class Run:
    def __init__(self, github, database, service, options):
        self._github, self._service, self._options = github, service, options
        self._struck = []  # the kind, the issue and the request of each fault
        self._conversations, self._talking = [], []
        self._backlog = 0
        self._calm, self._over = threading.Event(), threading.Event()
        self._replies = github.faults = UnreliableReplies(github, self._dice("replies"), self._strike)
        self._courier = Courier(github.webhooks, service.webhook_url, self._dice("deliveries"), self._strike)
        self._outages = Outages(service, database, self._replies, self._courier, self._dice("outages"), self._strike)
        self._repos = [
            github.add_repo(f"owner{number}/installer", files=FILES, labels=LABELS) for number in range(INSTALLATIONS)
        ]

    def play(self):
        started = time.monotonic()
        with self._courier, ThreadPoolExecutor(3) as threads:
            try:
                clerk = threads.submit(self._watch_the_queue)
                lists = (self._outages.of_workers, self._outages.of_the_rest)
                tried = [threading.Event() for _ in lists]
                outages = [threads.submit(self._inject, *each) for each in zip(lists, tried, strict=True)]
                self._talk(until=lambda: len(self._struck) >= self._options.faults and all(t.is_set() for t in tried))
                self._calm.set()
                self._replies.is_on = self._courier.is_on = False
                self._settle(outages)
            finally:
                self._calm.set()
                self._over.set()
        for thread in (clerk, *outages):
            thread.result()
        return Result(Counter(kind for kind, _, _ in self._struck), self._totals(started), self._problems())

    def _dice(self, purpose):
        return random.Random(f"{self._options.seed} {purpose}")

    def _strike(self, kind, issue=None, request=None):
        self._struck.append((kind, issue, request))

    def _inject(self, faults, tried):
        """Go through the faults in turn, and set `tried` once each has had a turn."""
        for fault in itertools.cycle(faults):
            # Without time to recover, the service would be down throughout and meet few other faults.
            while not (self._service.is_up() or self._calm.wait(0.2)):
                pass
            if self._calm.wait(SECONDS_BETWEEN_OUTAGES if tried.is_set() else 1):
                return
            fault()
            if fault is faults[-1]:
                tried.set()

    def _watch_the_queue(self):
        """This has its own thread, because it waits whenever the database is locked."""
        while not self._over.wait(0.5):
            self._service.shorten_waits()
            self._backlog = self._service.backlog()

    def _talk(self, until):
        dice, deadline, next_issue = self._dice("people"), time.monotonic() + self._options.seconds, 0
        while not until() and time.monotonic() < deadline:
            if len(self._talking) < AT_ONCE and self._backlog < MAX_BACKLOG and time.monotonic() > next_issue:
                next_issue = time.monotonic() + SECONDS_BETWEEN_ISSUES
                repo = dice.choice(self._repos)
                if dice.random() < LAG_CHANCE:
                    self._replies.lag(repo)
                self._conversations.append(Conversation(dice.choice(SCRIPTS), repo, self._may_undo))
                self._talking.append(self._conversations[-1])
            self._tick()

    def _settle(self, outages):
        """Go on until nothing has been left to do for a moment. Whoever is still waiting then waits in vain."""
        deadline, last_busy = time.monotonic() + SETTLE_SECONDS, time.monotonic()
        while time.monotonic() < min(deadline, last_busy + QUIET_SECONDS):
            self._tick()
            is_calm = all(thread.done() for thread in outages) and not self._replies.late_writes()
            if self._backlog or not (is_calm and self._courier.is_idle):
                last_busy = time.monotonic()

    def _tick(self):
        time.sleep(0.02)
        self._service.supervise()
        with self._github.lock:
            self._replies.tick()
        self._talking = [conversation for conversation in self._talking if conversation.advance()]
        self._courier.tick()

    def _may_undo(self, issue):
        """Say whether no write can be on its way to the issue. Nobody can recall one, so people wait for it to land.

        They wait for nothing else: the job may still be due for a retry, or its worker be frozen between two writes.
        """
        if self._outages.frozen_at not in (None, issue) or issue in self._replies.late_writes():
            return False
        return not (issue in self._replies.had_late_write and self._service.is_busy_with(issue))

    def _totals(self, started):
        deleted = (each for each in self._github.writes if each.method == "DELETE" and "/comments/" in each.path)
        return {
            "Issues": len(self._conversations),
            "Deliveries acknowledged": len(self._courier.acknowledged),
            "Deliveries that became jobs": len(self._courier.accepted),
            "Extra comments that the bot removed": len({each.path for each in deleted}),
            "Seconds": round(time.monotonic() - started),
        }

    def _problems(self):
        statuses, met = self._service.statuses(), defaultdict(list)
        problems = [Problem("lost", f"delivery {id} has no job") for id in self._courier.accepted - statuses.keys()]
        for job, status in statuses.items():
            if status != "SUCCESS" and job.partition(".")[0] in self._courier.accepted:
                problems.append(Problem("lost", f"job {job} is {status}"))
        for kind, issue, request in self._struck:
            met[issue].append(f"\n    {kind}: {request or 'in mid-job'}")
        for each in self._conversations:
            problems += [Problem(verdict, text + "".join(met[each.issue])) for verdict, text in each.problems()]
        return problems
