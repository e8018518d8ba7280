"""Listing a repository's issues and maintainers for a replay, at one request for each hundred."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.github.errors import NotFound, Refused
from bot.github.retries import with_retries
from bot.github.tracker import Tracker
from bot.policy.snapshot import Issue


def past_issues(tracker: Tracker, tell: Callable[[str], None]) -> Iterator[Issue]:
    """Yield the issues, newest first and without pull requests.

    A page is fetched only when it is needed. `tell` is given a message whenever the listing waits for a rate limit.
    """
    seen = set()  # an issue opened meanwhile pushes the last of one page onto the next
    cursor: str | None = ""
    while cursor is not None:
        issues, cursor = with_retries(partial(tracker.page_of_issues, cursor), tell)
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
