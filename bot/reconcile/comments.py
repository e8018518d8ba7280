"""Fetching the comments of many issues with few requests."""

from collections.abc import Iterable
from contextlib import suppress

from bot.github.errors import Invalid, NotFound
from bot.github.tracker import Tracker
from bot.policy.snapshot import Comment, Issue

# Up to this many issues, it is cheap to ask about each issue and each commenter separately.
FEW = 20


class Comments:
    """Remembers the comments that it has fetched, so it serves one run only."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._known: dict[int, list[Comment]] = {}

    def read_ahead(self, issues: Iterable[Issue]) -> None:
        """Fetch these issues' comments from the listing of all comments, where that takes fewer requests."""
        lacking = [issue for issue in issues if not self._has(issue)]
        if len(lacking) > FEW:
            with suppress(NotFound, Invalid):  # Without the listing, each issue's can still be had singly.
                self._known |= self._tracker.comments_on(lacking)

    def of(self, issue: Issue) -> tuple[Comment, ...]:
        """Return an issue's comments, with a request of its own unless they are all known."""
        if not self._has(issue):
            self._known[issue.number] = list(self._tracker.comments(issue.number))
        return tuple(self._known.get(issue.number, ()))

    def _has(self, issue: Issue) -> bool:
        return len(self._known.get(issue.number, ())) == issue.comment_count
