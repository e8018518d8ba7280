"""The one triage comment and its two labels, kept true as the report changes."""

from collections.abc import Mapping

from bot.diagnosis.model import Diagnosis
from bot.policy.markers import Answer, FixFound, PostedFix, Related, digest
from bot.policy.planner import Draft
from bot.policy.thread import ANSWERED, Ours
from bot.policy.triage.answer import Earlier, compose
from bot.policy.triage.related import find_related
from bot.policy.triage.secrets import names_of, warn


def triage(draft: Draft, *, invited: bool = False) -> None:
    """`invited` is for `/retriage`, which overrides every reason that the bot has to hold its tongue."""
    if not (invited or _awake(draft)):
        return
    diagnosis = draft.diagnosis()
    if answer := draft.answer:
        warn(draft, draft.opening, diagnosis.report.secrets, told=answer.marker.secrets)
        _announce_first_fix(draft, answer, diagnosis, invited)
        _update(draft, answer, diagnosis, answer.marker.retracted, invited)
    else:
        _answer(draft, diagnosis, invited)
    _label(draft, diagnosis, invited)


def retract(draft: Draft, answer: Ours[Answer], ids: Mapping[str, int]) -> None:
    retracted = {**answer.marker.retracted, **ids}
    diagnosis = draft.diagnosis(retracted)
    warn(draft, draft.opening, diagnosis.report.secrets, told=answer.marker.secrets)
    _update(draft, answer, diagnosis, retracted, invited=True)


def shows_a_fix(draft: Draft, diagnosis: Diagnosis) -> bool:
    posted = any(own.marker.retracted_by is None for own in draft.ours(PostedFix))
    return posted or bool(diagnosis.likely and draft.answer)


def _awake(draft: Draft) -> bool:
    woken = (post for post, _ in draft.orders("retriage") if draft.is_new(post.created_at))
    return draft.is_new(draft.issue.created_at) or draft.answer is not None or any(woken)


def _welcome(draft: Draft) -> bool:
    """Whether to volunteer anything: not once a person has deleted our answer, or a maintainer is on the issue."""
    author = draft.issue.author
    return not (
        author.is_bot
        or (draft.answer is None and draft.we_reacted(draft.opening, ANSWERED))
        or draft.is_maintainer(author)
        or any(map(draft.is_maintainers_reply, draft.replies()))
    )


def _answer(draft: Draft, diagnosis: Diagnosis, invited: bool) -> None:
    related = find_related(draft, diagnosis)
    if (text := _compose(draft, diagnosis, related, Earlier())) and (invited or _welcome(draft)):
        draft.post(text, _marker(draft, diagnosis, related, text, Answer()))
        draft.react(draft.opening, ANSWERED)
    else:
        warn(draft, draft.opening, diagnosis.report.secrets)


def _compose(draft: Draft, diagnosis: Diagnosis, related: Related | None, earlier: Earlier) -> str | None:
    return compose(diagnosis, draft.context.wording, earlier, related, draft.issue.url)


def _announce_first_fix(draft: Draft, answer: Ours[Answer], diagnosis: Diagnosis, invited: bool) -> None:
    first = diagnosis.likely and not answer.marker.had_likely and not draft.ours(FixFound)
    if first and (invited or (not _rewritten(answer) and _welcome(draft))):
        offer = diagnosis.likely[0]
        draft.post(draft.render("fix-found", offer=offer, answer=answer.comment), FixFound(fix=offer.entry.id))


def _update(draft: Draft, answer: Ours[Answer], diagnosis: Diagnosis, retracted: dict[str, int], invited: bool) -> None:
    old = answer.marker
    earlier = Earlier(asked=old.asked, secrets=old.secrets, retracted=tuple(retracted), answered=True)
    related = find_related(draft, diagnosis)
    text = _compose(draft, diagnosis, related, earlier) or answer.text
    marker = _marker(draft, diagnosis, related, text, old.model_copy(update={"retracted": retracted}))
    if _rewritten(answer) and not invited:
        # A maintainer's words win over ours, so only the state moves on.
        text, marker = answer.text, marker.model_copy(update={"text": old.text, "offered": old.offered})
    elif not _rewritten(answer) and (marker.basis, marker.source) == (old.basis, old.source):
        # Nothing new to say: the text would differ only because it now has a past.
        text, marker = answer.text, marker.model_copy(update={"text": old.text})
    if (text, marker) != (answer.text, old):
        draft.edit(answer.comment, text, marker)


def _rewritten(answer: Ours[Answer]) -> bool:
    return digest(answer.text) != answer.marker.text


def _marker(draft: Draft, diagnosis: Diagnosis, related: Related | None, text: str, old: Answer) -> Answer:
    offered = [offer.entry.id for offer in diagnosis.likely or diagnosis.offers]
    return Answer(
        basis=digest(" ".join([_compose(draft, diagnosis, related, Earlier()) or "", *old.retracted])),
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


def _label(draft: Draft, diagnosis: Diagnosis, invited: bool) -> None:
    labels = draft.settings.labels
    fix = shows_a_fix(draft, diagnosis)
    for label, wanted in ((labels.needs_info, diagnosis.needs_info and not fix), (labels.known_fix, fix)):
        changes = draft.label_changes(label)
        if not draft.issue.has_label(label):
            if wanted and draft.answer and not changes and (invited or _welcome(draft)):
                draft.add_labels(label)
        elif not wanted and draft.label_events(label) and not (changes and changes[-1].added):
            draft.remove_labels(label)
