"""Reducing a thread's answer to what a later reporter is shown: a link, and an excerpt if a maintainer wrote it."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it import MarkdownIt

from bot.diagnosis.quoting import MAX_LENGTH
from bot.policy.config.repository import RepositoryConfig
from bot.policy.learning.remarks import read_remark
from bot.policy.learning.thread_answer import find_answer
from bot.policy.markers import EarlierAnswer
from bot.policy.snapshot import Comment, Issue, Snapshot, User
from bot.report.secrets.find import mask_secrets
from bot.report.text import clean, respell, with_plain_line_ends, without_quoted_speech
from bot.report.vocabulary import Vocabulary

MAX_READ = 5000  # characters of a comment

_MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")
_COMMAND = re.compile(r"^ {0,3}/[a-z-]+(?: .*)?$", re.MULTILINE | re.IGNORECASE)
_GREETING = re.compile(r"^(?:(?:hi|hello|hey|thanks)[ ,]+)?(?:@[\w/-]+[ ,:.!]*)+", re.IGNORECASE)
_MENTION = re.compile(r"(?<!\w)@+(?=\w)")
_URL = re.compile(r"(?:\b[a-z]{2,8}://|\bwww\.)\S*[^\s.,;:)]", re.IGNORECASE)


def earlier_answer(
    issue: Issue,
    comments: Sequence[Comment],
    config: RepositoryConfig,
    *,
    is_maintainer: Callable[[User], bool],
    closing_pull: int | None,
    report_has_secret: bool,
) -> EarlierAnswer | None:
    """Return the answer in these comments, in the form that may be stored and shown on another issue.

    Nothing is quoted from a thread that holds a secret anywhere, because an answer may repeat one without its name.
    """
    pull = f"{issue.url.rpartition('/issues/')[0]}/pull/{closing_pull}" if closing_pull else None
    found = find_answer(
        issue, comments, is_maintainer=is_maintainer, is_robot=config.settings.is_robot, closing_pull=pull
    )
    if found is None:
        return None
    if found.comment is None:
        return EarlierAnswer(number=issue.number, kind=found.kind, pull=closing_pull or 0)
    quoted = ""
    if found.by_maintainer and not report_has_secret:
        vocabulary = config.pack_for(Snapshot(issue, tuple(comments))).vocabulary
        if not any(shows_a_secret(comment.body, vocabulary) for comment in comments):
            quoted = excerpt(found.comment.body, vocabulary)
    return EarlierAnswer(number=issue.number, kind=found.kind, comment=found.comment.id, excerpt=quoted)


def shows_a_secret(text: str, vocabulary: Vocabulary) -> bool:
    """Look for a secret both with the markup, which may hold one, and without it, since it may hide one."""
    return any(mask_secrets(each, vocabulary) != each for each in {respell(text), clean(text)})


def excerpt(comment: str, vocabulary: Vocabulary) -> str:
    """Return one short line of a comment's own words, from the paragraph in which its advice starts."""
    blocks = list(_blocks(comment))
    if shows_a_secret("\n".join(blocks), vocabulary):  # Emphasis or entities may have hidden it until now.
        return ""
    first = next((place for place, block in enumerate(blocks) if read_remark(block).answers), 0)
    text = _MENTION.sub("", _URL.sub("[link]", " ".join(blocks[first:])))
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    if len(line) <= MAX_LENGTH:
        return line
    # Only whole words are kept, because half of a path or a value would be different advice.
    start = line[: MAX_LENGTH - 1].rpartition(" ")[0]
    return f"{start} …" if start else ""


def _blocks(comment: str) -> Iterator[str]:
    """Yield the text of each paragraph and code block, without quotations, commands, HTML and struck-out words."""
    source = _COMMAND.sub("", without_quoted_speech(with_plain_line_ends(comment[:MAX_READ])))
    quoted = 0
    for block in _MARKDOWN.parse(source):
        if block.tag == "blockquote":
            quoted += block.nesting
        elif block.tag == "code" and not quoted:
            yield block.content
        elif block.children and not quoted:
            words, struck = "", 0
            for token in block.children:
                struck += token.nesting if token.tag == "s" else 0
                if not struck and token.type in ("text", "code_inline", "softbreak", "hardbreak"):
                    words += " " if token.tag == "br" else token.content
            yield _GREETING.sub("", words)
