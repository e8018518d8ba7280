"""Recording whether an offered fix helped, and withdrawing one that failed.

Only the reporter and maintainers count, once each for a fix. A later comment replaces what they said before, and any
comment outranks a reaction. The record is kept in the marker of the comment that offered the fix.
"""

from collections.abc import Collection

from bot.policy.conversation.phrases import may_give_advice
from bot.policy.conversation.step_down import entry_version
from bot.policy.conversation.verdicts import tells_of_another_attempt, verdict
from bot.policy.markers import Answer, FixFound, Outcome, PostedFix
from bot.policy.planner import Planner
from bot.policy.snapshot import Comment, Reaction, User
from bot.policy.thread import BotComment, Thread
from bot.policy.triage.comment import update
from bot.policy.triage.plan import shows_a_fix, warn_reporter
from bot.report.output import read_failures

THANKS: Reaction = "hooray"
THUMBS: tuple[Reaction, ...] = ("-1", "+1")  # Of someone who has left both, the first counts.


def record_outcomes(planner: Planner) -> None:
    """Record what plain words and reactions say of the fixes on show. Commands record their own."""
    if not planner.offering:
        return
    for comment in planner.replies():
        if _may_judge(planner, comment.author) and not any(
            post == comment for post, _ in planner.orders("fixed", "wrong-fix")
        ):
            _read_comment(planner, comment)
    for own in planner.offering:
        for thumb in THUMBS:
            if thumb in own.comment.reactions:
                _count_thumbs(planner, own.comment, thumb)


def fixes_on_show(thread: Thread, comment: Comment) -> list[str]:
    """Return the fixes that a comment can be about: those that were on show, for the current error, when it came."""
    current = (own for own in thread.offering if (_next_error(thread, own) or comment.id) >= comment.id)
    return list(dict.fromkeys(id for own in current for id, shown in own.offered.items() if shown.after < comment.id))


def _next_error(thread: Thread, own: BotComment[Answer | PostedFix]) -> int | None:
    """Return the reply that brought a newer error than the one for which a comment offered its fixes."""
    error, marker = thread.current_error.id, own.marker
    if isinstance(marker, PostedFix):
        return error if error > own.comment.id else None
    # When replies arrive together, the marker does not know of the newer error yet.
    return marker.outdated_by or (error if thread.is_outdated(BotComment(own.comment, own.text, marker)) else None)


def record(planner: Planner, ids: Collection[str], by: User, *, helped: bool, comment: Comment | None = None) -> None:
    """Record one person's word on these fixes, and withdraw them if they failed. A reaction has no `comment`."""
    login, said_in = (by.login or "").casefold(), comment.id if comment else 0
    for id in ids:
        own = next((own for own in reversed(planner.offering) if id in own.shown), None)
        theirs = [one for one in planner.outcomes if (one.fix, one.login) == (id, login)]
        # A comment that has been edited to say the opposite is news too.
        is_news = all(one.comment < said_in or (one.comment == said_in and one.helped != helped) for one in theirs)
        if own and is_news:  # A fact from the source has no outcome.
            version = own.shown[id].version or entry_version(planner.pack, id)
            others = tuple(one for one in own.marker.outcomes if one not in theirs)
            outcome = Outcome(fix=id, version=version, login=login, helped=helped, comment=said_in)
            planner.edit(own.comment, own.text, own.marker.model_copy(update={"outcomes": (*others, outcome)}))
    if not helped:
        _withdraw(planner, ids, comment)


def _may_judge(planner: Planner, user: User) -> bool:
    return not planner.settings.is_robot(user) and (planner.is_reporter(user) or planner.is_maintainer(user))


def _read_comment(planner: Planner, comment: Comment) -> None:
    """Record a comment's verdict. Once counted, it is about the same fixes for good, whatever is on show later."""
    counted = [one.fix for one in planner.outcomes if one.comment == comment.id]
    if not counted and comment.id in planner.retracted.values():
        return
    ids = counted or _latest_offer(planner, comment)
    fix = " ".join(planner.pack.fixes[id].fix for id in ids if id in planner.pack.fixes)
    said = verdict(comment.body, fix) if ids else None
    if said and not counted and _may_mean_something_else(planner, comment, ids, fix):
        return
    if said == "helped" and not counted and _repeats_the_error(planner, comment):
        return
    # With several fixes on show, "that" does not tell which one was tried.
    if said == "none" or (said and len(ids) == 1 and (counted or not _had_rivals(planner, comment, ids[0]))):
        record(planner, ids, comment.author, helped=said == "helped", comment=comment)
    elif counted and comment.edited:
        _forget_thanks(planner, comment)
    if said == "helped" and not planner.we_reacted(comment, THANKS):
        planner.react(comment, THANKS)


