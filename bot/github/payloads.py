"""Converting GitHub's JSON into the bot's own types."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import get_args

from bot.github.client import Json
from bot.policy.snapshot import Comment, Event, Issue, Reaction, User

# A comment that nobody has edited can have been updated a second after it was created.
_CREATION_TAKES = timedelta(seconds=2)


@dataclass(frozen=True)
class RepositoryInfo:
    """A repository's identity, as GitHub's API gives it."""

    id: int
    name: str  # with its owner
    archived: bool = False


def to_repository(data: Json) -> RepositoryInfo:
    return RepositoryInfo(data["id"], data["full_name"], data.get("archived", False))


def to_issue(data: Json) -> Issue:
    return Issue(
        id=data["id"],
        number=data["number"],
        title=data["title"],
        body=data.get("body") or "",
        author=to_user(data.get("user")),
        created_at=datetime.fromisoformat(data["created_at"]),
        url=data.get("html_url", ""),
        is_open=data["state"] == "open",
        completed_by=to_user(data.get("closed_by")) if _is_completed(data) else None,
        locked=data.get("locked", False),
        is_pull_request=data.get("pull_request") is not None,
        labels=tuple(label["name"] for label in data["labels"]),
        assignees=tuple(user["login"] for user in data.get("assignees") or ()),
        milestone=(data.get("milestone") or {}).get("title"),
        comment_count=data.get("comments", 0),
        reactions=_reactions(data),
    )


def to_comment(data: Json) -> Comment:
    created_at = datetime.fromisoformat(data["created_at"])
    updated_at = datetime.fromisoformat(data.get("updated_at") or data["created_at"])
    return Comment(
        id=data["id"],
        author=to_user(data.get("user")),
        body=data.get("body") or "",
        created_at=created_at,
        url=data.get("html_url", ""),
        edited=updated_at - created_at > _CREATION_TAKES,
        thumbs=sum((data.get("reactions") or {}).get(thumb, 0) for thumb in ("+1", "-1")),
        reactions=_reactions(data),
    )


def to_event(data: Json) -> Event:
    label = (data.get("label") or {}).get("name")
    return Event(data["event"], to_user(data.get("actor")), datetime.fromisoformat(data["created_at"]), label)


def _is_completed(data: Json) -> bool:
    """Say whether an issue was closed as completed. One that was closed before GitHub recorded reasons counts."""
    return data["state"] == "closed" and data.get("state_reason") in ("completed", None)


def to_user(data: Json | None) -> User:
    if data is None or data["login"] == "ghost":
        return User(None)
    return User(data["login"], is_bot=data.get("type") == "Bot")


def _reactions(data: Json) -> frozenset[str]:
    # The summary is optional. Without one, any of ours may be there, and a look-up has to settle it.
    counts = data.get("reactions") or dict.fromkeys(get_args(Reaction), 1)
    return frozenset(kind for kind, count in counts.items() if count and kind not in ("url", "total_count"))
