"""Deciding when to post a triage comment, and keeping its two labels true."""

from dataclasses import replace

from bot.policy.markers import Answer, FixFound, PostedFix
from bot.policy.planner import Planner
from bot.policy.thread import ANSWERED, BotComment
from bot.policy.triage.comment import is_rewritten, mark_outdated, new_answer, update
from bot.policy.triage.holding_back import held_back, is_in_scope
from bot.policy.triage.secrets import note_warning, warn

MAX_FOLLOW_UPS = 3  # After these, further errors are answered by editing the last one.


def triage(planner: Planner, *, invited: bool = False) -> None:
    """Post or update the triage comment and its labels.

    `invited` is for `/retriage`, which overrides every reason that the bot has to stay silent.
    """
    if not (invited or is_in_scope(planner)) or _lost_an_attachment(planner):
        return
    if (answer := planner.answer) is None:
        _answer_first_error(planner, invited)
    else:
        if ANSWERED not in planner.opening.reactions:  # An earlier run stopped before it reacted.
            planner.react(planner.opening, ANSWERED)
        warn_reporter(planner, answer)
        if planner.is_outdated(answer) and answer.marker.follow_up < MAX_FOLLOW_UPS:
            _answer_further_error(planner, answer, invited)
        else:
            _announce_first_fix(planner, answer, invited)
            update(planner, answer, overwrite=invited)
        mark_outdated(planner)
    _label(planner, invited)


def warn_reporter(planner: Planner, answer: BotComment[Answer]) -> None:
    """Warn of the secrets that are new in the report, before an edit of the triage comment takes them in unseen."""
    warn(planner, planner.opening, planner.report.secrets, told=answer.marker.secrets)


def shows_a_fix(planner: Planner) -> bool:
    """Say whether the current error has a likely fix on show, or one that a maintainer posted."""
    posted = any(own.offered and own.comment.id > planner.current_error.id for own in planner.ours(PostedFix))
    answer = planner.answer
    return posted or bool(answer and answer.marker.outdated_by is None and planner.diagnosis().likely)


def _may_speak(planner: Planner, invited: bool) -> bool:
    return invited or held_back(planner) is None


def _lost_an_attachment(planner: Planner) -> bool:
    """Say whether a file that the answer rests on cannot be had just now, which is no reason to change the answer."""
    files = planner.attachments
    read = sum(not file.unreadable for file in files)
    lost = planner.answer is not None and read < planner.answer.marker.attachments
    return lost and any(file.unreadable == "unavailable" for file in files)


def _answer_first_error(planner: Planner, invited: bool) -> None:
    draft = new_answer(planner, planner.diagnosis(), Answer())
    if draft and _may_speak(planner, invited):
        planner.post(*draft)
        planner.react(planner.opening, ANSWERED)
        if planner.report.secrets:
            note_warning(planner, planner.opening)
    else:
        warn(planner, planner.opening, planner.report.secrets)


def _answer_further_error(planner: Planner, old: BotComment[Answer], invited: bool) -> None:
    """Answer in a new comment, because an edit notifies nobody. Only what bears on the new error is worth one."""
    diagnosis = planner.diagnosis()
    findings = tuple(finding for finding in diagnosis.findings if finding.explains_failure or finding.from_source)
    news = replace(diagnosis, report=replace(diagnosis.report, secrets=()), missing=(), findings=findings)
    carried = Answer(follow_up=old.marker.follow_up + 1, secrets=old.marker.secrets)
    deleted = old.marker.followed_up and not invited
    draft = new_answer(planner, news, carried) and new_answer(planner, diagnosis, carried)
    if draft and not deleted and _may_speak(planner, invited):
        planner.post(*draft)


def _announce_first_fix(planner: Planner, answer: BotComment[Answer], invited: bool) -> None:
    """Post a short comment when the triage comment first gains a likely fix, because an edit notifies nobody.

    A later fix gets one too, if the output of its check has just singled it out.
    """
    likely = planner.diagnosis().likely
    earlier = [own.marker.fix for own in planner.ours(FixFound) if own.marker.follow_up == answer.marker.follow_up]
    singled_out = any(
        offer.entry.id not in earlier and any(clue.subject == "output" for clue in offer.evidence)
        for offer in likely[:1]
        if len(likely) < len(answer.offered) and answer.marker.retracted
    )
    announced = (answer.marker.had_likely or earlier) and not singled_out
    if likely and not announced and (invited or not is_rewritten(answer)) and _may_speak(planner, invited):
        text = planner.render("fix-found", offer=likely[0], answer=answer.comment)
        planner.post(text, FixFound(fix=likely[0].entry.id, follow_up=answer.marker.follow_up))


def _label(planner: Planner, invited: bool) -> None:
    """Add or remove the needs-info and known-fix labels, without undoing what a person has done with them."""
    labels, fix = planner.settings.labels, shows_a_fix(planner)
    for label, wanted in ((labels.needs_info, planner.diagnosis().needs_info and not fix), (labels.known_fix, fix)):
        changes = planner.label_changes(label)
        if not planner.issue.has_label(label):
            if wanted and planner.answer and not changes and _may_speak(planner, invited):
                planner.add_labels(label)
        elif not wanted and planner.label_events(label) and not (changes and changes[-1].added):
            planner.remove_labels(label)
