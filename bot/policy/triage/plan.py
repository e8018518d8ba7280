"""Posting the triage comment and its two labels, and keeping them up to date as the report changes."""

from collections.abc import Mapping
from typing import Literal

from bot.diagnosis.model import Diagnosis
from bot.policy.markers import Answer, FixFound, PostedFix, Related, digest
from bot.policy.planner import Planner
from bot.policy.thread import ANSWERED, BotComment, Thread
from bot.policy.triage.answer import Earlier, compose
from bot.policy.triage.related import find_related
from bot.policy.triage.secrets import names_of, warn

# These values are public, as `held_back` in the JSON of `check` and `replay`.
HeldBack = Literal["bot off", "closed", "bot", "deleted", "maintainer", "maintainer replied"]


def triage(planner: Planner, *, invited: bool = False) -> None:
    """Post or update the triage comment and its labels.

    `invited` is for `/retriage`, which overrides every reason that the bot has to stay silent.
    """
    if not (invited or _is_in_scope(planner)):
        return
    diagnosis = planner.diagnosis()
    if answer := planner.answer:
        warn(planner, planner.opening, diagnosis.report.secrets, told=answer.marker.secrets)
        _announce_first_fix(planner, answer, diagnosis, invited)
        _update(planner, answer, diagnosis, answer.marker.retracted, invited)
    else:
        _answer(planner, diagnosis, invited)
    _label(planner, diagnosis, invited)


def retract(planner: Planner, answer: BotComment[Answer], ids: Mapping[str, int]) -> None:
    """Remove fixes from the triage comment for good. `ids` maps each fix to the comment that retracted it."""
    retracted = {**answer.marker.retracted, **ids}
    diagnosis = planner.diagnosis(retracted)
    warn(planner, planner.opening, diagnosis.report.secrets, told=answer.marker.secrets)
    _update(planner, answer, diagnosis, retracted, invited=True)


def shows_a_fix(planner: Planner, diagnosis: Diagnosis) -> bool:
    """Say whether the issue shows a likely fix, or a fix that a maintainer posted and nobody has retracted."""
    posted = any(own.marker.retracted_by is None for own in planner.ours(PostedFix))
    return posted or bool(diagnosis.likely and planner.answer)


def _is_in_scope(planner: Planner) -> bool:
    """Say whether the bot looks after this issue: it is new, was answered before, or has had a `/retriage`."""
    woken = (post for post, _ in planner.orders("retriage") if planner.is_new(post.created_at))
    return planner.is_new(planner.issue.created_at) or planner.answer is not None or any(woken)


def held_back(thread: Thread) -> HeldBack | None:
    """Say why the bot volunteers nothing on this issue, or return None if it may."""
    author = thread.issue.author
    if thread.silenced:
        return "bot off"
    if not thread.issue.is_open:
        return "closed"
    if thread.settings.is_robot(author):
        return "bot"
    if thread.is_maintainer(author):
        return "maintainer"
    if thread.answer is None and thread.we_reacted(thread.opening, ANSWERED):
        return "deleted"
    return "maintainer replied" if any(map(thread.is_maintainers_reply, thread.replies())) else None


def _may_comment(thread: Thread) -> bool:
    return held_back(thread) is None


def _answer(planner: Planner, diagnosis: Diagnosis, invited: bool) -> None:
    related = find_related(planner, diagnosis)
    if (text := _compose(planner, diagnosis, related, Earlier())) and (invited or _may_comment(planner)):
        planner.post(text, _marker(planner, diagnosis, related, text, Answer()))
        planner.react(planner.opening, ANSWERED)
    else:
        warn(planner, planner.opening, diagnosis.report.secrets)


def _compose(planner: Planner, diagnosis: Diagnosis, related: Related | None, earlier: Earlier) -> str | None:
    return compose(diagnosis, planner.context.wording, earlier, related, planner.issue.url)


def _announce_first_fix(planner: Planner, answer: BotComment[Answer], diagnosis: Diagnosis, invited: bool) -> None:
    """Post a short comment when the triage comment first gains a likely fix, because an edit notifies nobody."""
    first = diagnosis.likely and not answer.marker.had_likely and not planner.ours(FixFound)
    if first and (invited or (not _rewritten(answer) and _may_comment(planner))):
        offer = diagnosis.likely[0]
        planner.post(planner.render("fix-found", offer=offer, answer=answer.comment), FixFound(fix=offer.entry.id))


def _update(
    planner: Planner, answer: BotComment[Answer], diagnosis: Diagnosis, retracted: dict[str, int], invited: bool
) -> None:
    """Edit the triage comment if its text or its marker has changed."""
    old = answer.marker
    earlier = Earlier(asked=old.asked, secrets=old.secrets, retracted=tuple(retracted), answered=True)
    related = find_related(planner, diagnosis)
    text = _compose(planner, diagnosis, related, earlier) or answer.text
    marker = _marker(planner, diagnosis, related, text, old.model_copy(update={"retracted": retracted}))
    if _rewritten(answer) and not invited:
        # A maintainer's edit is kept, so only the marker is updated.
        text, marker = answer.text, marker.model_copy(update={"text": old.text, "offered": old.offered})
    elif not _rewritten(answer) and (marker.basis, marker.source) == (old.basis, old.source):
        # There is nothing new to say. The text would differ only because it is worded as an update.
        text, marker = answer.text, marker.model_copy(update={"text": old.text})
    if (text, marker) != (answer.text, old):
        planner.edit(answer.comment, text, marker)


def _rewritten(answer: BotComment[Answer]) -> bool:
    """Say whether a person has edited the triage comment."""
    return digest(answer.text) != answer.marker.text


def _marker(planner: Planner, diagnosis: Diagnosis, related: Related | None, text: str, old: Answer) -> Answer:
    offered = [offer.entry.id for offer in diagnosis.likely or diagnosis.offers]
    return Answer(
        basis=digest(" ".join([_compose(planner, diagnosis, related, Earlier()) or "", *old.retracted])),
        text=digest(text),
        asked=tuple(dict.fromkeys((*old.asked, *diagnosis.missing))),
        secrets=tuple(dict.fromkeys((*old.secrets, *names_of(diagnosis.report.secrets)))),
        offered=tuple(offered or (finding.id for finding in diagnosis.findings if finding.explains_failure)),
        retracted=old.retracted,
        had_likely=old.had_likely or bool(diagnosis.likely),
        needs_info=diagnosis.needs_info,
        blank=diagnosis.report.blank,
        related=related,
        source=diagnosis.source,
    )


def _label(planner: Planner, diagnosis: Diagnosis, invited: bool) -> None:
    """Add or remove the needs-info and known-fix labels, without undoing what a person has done with them."""
    labels = planner.settings.labels
    fix = shows_a_fix(planner, diagnosis)
    for label, wanted in ((labels.needs_info, diagnosis.needs_info and not fix), (labels.known_fix, fix)):
        changes = planner.label_changes(label)
        if not planner.issue.has_label(label):
            if wanted and planner.answer and not changes and (invited or _may_comment(planner)):
                planner.add_labels(label)
        elif not wanted and planner.label_events(label) and not (changes and changes[-1].added):
            planner.remove_labels(label)
