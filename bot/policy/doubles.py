"""Removing the bot's own extra comment, where a write that seemed to have failed landed after its retry."""

from bot.policy.markers import ClosingWarning, purpose
from bot.policy.planner import Planner


def remove_doubles(planner: Planner) -> None:
    """Keep the first of the comments that serve one purpose, because every later run has been updating that one."""
    seen: set[str] = set()
    for own in planner.all_ours():
        if isinstance(own.marker, ClosingWarning) and own.marker.after is None:
            continue  # An earlier release wrote it, and two of its warnings can rightly name one date.
        key = purpose(own.marker)
        if key in seen:
            planner.delete(own.comment)
        seen.add(key)
