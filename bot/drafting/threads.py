"""The past issues that a pack is drafted from, whether they came from GitHub or from an export."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from bot.policy.snapshot import Comment, Issue, Snapshot, User


@dataclass
class Threads:
    """A repository's issues with their comments, and what else tells which comments are answers."""

    issues: dict[int, Issue] = field(default_factory=dict)  # by number, without pull requests
    comments: dict[int, list[Comment]] = field(default_factory=dict)  # by issue number, oldest first
    closing_pulls: dict[int, str] = field(default_factory=dict)  # their URLs, by issue number
    maintainers: set[str] = field(default_factory=set)  # casefolded logins

    def snapshot(self, number: int) -> Snapshot:
        return Snapshot(self.issues[number], tuple(self.comments.get(number, ())))

    def is_maintainer(self, user: User) -> bool:
        return user.login is not None and user.login.casefold() in self.maintainers

    def until(self, moment: datetime) -> Self:
        """Leave out what was written later, and the closing pull requests, whose dates we do not know."""
        comments = {
            number: [comment for comment in thread if comment.created_at <= moment]
            for number, thread in self.comments.items()
        }
        return replace(self, comments=comments, closing_pulls={})
