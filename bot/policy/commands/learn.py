"""The `/learn` command, which drafts a pack entry from an issue's failure and a maintainer's answer."""

import re
from collections.abc import Iterator

from bot.diagnosis.diagnose import diagnose
from bot.policy.actions import Propose, Proposed
from bot.policy.commands.call import Call, Refusal
from bot.policy.learning.entry import DraftEntry, draft_entry, find_faults, would_match
from bot.policy.learning.failure_phrases import failure_phrases
from bot.policy.learning.fix_text import Block, fenced, read_fix_text
from bot.policy.learning.privacy import Privacy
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


def _draft(call: Call) -> tuple[DraftEntry, Comment]:
    """Return the draft and the comment that it took the fix from, or refuse with the reason."""
    planner = call.planner
    candidates = [_linked_comment(call)] if call.argument else _maintainers_comments(call)
    diagnosis = diagnose(planner.report, planner.pack)  # as the next reporter would get it
    if diagnosis.report.failure is None:
        raise Refusal("no-failure")
    privacy = Privacy(
        diagnosis.report, [planner.issue.title, *(post.body for post in planner.posts)], planner.pack.vocabulary
    )
    if (failure := failure_phrases(diagnosis.report.failure, privacy)) is None:
        raise Refusal("vague-failure")
    answer, fix = next(((each, fix) for each in candidates if (fix := read_fix_text(each.body, privacy))), (None, []))
    if answer is None:
        raise Refusal("empty-answer" if call.argument else "no-answer")
    number, wording = planner.issue.number, planner.context.wording
    draft = draft_entry(diagnosis, failure, fix, number=number, source=answer.url, wording=wording)
    if draft.path in planner.context.config.knowledge or draft.id in planner.pack.fixes:
        raise Refusal("learned-already", id=draft.id)
    if _shows_a_secret(fix, privacy):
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


def _maintainers_comments(call: Call) -> Iterator[Comment]:
    """Yield the comments that may hold the answer, latest first.

    The command's own comment comes last, because its words are as often a remark as the answer.
    """
    planner = call.planner
    for comment in reversed(planner.replies()):
        asks = any(each.command.name in _NO_ANSWERS for each in planner.invocations(comment))
        if comment.id < call.post.id and not asks and planner.is_maintainer(comment.author):
            yield comment
    if call.post in planner.comments:
        yield call.post


def _shows_a_secret(fix: list[Block], privacy: Privacy) -> bool:
    """Say whether the fix still holds a secret, which emphasis or entities may have hidden from the masking."""
    text = "\n".join(block.text for block in fix).replace("`", " ")
    return privacy.without_secrets(text).count("*") > text.count("*")


def _propose(call: Call, draft: DraftEntry, answer: Comment, values: dict[str, object]) -> Proposed | None:
    """Plan the pull request and return its result, which is None until GitHub has been asked."""
    planner = call.planner
    branch = f"triage-bot/learn-{planner.issue.number}-{answer.id}"
    replied = any(own.marker.to == call.post.id for own in planner.ours(Reply))
    if branch not in planner.context.proposed and not replied:
        title, _, body = planner.render("learned-pull-request", **values).partition("\n\n")
        planner.proposals.append(Propose(branch, draft.path, draft.text, title, body))
    return planner.context.proposed.get(branch)
