"""Makes the fake GitHub's API fail at random."""

import re
import time
from typing import NamedTuple
from unittest.mock import patch

from tests.fake_github import Issue
from tests.fake_github.faults import Fault, Faults

READ_CHANCE, WRITE_CHANCE = 0.06, 0.4
_ISSUE = re.compile(r"/repos/([^/]+/[^/]+)/issues/(comments/)?(\d+)")


class LateWrite(NamedTuple):
    fault: Fault
    issue: Issue
    quiet_seconds: float  # It lands once the issue has had no request for this long.


class UnreliableReplies(Faults):
    """Stands in for the fake's `faults`. It calls `strike` with the kind of each fault that a request really met."""

    def __init__(self, github, dice, strike):
        super().__init__()
        self.is_on = True
        self.ambush = None  # If set, it is called with each issue whose worker waits for our reply.
        self._github, self._dice, self._strike = github, dice, strike
        self._late = []
        self._last_request = {}  # by issue
        self._lagging = []
        self.had_late_write = set()

    def around(self, request, answer):
        issue = self._issue_of(request)
        is_write = request.method != "GET" and request.path.startswith("/repos/")
        self._last_request[issue] = time.monotonic()
        if self.is_on and self._dice.random() < (WRITE_CHANCE if is_write else READ_CHANCE):
            return self._fail(request, answer, issue, is_write)
        response = super().around(request, answer)
        if issue and response.status < 300 and (ambush := self.ambush):
            ambush(issue)
        return response

    def lag(self, repo):
        """Hide the repository's next issue for its first second."""
        fault = self.replica_lag(repo, 1)
        fault.ends_at = time.monotonic() + 1
        self._lagging.append(fault)

    def tick(self):
        """Land the late writes that are due."""
        for late in list(self._late):
            if self._last_request[late.issue] + late.quiet_seconds < time.monotonic():
                late.fault.release()
                self._late.remove(late)
        for fault in [fault for fault in self._lagging if fault.reached.is_set()]:
            self._lagging.remove(fault)
            self._strike("GitHub: 404 for a new issue")

    def late_writes(self):
        """Return the issues for which a write has yet to land."""
        return {late.issue for late in list(self._late)}

    def _fail(self, request, answer, issue, is_write):
        faults, tokens = Faults(), self._github.tokens
        if request.path.endswith("/access_tokens") and self._dice.random() < 0.5:
            return self._refuse("GitHub: 401 for a wrong clock", request, answer, patch.object(tokens, "skew", 900))
        # Each kind, with its weight and what sets it up.
        kinds = {
            "502": (3, lambda: faults.fail("")),
            "connection cut": (2, lambda: faults.disconnect("")),
            "slow reply": (1, None),
            "secondary rate limit": (1, lambda: faults.rate_limit("", retry_after=1)),
            "primary rate limit": (0.5 * bool(issue), lambda: self._github.quota.exhaust(issue.repo.installation, 1)),
            "401 for a token": (0.5 * bool(issue), None),
            "502 after the write landed": (3 * is_write, lambda: faults.fail("", lands=True)),
            "reply lost after the write landed": (3 * is_write, lambda: faults.disconnect("", lands=True)),
            "write lands after its 502": (5 * (is_write and bool(issue)), lambda: self._delay(faults, issue)),
            "write submitted too quickly": (0.5 * (is_write and bool(issue)), lambda: faults.throttle("")),
        }
        [kind] = self._dice.choices(list(kinds), [weight for weight, _ in kinds.values()])
        if kind == "401 for a token":
            return self._refuse(f"GitHub: {kind}", request, answer, patch.object(tokens, "lag", 3600))
        with self._github.lock:
            if set_up := kinds[kind][1]:
                set_up()
            response = faults.around(request, answer)
        self._strike(f"GitHub: {kind}", issue, request)
        if kind == "slow reply":
            time.sleep(self._dice.uniform(1, 4))
        return response

    def _refuse(self, kind, request, answer, change):
        with self._github.lock, change:
            response = answer(request)
        if response.status == 401:
            self._strike(kind, self._issue_of(request), request)
        return response

    def _delay(self, faults, issue):
        self.had_late_write.add(issue)
        # Some land before their retry, and most after the last job that could have noticed them.
        self._late.append(LateWrite(faults.land_late(""), issue, self._dice.choice((0.5, 8, 8))))

    def _issue_of(self, request):
        if not (match := _ISSUE.match(request.path)):
            return None
        repo, number = self._github.find_repo(match[1]), int(match[3])
        return getattr(repo.comments.get(number), "issue", None) if match[2] else repo.issues.get(number)
