"""Reading the dates that a repository's status and its dashboard depend on."""

from datetime import datetime

from bot.github.errors import NotFound, Refused
from bot.github.tracker import Tracker
from bot.policy.status.failures import Release


def latest_release(tracker: Tracker) -> Release | None:
    """Return the release that GitHub calls the latest, or None if there is none that these credentials may see."""
    try:
        data = tracker.client.get(f"{tracker.path}/releases/latest")
    except (NotFound, Refused):
        return None
    return Release(data["tag_name"], datetime.fromisoformat(data["published_at"] or data["created_at"]))


def last_updated(tracker: Tracker, number: int) -> datetime:
    """Return when an issue was last edited or commented on."""
    return datetime.fromisoformat(tracker.client.get(f"{tracker.path}/issues/{number}")["updated_at"])
