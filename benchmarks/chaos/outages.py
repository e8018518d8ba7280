"""Kills and freezes the service's processes, and makes its database fail."""

import signal
import threading
import time
from contextlib import suppress
from functools import partial

import requests

from benchmarks.chaos.service import TAKEOVER_SECONDS


class Outages:
    """Offers two lists of faults, for two threads to work through. Each calls `strike` only if it hit something."""

    def __init__(self, service, database, replies, courier, dice, strike):
        self._service, self._replies, self._courier, self._dice, self._strike = service, replies, courier, dice, strike
        self.frozen_at = None  # the issue for whose reply the frozen worker was waiting
        self.of_workers = [
            partial(self._kill_worker, "Worker: killed and restarted", with_its_disk=False),
            partial(self._kill_worker, "Worker: killed and replaced", with_its_disk=True),
            self._freeze_worker,
        ]
        self.of_the_rest = [self._kill_web, *(partial(self._fail_database, *each) for each in database.outages.items())]

    def _kill_worker(self, kind, with_its_disk):
        if caught := self._catch_a_worker(lambda name, _: self._service.kill(name, with_its_disk=with_its_disk)):
            self._strike(kind, caught[1])

    def _freeze_worker(self):
        def freeze(name, issue):
            self.frozen_at = issue
            self._service.running[name].send_signal(signal.SIGSTOP)

        if caught := self._catch_a_worker(freeze, prefer=_is_about_to_be_closed):
            name, issue = caught
            self._strike("Worker: frozen", issue)
            time.sleep(TAKEOVER_SECONDS * self._dice.uniform(1.5, 2.5))
            self._service.running[name].send_signal(signal.SIGCONT)
            time.sleep(1)  # for any write that it was about to send
            self.frozen_at = None

    def _catch_a_worker(self, act, prefer=lambda _: True):
        """Act on a worker while it waits for GitHub in the middle of a job. Return its name and the issue.

        For a few seconds only an issue that `prefer` accepts will do, and after that any.
        """
        started = time.monotonic()
        caught, lock = [], threading.Lock()

        def ambush(issue):
            with lock:
                is_wanted = prefer(issue) or time.monotonic() > started + 4
                if self._replies.ambush is ambush and is_wanted and (name := self._service.worker_on(issue)):
                    self._replies.ambush = None
                    act(name, issue)
                    caught.append((name, issue))

        self._replies.ambush = ambush
        while not caught and time.monotonic() < started + 8:
            time.sleep(0.05)
        with lock:
            self._replies.ambush = None
            return caught[0] if caught else None

    def _kill_web(self):
        before = self._courier.failures
        self._service.kill("web")
        time.sleep(2)
        if self._courier.failures > before:
            self._strike("Web: killed and restarted")

    def _fail_database(self, kind, outage):
        with outage(self._service):
            time.sleep(self._dice.uniform(1, 3))
            is_noticed = not self._is_ready()
        if is_noticed:
            self._strike(kind)

    def _is_ready(self):
        with suppress(requests.RequestException), requests.Session() as session:
            session.trust_env = False  # no proxy
            return session.get(f"{self._service.url}/readyz", timeout=2).ok
        return False


def _is_about_to_be_closed(issue):
    """This is where a worker can do most harm when it wakes, because a person will have reopened the issue."""
    is_asked = any("/close" in comment.body for comment in issue.comments if comment.author == "maintainer")
    return is_asked and "kind/bug" in issue.labels and issue.closed_by is None
