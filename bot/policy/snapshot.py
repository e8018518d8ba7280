"""One issue as GitHub shows it now, and the further facts that a plan fetches only when it needs them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from bot.report.model import Secret

Reaction = Literal["+1", "-1", "confused", "eyes", "heart", "hooray"]
# Why a linked file was not read. Only an unavailable one may be readable a little later.
Unreadable = Literal["inaccessible", "unavailable", "too large", "not text"]

# Stands for the issue's own text wherever a comment id is expected.
OPENING = 0


@dataclass(frozen=True)
class User:
    login: str | None  # None for a deleted account, `ghost` included
    is_bot: bool = False

    def same_as(self, other: "User") -> bool:
        """Say whether both are the same account. Two deleted accounts never count as the same."""
        return self.login is not None and self.login.casefold() == (other.login or "").casefold()


@dataclass(frozen=True)
class Attachment:
    """A file or a gist that one of the reporter's posts links."""

    name: str
    text: str = ""  # Its secrets are masked.
    secrets: tuple[Secret, ...] = ()
    unreadable: Unreadable | None = None


@dataclass(frozen=True)
class Comment:
    id: int
    author: User
    body: str
    created_at: datetime
    url: str = ""  # of its page, not of the API
    edited: bool = False
    reactions: frozenset[str] = frozenset()  # the kinds that anyone has left
    thumbs: int = 0  # how many of them are up or down
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class Event:
    """An entry in an issue's list of events, such as a label being added."""

    kind: str  # GitHub's `event`: labeled, unlabeled, closed, reopened and so on
    actor: User
    created_at: datetime
    label: str | None = None


@dataclass(frozen=True)
class Issue:
    """An issue without its comments and events. GitHub's listing of issues provides all these fields."""

    id: int
    number: int
    title: str
    body: str
    author: User
    created_at: datetime
    url: str = ""
    is_open: bool = True
    completed_by: User | None = None  # who closed it, if that was as completed
    locked: bool = False
    is_pull_request: bool = False
    labels: tuple[str, ...] = ()
    assignees: tuple[str, ...] = ()
    milestone: str | None = None  # its title
    comment_count: int = 0
    reactions: frozenset[str] = frozenset()
    attachments: tuple[Attachment, ...] = ()  # The listing has only their links.

    def has_label(self, name: str) -> bool:
        return any(label.casefold() == name.casefold() for label in self.labels)


@dataclass(frozen=True)
class Snapshot:
    """An issue with its comments and events, as read at one moment."""

    issue: Issue
    comments: tuple[Comment, ...] = ()  # oldest first
    events: tuple[Event, ...] = ()  # oldest first


def with_attachments(post: Issue | Comment) -> str:
    """Return a post's text, followed by that of its attachments as if they had been pasted."""
    return "\n\n".join([post.body, *(f"```\n{file.text}\n```" for file in post.attachments if file.text)])


def attached_secrets(post: Issue | Comment) -> list[Secret]:
    return [secret for file in post.attachments for secret in file.secrets]


class Lookups(Protocol):
    """Facts that a snapshot lacks. Each may cost a request, so a plan asks only when the answer matters."""

    def has_triage_role(self, login: str, *, fresh: bool = False) -> bool:
        """Say whether the user has the triage role or a higher one. `fresh` bypasses any cache and renews it."""

    def we_reacted(self, comment_id: int, reaction: Reaction) -> bool:
        """Say whether the bot has left this reaction on a comment of this issue, or on `OPENING`.

        Nobody else can remove the bot's reaction, so a yes may be cached.
        """

    def who_reacted(self, comment_id: int, reaction: Reaction) -> Sequence[User]:
        """Return those who have left this reaction on a comment of this issue."""

    def labels(self) -> Collection[str]:
        """Return the names of the repository's labels."""

    def milestones(self) -> Mapping[str, int]:
        """Return the numbers of the open milestones, by title."""

    def assignable(self, login: str) -> bool:
        """Say whether GitHub would let this user be assigned to the issue."""

    def issue(self, number: int) -> Issue | None:
        """Return another issue of this repository, or None if there is no such issue."""

    def our_issues(self) -> Sequence[Issue]:
        """Return the issues that the bot itself opened in this repository, including closed ones."""
