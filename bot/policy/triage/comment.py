"""Writing a triage comment with its marker, and editing it as the thread goes on."""

from bot.diagnosis.model import Diagnosis
from bot.policy.conversation.phrases import holds_output, speaks_of_a_failure
from bot.policy.conversation.step_down import entry_version
from bot.policy.markers import Answer, Related, Shown, digest
from bot.policy.planner import Planner
from bot.policy.snapshot import OPENING, Attachment
from bot.policy.thread import BotComment
from bot.policy.triage.answer import Earlier, compose
from bot.policy.triage.related import find_related
from bot.policy.triage.secrets import names_of


def new_answer(planner: Planner, diagnosis: Diagnosis, carried: Answer) -> tuple[str, Answer] | None:
    """Return the text and marker of a new triage comment, or None if there is nothing worth saying."""
    related = find_related(planner, diagnosis)
    text = basis = _compose(planner, diagnosis, related, Earlier()) or ""
    if not text:
        return None
    if carried.follow_up or planner.current_error.id != OPENING:
        text = planner.render("follow-up", error=planner.current_error, answer=text)
    return text, _marker(planner, diagnosis, related, text, basis, carried)


def update(planner: Planner, answer: BotComment[Answer], *, overwrite: bool) -> None:
    """Edit a triage comment if its text or its marker has changed. `overwrite` replaces even a maintainer's edit."""
    diagnosis, old = planner.diagnosis(), answer.marker
    if planner.is_outdated(answer):  # What it showed was for another error.
        carried = old.model_copy(update={"shown": {}, "output_asked_after": None})
    else:
        carried = old.model_copy(update={"shown": dict.fromkeys(answer.shown, Shown()) | old.shown})
    output_given = _output_given(planner, diagnosis, carried.output_asked_after)
    asked = () if planner.request_ended else old.asked
    earlier = Earlier(
        asked=asked,
        secrets=() if old.follow_up else old.secrets,
        retracted=tuple(old.retracted),
        answered=True,
        output_given=output_given,
    )
    related = find_related(planner, diagnosis)
    text = _compose(planner, diagnosis, related, earlier) or answer.text
    if (old.follow_up or planner.current_error.id != OPENING) and text != answer.text:
        text = planner.render("follow-up", error=planner.current_error, answer=text)
    basis = _compose(planner, diagnosis, related, Earlier(output_given=output_given)) or ""
    marker = _marker(planner, diagnosis, related, text, basis, carried)
    if is_rewritten(answer) and not overwrite:
        # A maintainer's edit is kept, so only the marker is updated.
        kept = {"text": old.text, "offered": old.offered, "shown": old.shown}
        text, marker = answer.text, marker.model_copy(update=kept)
    elif not is_rewritten(answer) and (marker.basis, marker.source) == (old.basis, old.source):
        # There is nothing new to say. The text would differ only because it is worded as an update.
        text, marker = answer.text, marker.model_copy(update={"text": old.text})
    # A marker that an earlier release wrote lacks these. They can be inferred, so they are not worth an edit.
    inferred = {"shown", "error_in", "output_asked_after"} if old.error_in is None else set()
    if (text, marker.model_dump(exclude=inferred)) != (answer.text, old.model_dump(exclude=inferred)):
        planner.edit(answer.comment, text, marker)


def mark_outdated(planner: Planner) -> None:
    """Fold away each triage comment that is about an earlier error, and note whether another has followed it."""
    latest = planner.answer
    for own in planner.ours(Answer):
        followed = own != latest
        if not (followed or planner.is_outdated(own)):
            continue
        text, marker = own.text, own.marker.model_copy(update={"followed_up": own.marker.followed_up or followed})
        if marker.outdated_by is None:
            marker = marker.model_copy(update={"outdated_by": planner.current_error.id, "basis": ""})
            if not is_rewritten(own):
                text = planner.render("outdated", error=planner.current_error, answer=own.text)
                marker = marker.model_copy(update={"text": digest(text)})
        if marker != own.marker:
            planner.edit(own.comment, text, marker)


def is_rewritten(answer: BotComment[Answer]) -> bool:
    """Say whether a person has edited a triage comment."""
    return digest(answer.text) != answer.marker.text


def _output_given(planner: Planner, diagnosis: Diagnosis, asked_after: int | None) -> bool:
    """Say whether the reporter has pasted the output of the shared symptom's command since it was asked for."""
    ask = diagnosis.symptom and diagnosis.symptom.ask
    replies = [] if asked_after is None else planner.written_after(asked_after)
    return any(holds_output(reply, ask) for reply in replies) if ask else False


def _compose(planner: Planner, diagnosis: Diagnosis, related: Related | None, earlier: Earlier) -> str | None:
    unread = _unread_error(planner, diagnosis)
    return compose(diagnosis, planner.context.wording, earlier, related, planner.issue.url, unread)


def _unread_error(planner: Planner, diagnosis: Diagnosis) -> Attachment | None:
    """Return the file that could not be read, if it probably holds the error or a newer one."""
    lacks_the_error = diagnosis.report.kind == "failure" and not (diagnosis.report.failure or diagnosis.likely)
    wanted = lacks_the_error and "error_output" not in diagnosis.missing and not planner.request_ended
    files = planner.attachments if wanted else []
    for reply in planner.reporters_replies[-1:]:
        if not wanted and diagnosis.report.failure and reply.id > planner.current_error.id:
            files = list(reply.attachments) if speaks_of_a_failure(reply.body) else []
    return next((file for file in reversed(files) if file.unreadable), None)


def _marker(
    planner: Planner, diagnosis: Diagnosis, related: Related | None, text: str, basis: str, old: Answer
) -> Answer:
    """Build a comment's marker. `basis` is the comment as it would be worded if it were the first."""
    offered = [offer.entry.id for offer in diagnosis.likely or diagnosis.offers]
    offered = offered or [finding.id for finding in diagnosis.findings if finding.explains_failure]
    now = planner.last_comment_id
    shown = dict(old.shown)
    for id in offered:
        version = entry_version(diagnosis.pack, id)
        shown[id] = Shown(after=shown[id].after if id in shown else now, version=version)
    asks_for_output = diagnosis.symptom is not None and not diagnosis.likely and old.output_asked_after is None
    return old.model_copy(
        update={
            "basis": digest(" ".join([basis, *old.retracted])),
            "text": digest(text),
            "asked": tuple(dict.fromkeys((*old.asked, *diagnosis.missing))),
            "secrets": tuple(dict.fromkeys((*old.secrets, *names_of(diagnosis.report.secrets)))),
            "offered": tuple(offered),
            "shown": shown,
            "had_likely": old.had_likely or bool(diagnosis.likely),
            "needs_info": diagnosis.needs_info,
            "blank": diagnosis.report.blank,
            "related": related,
            "source": diagnosis.source,
            "error_in": planner.current_error.id,
            "outdated_by": None,
            "output_asked_after": now if asks_for_output else old.output_asked_after,
            "attachments": sum(not file.unreadable for file in planner.attachments),
        }
    )
