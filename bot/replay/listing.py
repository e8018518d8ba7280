"""Listing a repository's issues and maintainers for a replay, at one request for each hundred."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from bot.github.errors import NotFound, RateLimited, Refused, Transient
from bot.github.tracker import Tracker
from bot.policy.snapshot import Issue

# A secondary limit passes in about a minute. The hourly one is not worth keeping someone waiting for.
LONGEST_WAIT = 90
RETRY_PAUSES = (1, 4)

T = TypeVar("T")


def past_issues(tracker: Tracker, tell: Callable[[str], None]) -> Iterator[Issue]:
    """Yield the issues, newest first and without pull requests.

    A page is fetched only when it is needed. `tell` is given a message whenever the listing waits for a rate limit.
    """
    seen = set()  # an issue opened meanwhile pushes the last of one page onto the next
    cursor: str | None = ""
    while cursor is not None:
        issues, cursor = _with_retries(partial(tracker.page_of_issues, cursor), tell)
        for issue in issues:
            if not issue.is_pull_request and issue.number not in seen:
                seen.add(issue.number)
                yield issue


def triagers(tracker: Tracker) -> set[str] | None:
    """Return everyone with the triage role, or None if these credentials may not see roles."""
    try:
        return tracker.triagers()
    except (NotFound, Refused):
        return None


def _with_retries(fetch: Callable[[], T], tell: Callable[[str], None]) -> T:
    """Call `fetch`, retrying after transient errors and short rate limits."""
    for pause in RETRY_PAUSES:
        try:
            return fetch()
        except RateLimited as limit:
            if limit.wait > LONGEST_WAIT:
                raise
            tell(f"Waiting {limit.wait:.0f} s for GitHub's rate limit.")
            time.sleep(limit.wait)
        except Transient:
            time.sleep(pause)
    return fetch()
