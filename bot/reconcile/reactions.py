"""Finding the reactions to our answers, for which GitHub sends no webhook."""

from datetime import datetime, timedelta

from bot.policy.markers import OffersFixes, unmark
from bot.policy.snapshot import User
from bot.reconcile.repository import Repository

# A reaction may not change its comment's time, so the same span is read each time. Older ones count at the next event.
WINDOW = timedelta(days=14)


def issues_with_new_thumbs(repository: Repository, now: datetime) -> list[int]:
    """Return the issues where a comment of ours that offers a fix has more thumbs than its marker has counted."""
    numbers = []
    for number, comment in repository.tracker.comments_since(now - WINDOW):
        marker = unmark(comment.body)[1] if comment.thumbs and comment.author.same_as(User(repository.me)) else None
        if isinstance(marker, OffersFixes) and comment.thumbs > len(marker.thumbs):
            numbers.append(number)
    return list(dict.fromkeys(numbers))
