"""The writes to GitHub that a plan can hold.

Apply them in order and stop at the first failure. The rest is planned again when the issue is next reconciled.
"""

from dataclasses import dataclass
from typing import Literal

from bot.policy.snapshot import Reaction

CloseReason = Literal["completed", "not_planned", "duplicate"]


@dataclass(frozen=True)
class Label:
    """A label to add. Its colour and description are used only if the repository does not have it yet."""

    name: str
    color: str = "ededed"
    description: str = ""


@dataclass(frozen=True)
class PostComment:
    body: str


@dataclass(frozen=True)
class EditComment:
    comment_id: int
    body: str


@dataclass(frozen=True)
class DeleteComment:
    comment_id: int


@dataclass(frozen=True)
class React:
    comment_id: int  # or OPENING, for the issue itself
    reaction: Reaction


@dataclass(frozen=True)
class AddLabels:
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class RemoveLabel:
    name: str


@dataclass(frozen=True)
class Close:
    reason: CloseReason
    duplicate_of: int | None = None  # the other issue's id, not its number


@dataclass(frozen=True)
class Reopen:
    pass


@dataclass(frozen=True)
class Assign:
    logins: tuple[str, ...]


@dataclass(frozen=True)
class Unassign:
    logins: tuple[str, ...]


@dataclass(frozen=True)
class Retitle:
    title: str


@dataclass(frozen=True)
class SetMilestone:
    number: int | None  # None clears it


@dataclass(frozen=True)
class Propose:
    """Open a pull request that adds one file, unless that branch has had a pull request already."""

    branch: str
    path: str
    text: str
    title: str
    body: str


@dataclass(frozen=True)
class Proposed:
    """The result of trying to open a pull request."""

    state: Literal["open", "closed", "unpermitted", "full", "refused"]
    detail: str = ""  # the pull request's address, the permissions that are lacking, or GitHub's words


Action = (
    PostComment
    | EditComment
    | DeleteComment
    | React
    | AddLabels
    | RemoveLabel
    | Close
    | Reopen
    | Assign
    | Unassign
    | Retitle
    | SetMilestone
)


@dataclass(frozen=True)
class OpenNotice:
    """Open an issue that tells the maintainers of invalid settings."""

    title: str
    body: str


@dataclass(frozen=True)
class EditNotice:
    """Update the open issue about invalid settings."""

    number: int
    body: str


@dataclass(frozen=True)
class CloseNotice:
    """Close the issue about invalid settings, which have been corrected."""

    number: int


@dataclass(frozen=True)
class OpenDashboard(OpenNotice):
    """Open the issue that shows the repository's status."""


@dataclass(frozen=True)
class EditDashboard(EditNotice):
    """Update the issue that shows the repository's status."""


# The writes to the bot's own issues.
NoticeAction = OpenNotice | EditNotice | CloseNotice
