"""The `/learn` command, which drafts a pack entry from an issue's failure and its answer."""

import re

from bot.diagnosis.diagnose import diagnose
from bot.policy.actions import Propose, Proposed
from bot.policy.commands.call import Call, Refusal
from bot.policy.learning.entry import DraftEntry, draft_entry, find_faults, would_match
from bot.policy.learning.failure_phrases import failure_phrases
from bot.policy.learning.fix_text import fenced, read_fix_text, shows_a_secret
from bot.policy.learning.privacy import Privacy
from bot.policy.learning.remarks import read_remark
from bot.policy.learning.thread_answer import ThreadAnswer, find_answer
from bot.policy.markers import Reply
from bot.policy.snapshot import Comment

_COMMENT_URL = re.compile(
    r"<?https?://[^/ ]+/([^/ ]+/[^/ ]+)/(?:issues|pull)/([0-9]+)[^# ]*(?:#issuecomment-([0-9]+))?>?"
)
_NO_ANSWERS = ("learn", "needs-info")


def learn(call: Call) -> None:
    """Reply with a draft entry, and propose it as a pull request if the settings ask for that."""
    planner = call.planner
    draft, answer = _draft(call)
    past = (each for each in planner.context.history.failures() if each.number != planner.issue.number)
    values = {"draft": draft, "answer": answer, "issue": planner.issue, "matched": would_match(draft, past)}
    proposed = _propose(call, draft, answer, values) if planner.settings.learn.pull_requests else None
    call.says.append(planner.render("learned", file=fenced(draft.text, "yaml"), proposed=proposed, **values))


def _draft(call: Call) -> tuple[DraftEntry, ThreadAnswer]:
    """Return the draft and the answer that it took the fix from, or refuse with the reason."""
    planner = call.planner
    linked = _linked_comment(call) if call.argument else None
    diagnosis = diagnose(planner.report, planner.pack)  # as the next reporter would get it
    if diagnosis.report.failure is None:
        raise Refusal("no-failure")
    privacy = Privacy(
        diagnosis.report,
        [planner.issue.title, *(post.body for post in planner.posts)],
        planner.pack.vocabulary,
        own_posts=(post.body for post in planner.posts if planner.is_reporter(post.author)),
    )
    if (failure := failure_phrases(diagnosis.report.failure, privacy)) is None:
        raise Refusal("vague-failure")
    answer = _named_by_maintainer(call, linked) if linked else _answer_in_thread(call)
    fix = read_fix_text(answer.comment.body, privacy) if answer.comment else []
    if answer.comment and not fix:
        raise Refusal("empty-answer" if linked else "no-answer")
    draft = draft_entry(
        diagnosis,
        failure,
        fix,
        number=planner.issue.number,
        source=answer.url,
        wording=planner.context.wording,
        reporter_confirmed=answer.kind in ("confirmed", "own-account"),
    )
    if draft.path in planner.context.config.knowledge or draft.id in planner.pack.fixes:
        raise Refusal("learned-already", id=draft.id)
    if shows_a_secret(fix, privacy):
        raise Refusal("secret-answer")
    if faults := find_faults(draft, planner.context.config):
        raise Refusal("unsound-draft", fault=faults[0].removeprefix(f"{draft.path}: {draft.id}: "))
    return draft, answer


def _linked_comment(call: Call) -> Comment:
    """Return the comment whose URL is the command's argument."""
    planner = call.planner
    if not (match := _COMMENT_URL.fullmatch(call.argument)):
        raise Refusal("no-comment-url")
    repository, number, id = match.groups()
    if (repository.casefold(), number) != (planner.context.config.name.casefold(), str(planner.issue.number)):
        raise Refusal("another-issue")
    if id is None:
        raise Refusal("no-comment-url")
    if (comment := next((comment for comment in planner.comments if str(comment.id) == id), None)) is None:
        raise Refusal("no-such-comment")
    return comment


def _answer_in_thread(call: Call) -> ThreadAnswer:
    """Return the answer that the thread held when the command was given, or refuse.

    The command's own comment is the last resort, because its words are as often a remark as the answer.
    """
    planner = call.planner
    ours = [own.comment for own in planner.all_ours()]
    replies = (
        comment
        for comment in planner.replies()
        if not any(each.command.name in _NO_ANSWERS for each in planner.invocations(comment))
    )
    # What was said before the current error was pasted is about another.
    comments = (each for each in (*ours, *replies) if planner.current_error.id < each.id < call.post.id)
    answer = find_answer(
        planner.issue,
        sorted(comments, key=lambda each: each.id),
        is_maintainer=planner.is_maintainer,
        is_robot=lambda user: planner.settings.is_robot(user) or planner.context.is_me(user),
        closing_pull=_closing_pull(call),
        vouched_for=True,
    )
    if answer:
        return answer
    if call.post in planner.comments and read_remark(call.post.body).suggests:
        return _named_by_maintainer(call, call.post)
    raise Refusal("no-answer")


def _closing_pull(call: Call) -> str | None:
    """Return the URL of the pull request that the history has on record as this issue's answer."""
    issue = call.planner.issue
    past = None if issue.is_open else call.planner.context.history.failure(issue.number)
    pull = past and past.answer and past.answer.pull
    return f"{issue.url.rpartition('/issues/')[0]}/pull/{pull}" if pull else None


def _named_by_maintainer(call: Call, comment: Comment) -> ThreadAnswer:
    return ThreadAnswer(comment.url, comment, "maintainer", call.planner.is_maintainer(comment.author))


def _propose(call: Call, draft: DraftEntry, answer: ThreadAnswer, values: dict[str, object]) -> Proposed | None:
    """Plan the pull request and return its result, which is None until GitHub has been asked."""
    planner = call.planner
    branch = f"triage-bot/learn-{planner.issue.number}-{answer.comment.id if answer.comment else 'pull'}"
    replied = any(own.marker.to == call.post.id for own in planner.ours(Reply))
    if branch not in planner.context.proposed and not replied:
        title, _, body = planner.render("learned-pull-request", **values).partition("\n\n")
        planner.proposals.append(Propose(branch, draft.path, draft.text, title, body))
    return planner.context.proposed.get(branch)
