"""`/learn`: a pack entry from this issue's failure and its answer."""

import re
from collections.abc import Iterator

from bot.policy.actions import Propose, Proposed
from bot.policy.commands.call import Call, Refusal
from bot.policy.learning.entry import Lesson, find_faults, would_match, write_lesson
from bot.policy.learning.failure_phrases import outline
from bot.policy.learning.fix_text import Block, fenced, read_cure
from bot.policy.learning.privacy import Privacy
from bot.policy.markers import Reply
from bot.policy.snapshot import Comment

_COMMENT_URL = re.compile(
    r"<?https?://[^/ ]+/([^/ ]+/[^/ ]+)/(?:issues|pull)/([0-9]+)[^# ]*(?:#issuecomment-([0-9]+))?>?"
)
_NO_ANSWERS = ("learn", "needs-info")


def learn(call: Call) -> None:
    draft = call.draft
    lesson, answer = _lesson(call)
    past = (each for each in draft.context.history.failures() if each.number != draft.issue.number)
    values = {"lesson": lesson, "answer": answer, "issue": draft.issue, "matched": would_match(lesson, past)}
    proposed = _propose(call, lesson, answer, values) if draft.settings.learn.pull_requests else None
    call.says.append(draft.render("learned", file=fenced(lesson.text, "yaml"), proposed=proposed, **values))


def _lesson(call: Call) -> tuple[Lesson, Comment]:
    draft = call.draft
    candidates = [_named(call)] if call.argument else _maintainers_comments(call)
    diagnosis = draft.diagnosis(retracted=())  # as the next reporter would get it
    if diagnosis.report.failure is None:
        raise Refusal("no-failure")
    privacy = Privacy(
        diagnosis.report, [draft.issue.title, *(post.body for post in draft.posts)], draft.pack.vocabulary
    )
    if (failure := outline(diagnosis.report.failure, privacy)) is None:
        raise Refusal("vague-failure")
    answer, cure = next(((each, cure) for each in candidates if (cure := read_cure(each.body, privacy))), (None, []))
    if answer is None:
        raise Refusal("empty-answer" if call.argument else "no-answer")
    number, wording = draft.issue.number, draft.context.wording
    lesson = write_lesson(diagnosis, failure, cure, number=number, source=answer.url, wording=wording)
    if lesson.path in draft.context.repository.knowledge or lesson.id in draft.pack.fixes:
        raise Refusal("learned-already", id=lesson.id)
    if _shows_a_secret(cure, privacy):
        raise Refusal("secret-answer")
    if faults := find_faults(lesson, draft.context.repository):
        raise Refusal("unsound-draft", fault=faults[0].removeprefix(f"{lesson.path}: {lesson.id}: "))
    return lesson, answer


def _named(call: Call) -> Comment:
    draft = call.draft
    if not (match := _COMMENT_URL.fullmatch(call.argument)):
        raise Refusal("no-comment-url")
    repository, number, id = match.groups()
    if (repository.casefold(), number) != (draft.context.repository.name.casefold(), str(draft.issue.number)):
        raise Refusal("another-issue")
    if id is None:
        raise Refusal("no-comment-url")
    if (comment := next((comment for comment in draft.comments if str(comment.id) == id), None)) is None:
        raise Refusal("no-such-comment")
    return comment


def _maintainers_comments(call: Call) -> Iterator[Comment]:
    """The latest first. Words in the command's own comment are as often a remark as the answer, so they come last."""
    draft = call.draft
    for comment in reversed(draft.replies()):
        asks = any(each.command.name in _NO_ANSWERS for each in draft.invocations(comment))
        if comment.id < call.post.id and not asks and draft.is_maintainer(comment.author):
            yield comment
    if call.post in draft.comments:
        yield call.post


def _shows_a_secret(cure: list[Block], privacy: Privacy) -> bool:
    """Emphasis or entities in the answer can have hidden one from the masking."""
    text = "\n".join(block.text for block in cure).replace("`", " ")
    return privacy.without_secrets(text).count("*") > text.count("*")


def _propose(call: Call, lesson: Lesson, answer: Comment, values: dict[str, object]) -> Proposed | None:
    """None until GitHub has been asked."""
    draft = call.draft
    branch = f"triage-bot/learn-{draft.issue.number}-{answer.id}"
    replied = any(own.marker.to == call.post.id for own in draft.ours(Reply))
    if branch not in draft.context.proposed and not replied:
        title, _, body = draft.render("learned-pull-request", **values).partition("\n\n")
        draft.actions.append(Propose(branch, lesson.path, lesson.text, title, body))
    return draft.context.proposed.get(branch)
