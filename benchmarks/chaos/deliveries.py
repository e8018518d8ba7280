"""Sends the fake GitHub's webhooks, some of them twice or out of order."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

REPEAT_CHANCE, DELAY_CHANCE = 0.1, 0.15
RESEND_SECONDS = 2


class Courier:
    """Sends each delivery until it is acknowledged, since the service looks for failed ones only every five minutes."""

    def __init__(self, webhooks, url, dice, strike):
        self.is_on = True
        self.accepted = set()  # the ids of the deliveries that got 202
        self.acknowledged = set()  # and of those that got 200
        self.failures = 0
        self._webhooks, self._url, self._dice, self._strike = webhooks, url, dice, strike
        self._seen = self._under_way = 0
        self._waiting = []  # when to send, the delivery, and which fault that is
        self._latest = {}  # for each issue, the id of the newest delivery that has been accepted
        self._lock = threading.Lock()
        self._senders = ThreadPoolExecutor(4)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._senders.shutdown(cancel_futures=True)

    @property
    def is_idle(self):
        with self._lock:
            return not (self._waiting or self._under_way) and self._seen == len(self._webhooks.deliveries)

    def tick(self):
        """Plan the new deliveries, and send those that are due."""
        with self._lock:
            now = time.monotonic()
            for delivery in self._webhooks.deliveries[self._seen :]:
                self._seen += 1
                is_delayed = self.is_on and self._dice.random() < DELAY_CHANCE
                self._waiting.append((now + is_delayed * self._dice.uniform(1, 5), delivery, is_delayed and "delayed"))
                if self.is_on and self._dice.random() < REPEAT_CHANCE:
                    self._waiting.append((now + self._dice.uniform(0, 5), delivery, "repeated"))
            due = [each for each in self._waiting if each[0] <= now]
            self._waiting = [each for each in self._waiting if each[0] > now]
            self._under_way += len(due)
        for _, delivery, fault in due:
            self._senders.submit(self._send, delivery, fault)

    def _send(self, delivery, fault):
        status = self._webhooks.send(delivery, self._url)
        issue = delivery.payload.get("issue", {}).get("id")
        with self._lock:
            self._under_way -= 1
            if status not in (200, 202):
                self.failures += 1
                self._waiting.append((time.monotonic() + RESEND_SECONDS, delivery, fault))
                return
            self.acknowledged.add(delivery.guid)
            if status == 200:  # The service ignores this event, so its order and number cannot matter.
                return
            if fault == "repeated" and delivery.guid in self.accepted:
                self._strike("Delivery: repeated")
            if fault == "delayed" and self._latest.get(issue, 0) > delivery.id:
                self._strike("Delivery: overtaken by a later one")
            self.accepted.add(delivery.guid)
            self._latest[issue] = max(self._latest.get(issue, 0), delivery.id)
