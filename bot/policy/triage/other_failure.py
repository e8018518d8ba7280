"""Asking a commenter who has pasted a different failure to open a separate issue for it."""

from datetime import timedelta

from markdown_it import MarkdownIt

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.model import Diagnosis
from bot.diagnosis.signs import Signs
from bot.policy.markers import OtherFailure
from bot.policy.planner import Planner
from bot.policy.snapshot import Comment, Reaction
from bot.report.model import Report
from bot.report.reader import read_report
from bot.report.signature import signature_of
from bot.report.text import with_plain_line_ends, without_quoted_speech

# This reaction remains if a person deletes the bot's reply, so the reply is not repeated. It cannot be the eyes,
# which mark a warning about secrets that the same comment may get.
THANKED: Reaction = "heart"
MAX_REPLIES = 3  # on one issue
MAX_READ = 20  # comments, the latest
# Older comments are skipped, so that turning the setting on, or `/bot on`, does not answer the whole thread.
MAX_AGE = timedelta(days=1)

_MARKDOWN = MarkdownIt("commonmark")


def redirect_other_failures(planner: Planner) -> None:
    """Reply to recent comments that show a different failure from the reporter's, at most once for each person."""
    replies = [own.marker for own in planner.ours(OtherFailure)]
    thanked = [comment for comment in planner.comments if planner.we_reacted(comment, THANKED)]
    for comment in planner.comments:
        if comment not in thanked and any(reply.to == comment.id for reply in replies):
            planner.react(comment, THANKED)  # An earlier run stopped between the reply and the reaction.
    told = {reply.login for reply in replies} | {_login(comment) for comment in thanked}
    for comment in planner.comments[-MAX_READ:]:
        if len(told) >= MAX_REPLIES or _login(comment) in told or not _is_recent_from_third_party(planner, comment):
            continue
        theirs = _other_failure(planner, comment)
        if theirs and not _is_handled_by_maintainer(planner, comment):
            text = planner.render(
                "other-failure", post=comment, issue=planner.issue, ours=planner.diagnosis(), theirs=theirs
            )
            planner.post(text, OtherFailure(to=comment.id, login=_login(comment)))
            planner.react(comment, THANKED)
            told.add(_login(comment))


def _login(comment: Comment) -> str:
    return (comment.author.login or "").casefold()


def _is_recent_from_third_party(planner: Planner, comment: Comment) -> bool:
    author = comment.author
    recent = planner.is_new(comment.created_at) and planner.context.now - comment.created_at <= MAX_AGE
    return (
        recent and author.login is not None and not (planner.settings.is_robot(author) or planner.is_reporter(author))
    )


def _is_handled_by_maintainer(planner: Planner, comment: Comment) -> bool:
    later = (reply for reply in planner.replies() if reply.id > comment.id)
    return planner.is_maintainer(comment.author) or any(map(planner.is_maintainers_reply, later))


def _other_failure(planner: Planner, comment: Comment) -> Diagnosis | None:
    """Return the diagnosis of the failure in a comment, if it clearly differs from the reporter's."""
    report = read_report("", _without_quotes(comment.body), planner.pack.vocabulary)
    pasted = report.failure
    # A failure that is only retold in a sentence names no host.
    if not (pasted and pasted.outcome == "fatal" and pasted.task and pasted.hosts):
        return None
    ours, theirs = planner.diagnosis(), diagnose(report, planner.pack)
    known = ours.report.failure and ours.report.failure.task
    return theirs if known and not _may_be_the_same(ours, theirs) else None


def _without_quotes(body: str) -> str:
    text = with_plain_line_ends(body)
    quotes = (token.map for token in _MARKDOWN.parse(text) if token.type == "blockquote_open" and token.map)
    quoted = {number for start, end in quotes for number in range(start, end)}
    return without_quoted_speech("\n".join(line for n, line in enumerate(text.split("\n")) if n not in quoted))


def _may_be_the_same(ours: Diagnosis, theirs: Diagnosis) -> bool:
    """Say whether two failures may have the same cause.

    One cause can stop two runs at different tasks, and a task can be renamed between releases.
    """
    return bool(_traits(ours) & _traits(theirs)) or _share_a_failed_task(ours.report, theirs.report)


def _traits(diagnosis: Diagnosis) -> set[tuple[str, str]]:
    """Return the symptoms, fixes and specific error message by which two failures can be compared."""
    signs, failure = Signs(diagnosis.report), diagnosis.report.failure
    traits = {("symptom", name) for name, symptom in diagnosis.pack.symptoms.items() if signs.matches(symptom.signs)}
    traits |= {("fix", offer.entry.id) for offer in diagnosis.offers}
    message = failure and signature_of("", failure.message or "", failure.hosts)
    return traits | {("message", message.digest)} if message and not message.generic else traits


def _share_a_failed_task(ours: Report, theirs: Report) -> bool:
    """Say whether one run stopped at a task that also failed in the other."""
    return any(
        _task(stopped.failure.task, stopped.failure.hosts) == _task(failure.task, failure.hosts)
        for stopped, other in ((ours, theirs), (theirs, ours))
        if stopped.failure
        for failure in (*other.earlier_failures, *other.failures)
    )


def _task(name: str | None, hosts: tuple[str, ...]) -> str | None:
    signature = signature_of(name or "", "", hosts)
    return signature.digest if signature else None
