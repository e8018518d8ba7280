"""Fetching the further facts that a plan asks for, and caching those that stay true."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.github.errors import Gone
from bot.github.tracker import Tracker
from bot.policy.snapshot import Issue, Reaction, User

ROLE_SECONDS = 600


@dataclass
class LookupCache:
    """The cached lookups of one repository, shared by the jobs of one process."""

    labels: list[str] | None = None
    roles: dict[str, tuple[bool, float]] = field(default_factory=dict)  # by login: the answer, and when it expires
    reactions: set[tuple[int, int, Reaction]] = field(default_factory=set)  # ours: issue, comment, kind


class Lookups:
    """Answers a plan's lookups from GitHub. Build a new one each time that an issue is reconciled."""

    def __init__(self, tracker: Tracker, cache: LookupCache, me: str | None, number: int) -> None:
        self._tracker = tracker
        self._cache = cache
        self._me = me
        self._number = number
        self._labels: list[str] | None = None
        self._renewed: set[str] = set()
        self._reactions: dict[tuple[int, Reaction], list[User]] = {}

    def has_triage_role(self, login: str, *, fresh: bool = False) -> bool:
        key = login.casefold()
        answer, expires = self._cache.roles.get(key, (False, 0.0))
        if expires <= time.monotonic() or (fresh and key not in self._renewed):
            answer = self._tracker.has_triage_role(login)
            self._cache.roles[key] = answer, time.monotonic() + ROLE_SECONDS
            self._renewed.add(key)
        return answer

    def we_reacted(self, comment_id: int, reaction: Reaction) -> bool:
        key = self._number, comment_id, reaction
        unknown = self._me and key not in self._cache.reactions
        if unknown and any(user.login == self._me for user in self.who_reacted(comment_id, reaction)):
            self._cache.reactions.add(key)
        return key in self._cache.reactions

    def who_reacted(self, comment_id: int, reaction: Reaction) -> Sequence[User]:
        if (comment_id, reaction) not in self._reactions:
            self._reactions[comment_id, reaction] = self._tracker.who_reacted(self._number, comment_id, reaction)
        return self._reactions[comment_id, reaction]

    def labels(self) -> Collection[str]:
        """Return the repository's labels.

        They are read afresh for each plan, because a maintainer may create a label and use it at once.
        """
        if self._labels is None:
            self._labels = self._cache.labels = self._tracker.labels()
        return self._labels

    def milestones(self) -> Mapping[str, int]:
        return self._tracker.milestones()

    def assignable(self, login: str) -> bool:
        return self._tracker.assignable(self._number, login)

    def issue(self, number: int) -> Issue | None:
        try:
            return self._tracker.issue(number)
        except Gone:
            return None

    def our_issues(self) -> Sequence[Issue]:
        return self._tracker.issues_by(self._me) if self._me else ()
