"""Limits on how often someone who is not a maintainer can make the bot post on one issue."""

from bot.policy.markers import Reply, SecretWarning
from bot.policy.snapshot import User
from bot.policy.thread import Thread

FOR_THE_REPORTER = 5
FOR_ONE_STRANGER = 2
FOR_ALL_STRANGERS = 6


def may_answer(thread: Thread, user: User, kind: type[Reply] | type[SecretWarning]) -> bool:
    """Say whether this user may get one more comment of this kind.

    Each kind is counted separately, so that replies to commands cannot use up the warnings about secrets.
    """
    authors = {post.id: post.author for post in thread.posts}
    # A comment that has been deleted counts against everyone, or deleting it would buy another answer.
    answered = [authors.get(own.marker.to, user) for own in thread.ours(kind)]
    theirs = sum(author.same_as(user) for author in answered)
    if thread.is_reporter(user):
        return theirs < FOR_THE_REPORTER or thread.is_maintainer(user)
    strangers = sum(not (thread.is_reporter(author) or thread.is_maintainer(author)) for author in answered)
    return (theirs < FOR_ONE_STRANGER and strangers < FOR_ALL_STRANGERS) or thread.is_maintainer(user)
