"""What goes wrong at GitHub. A fault is aimed by a pattern, which is sought in "METHOD /path"."""

import math
import re
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from tests.fake_github.http import ApiError, Response

PROXY_PAGE = "<html><h1>Something went wrong</h1></html>"


@dataclass
class Fault:
    pattern: str
    times: float
    lands: bool  # the request takes effect all the same
    response: Response | None = None
    holds: bool = False
    is_late: bool = False
    lasts: float = math.inf  # seconds from the first request that it meets
    ends_at: float = math.inf
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)
    pending: list = field(default_factory=list)  # the requests that have yet to take effect

    def release(self):
        self.times = 0
        while self.pending:
            self.pending.pop()()
        self.released.set()


class Faults:
    """`times` may be `math.inf`; `release()` ends a fault."""

    def __init__(self):
        self.latency = 0  # seconds that every answer takes
        self.headers = {}  # sent with every answer, in place of any of the same name
        self._faults = []
        self._lock = threading.Lock()

    def fail(self, pattern, status=502, *, lands=False, times=1, message=None, headers=None):
        """Answer with an error: JSON if it has a message, else a proxy's page."""
        page = Response(status, PROXY_PAGE, headers or {})
        response = ApiError(status, message, headers).response if message else page
        return self._add(Fault(pattern, times, lands, response))

    def rate_limit(self, pattern, *, status=403, retry_after=60, times=1):
        """The secondary limit. `Quota` has the primary one."""
        message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again."
        headers = {} if retry_after is None else {"Retry-After": retry_after}
        return self.fail(pattern, status, times=times, message=message, headers=headers)

    def throttle(self, pattern, *, status=422, by_code=False, times=1):
        """Refuse a write that came too fast, as a failed validation whose cause is only in `errors`."""
        cause = {"code": "abuse"} if by_code else {"code": "custom", "message": "was submitted too quickly"}
        errors = [{"resource": "IssueComment", "field": "body", **cause}]
        return self._add(Fault(pattern, times, False, ApiError(status, "Validation Failed", errors=errors).response))

    def replica_lag(self, repo, seconds):
        """Answer 404 for the repository's next issue for a while, although its webhook has been sent."""
        pattern = rf"/repos/{repo.name}/issues/{len(repo.issues) + 1}\b"
        return self._add(Fault(pattern, math.inf, False, ApiError(404, "Not Found").response, lasts=seconds))

    def disconnect(self, pattern, *, lands=False, times=1):
        return self._add(Fault(pattern, times, lands))

    def hold(self, pattern, *, lands=False, times=1):
        """Keep the caller waiting until `release()`, then cut it off unless the request has landed.

        Wait on `reached` to catch a worker in mid-job.
        """
        return self._add(Fault(pattern, times, lands, holds=True))

    def land_late(self, pattern, status=502):
        """Answer with an error now, and let the request take effect at `release()`."""
        return self._add(Fault(pattern, 1, False, Response(status, PROXY_PAGE), is_late=True))

    def clear(self):
        self.latency, self.headers = 0, {}
        for fault in self._faults:
            fault.release()

    def around(self, request, answer):
        time.sleep(self.latency)
        response = self._respond(request, answer)
        if response:
            response.headers = response.headers | self.headers
        return response

    def _respond(self, request, answer):
        fault = self._take(request)
        if fault is None:
            return answer(request)
        response = answer(request) if fault.lands else None
        if fault.is_late:
            fault.pending.append(partial(answer, request))
        fault.reached.set()
        if fault.holds:
            fault.released.wait()
            return response
        return fault.response

    def _add(self, fault):
        self._faults.append(fault)
        return fault

    def _take(self, request):
        with self._lock:
            for fault in self._faults:
                if fault.times > 0 and time.monotonic() < fault.ends_at and re.search(fault.pattern, str(request)):
                    fault.ends_at = min(fault.ends_at, time.monotonic() + fault.lasts)
                    fault.times -= 1
                    return fault
        return None


class Quota:
    """The primary rate limit, counted for each installation or user."""

    def __init__(self):
        self.limit = 5000
        self._used = Counter()
        self._resets = {}

    def exhaust(self, installation, seconds):
        self._used[installation] = self.limit
        self._resets[installation] = int(time.time() + seconds) + 1

    def spend(self, caller):
        if caller.is_app:
            return {}
        key = caller.installation or caller.login
        if self._resets.get(key, 0) <= time.time():
            self._used[key], self._resets[key] = 0, int(time.time()) + 3600
        spent = self._used[key] >= self.limit
        self._used[key] += not spent
        headers = {
            "X-RateLimit-Limit": self.limit,
            "X-RateLimit-Remaining": self.limit - self._used[key],
            "X-RateLimit-Used": self._used[key],
            "X-RateLimit-Reset": self._resets[key],
            "X-RateLimit-Resource": "core",
        }
        if spent:
            raise ApiError(403, "API rate limit exceeded", headers)
        return headers
