"""Writing out the two files that a person reads after drafting: the entries, and the failures that have none."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from bot.diagnosis.quoting import code
from bot.drafting.entries import Drafted, Drafter, Obstacle, Undrafted
from bot.drafting.failures import Recurring
from bot.policy.learning.thread_answer import AnswerKind

MAX_ISSUES_NAMED = 10
MAX_UNQUOTED_LINES = 30

_INTRODUCTION = """\
# These entries were drafted from past issues, commonest failure first. Until a person has read one, it is offered
# only as a possible cause. Open its first source, put the real cause in `title` and `cause`, tidy `fix`, and change
# `evidence` to `reporter-confirmed` or `maintainer-stated`. Delete an entry that is wrong.
"""
_ANSWERS: dict[AnswerKind, str] = {
    "confirmed": "The reporter confirmed this answer.",
    "own-account": "This is the reporter's own account of what solved it.",
    "pull-request": "A pull request closed the issue.",
    "maintainer": "A maintainer gave this answer, and nobody confirmed it.",
}
_SECTIONS: dict[Obstacle, tuple[str, str]] = {
    "unanswered": ("Nobody answered these", "Answer one of the issues, and then comment `/learn` on it."),
    "vague": ("Answered, but the error says too little", "An entry needs a sign that tells this failure from others."),
    "not offered": ("Answered, but other causes come first", "An entry would be shown only if it could be likely."),
    "no room": ("Answered, but the folder is full", "One more entry would break the limits on a repository's files."),
}


def entries_file(drafted: Iterable[Drafted]) -> str:
    """Return a pack file that lists the entries, each under a comment on where it came from."""
    return "\n".join([_INTRODUCTION, *map(_listed, drafted)])


def _listed(drafted: Drafted) -> str:
    notes = [f"Reported {len(drafted.failure)} times. {_ANSWERS[drafted.answer.kind]}"]
    if lines := "\n".join(block.text for block in drafted.unquoted).splitlines():
        notes.append("No maintainer wrote it, so the fix only links it. It says:")
        notes += [f"  {line[:500]}" for line in lines[:MAX_UNQUOTED_LINES]] + ["  …"] * (
            len(lines) > MAX_UNQUOTED_LINES
        )
    comment = "".join(f"# {note}".rstrip() + "\n" for note in notes)
    return f"{comment}- {indent(drafted.entry.text, '  ').lstrip()}"


def unanswered_file(left: Sequence[Undrafted], drafter: Drafter) -> str:
    """Return a Markdown page that lists the recurring failures which have no fix and got no entry."""
    return "\n".join(_page(sorted(left, key=lambda each: -len(each.failure)), drafter)) + "\n"


def _page(left: Sequence[Undrafted], drafter: Drafter) -> Iterator[str]:
    yield "# Recurring failures without a fix\n"
    yield "The commonest come first. The bot does not read this file." if left else "There are none."
    for obstacle, (heading, advice) in _SECTIONS.items():
        if rows := [_row(each, drafter) for each in left if each.obstacle == obstacle]:
            yield f"\n## {heading}\n\n{advice}\n\n| Reports | Task | Error | Issues |\n|---|---|---|---|"
            yield from rows


def _row(undrafted: Undrafted, drafter: Drafter) -> str:
    failure = undrafted.failure
    phrases = drafter.phrases(failure[0])
    task, error = (phrases.task, " … ".join(phrases.phrases)) if phrases else ("", "")
    answer = f"; [the answer]({undrafted.answer.url})" if undrafted.answer else ""
    cells = [code(words, in_table=True) if words else "" for words in (task, error)]
    return f"| {len(failure)} | {cells[0]} | {cells[1]} | {_links(failure, drafter)}{answer} |"


def _links(failure: Recurring, drafter: Drafter) -> str:
    links = [f"[#{each.number}]({drafter.threads.issues[each.number].url})" for each in failure[:MAX_ISSUES_NAMED]]
    return ", ".join(links) + ", …" * (len(failure) > MAX_ISSUES_NAMED)
