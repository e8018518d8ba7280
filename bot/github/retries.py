"""Retrying a read for a command that someone is waiting on. The service puts its jobs back in the queue instead."""

import time
from collections.abc import Callable
from typing import TypeVar

from bot.github.errors import RateLimited, Transient

# A secondary limit passes in about a minute. The hourly one is not worth keeping someone waiting for.
LONGEST_WAIT = 90
RETRY_PAUSES = (1, 4)

T = TypeVar("T")


def with_retries(fetch: Callable[[], T], tell: Callable[[str], None]) -> T:
    """Call `fetch`, retrying after transient errors and short rate limits. `tell` is told of each such limit."""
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