def _forget_thanks(planner: Planner, comment: Comment) -> None:
    """Drop the "helped" that a comment no longer says."""
    for own in planner.offering:
        kept = tuple(one for one in own.marker.outcomes if not (one.comment == comment.id and one.helped))
        if kept != own.marker.outcomes:
            planner.edit(own.comment, own.text, own.marker.model_copy(update={"outcomes": kept}))


def _latest_offer(planner: Planner, comment: Comment) -> list[str]:
    """Return the fixes of our last offer before a comment."""
    offers = [
        (shown.after, own) for own in planner.offering for shown in own.shown.values() if shown.after < comment.id
    ]
    if not offers:
        return []
    _, latest = max(offers, key=lambda offer: offer[0])
    return [id for id in fixes_on_show(planner, comment) if id in latest.offered]


def _may_mean_something_else(planner: Planner, comment: Comment, ids: Collection[str], fix: str) -> bool:
    """Say whether "that" may point to something that was written between our offer and this comment."""
    since = max(own.shown[id].after for own in planner.offering for id in ids if id in own.offered)
    return any(
        tells_of_another_attempt(reply.body, fix)
        if reply.author.same_as(comment.author)
        else may_give_advice(reply.body)
        for reply in planner.replies()
        if since < reply.id < comment.id
    )


def _repeats_the_error(planner: Planner, comment: Comment) -> bool:
    """Say whether a comment pastes a failure that is no new one."""
    new = {planner.current_error.id, *(own.marker.outdated_by for own in planner.ours(Answer))}
    return comment.id not in new and read_failures(comment.body)[0] is not None


def _had_rivals(planner: Planner, comment: Comment, id: str) -> bool:
    """Say whether other fixes may have been on show when a comment came, although only this one is left now."""
    if any(own.marker.fix == id and own.comment.id < comment.id for own in planner.ours(FixFound)):
        return False
    own = next(own for own in reversed(planner.offering) if id in own.offered)
    return any(
        other != id and shown.after < comment.id <= planner.retracted.get(other, comment.id)
        for other, shown in own.shown.items()
    )


def _count_thumbs(planner: Planner, comment: Comment, thumb: Reaction) -> None:
    """Count each reaction once, for the fixes on show then. It stays when the comment goes on to show others."""
    for user in planner.context.lookups.who_reacted(comment.id, thumb):
        own = next(own for own in planner.offering if own.comment.id == comment.id)
        counted = thumb_key(thumb, user)
        if counted in own.marker.thumbs or not _may_judge(planner, user):
            continue
        planner.edit(own.comment, own.text, own.marker.model_copy(update={"thumbs": (*own.marker.thumbs, counted)}))
        judged = {one.fix for one in planner.outcomes if one.login == (user.login or "").casefold()}
        ids = [id for id in own.offered if id not in judged]
        if ids and (thumb == "-1" or len(own.offered) == 1):
            record(planner, ids, user, helped=thumb == "+1")


def thumb_key(thumb: Reaction, user: User) -> str:
    return f"{thumb} {(user.login or '').casefold()}"


def _withdraw(planner: Planner, ids: Collection[str], comment: Comment | None) -> None:
    """Take fixes out of all our comments for good, and drop the known-fix label if none is left."""
    new = [id for id in ids if id not in planner.retracted]
    for id in new:
        # The withdrawal is noted in the answer that showed the fix, which may be for an earlier error.
        answer = next((own for own in reversed(planner.ours(Answer)) if id in own.shown), planner.answer)
        if answer:
            retracted = answer.marker.retracted | {id: (comment or answer.comment).id}
            planner.edit(answer.comment, answer.text, answer.marker.model_copy(update={"retracted": retracted}))
    if new and (answer := planner.answer) and not planner.is_outdated(answer):
        warn_reporter(planner, answer)
        update(planner, answer, overwrite=True)
    others: list[BotComment[PostedFix] | BotComment[FixFound]] = [*planner.ours(PostedFix), *planner.ours(FixFound)]
    for own in others:
        if own.marker.fix in ids and own.marker.retracted_by is None:
            text = planner.render("withdrawn", id=own.marker.fix, post=comment)
            planner.edit(own.comment, text, own.marker.model_copy(update={"retracted_by": (comment or own.comment).id}))
    if not shows_a_fix(planner):
        planner.remove_labels(planner.settings.labels.known_fix)
