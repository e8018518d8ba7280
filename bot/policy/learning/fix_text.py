"""Rewriting an answer as Markdown that the bot can safely post as a fix.

The answer is parsed and written again as plain paragraphs, list items and code, so that it carries over no mention,
reference, image, HTML or unclosed fence.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.diagnosis.quoting import quiet_link
from bot.policy.commands.parser import parse
from bot.policy.learning.privacy import Privacy
from bot.report.text import without_quoted_speech

# Without HTML, a placeholder such as <your-host> is a word.
_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LAYOUT_TAG = re.compile(
    r"</?(?:details|summary|p|pre|br|div|code|b|i|em|strong|sub|img)\b(?![-_])[^<>]*>", re.IGNORECASE
)
_FOR_ANOTHER_BOT = re.compile(r"/[a-z-]+(?: +@\S+)* *")
_GREETING = re.compile(r"^(?:(?:hi|hello|hey|thanks)[ ,]+)?(?:@[\w/-]+[ ,:.!]*)+", re.IGNORECASE)
_MENTION = re.compile(r"(?<![\w>])@+(?=[\w-]+(?![\w-]|\.\w))")
_WORD = re.compile(r"([(\"']{0,4})(\S+?)([)\"'.,:;!?]{0,4})(?=\s|$)")
_URL = re.compile(r"https?://[\w.:/?#%&=+~,;-]+", re.ASCII)
_ACTIVE = re.compile(r"[@<*~|`\\\[\]]|&#?\w+;|(?:#|GH-)\d|://|www\.|^[/_]", re.IGNORECASE)
_LANGUAGE = re.compile(r"[a-z]{1,12}")


class Block(NamedTuple):
    """One paragraph, list item or code block of a fix."""

    text: str
    is_paragraph: bool  # so it can follow other words on a line


class _Piece(NamedTuple):
    text: str
    is_code: bool = False


def read_fix_text(answer: str, privacy: Privacy) -> list[Block]:
    """Return an answer's blocks, without its quotations, commands and greeting, or the reporter's private details."""
    text = _HTML_COMMENT.sub("", privacy.without_secrets(without_quoted_speech(answer)))
    blocks, quoted, bullet = [], 0, ""
    for token in _MARKDOWN.parse(privacy.without_secrets(text)):  # an HTML comment may have hidden one
        if token.tag == "blockquote":
            quoted += token.nesting
        elif quoted:
            continue
        elif token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "- "
        elif token.tag == "code" and token.content.strip():
            language = token.info if _LANGUAGE.fullmatch(token.info) else ""
            blocks.append(Block(fenced(_harmless(token.content, privacy), language), is_paragraph=False))
        elif token.type == "inline" and (words := _paragraph(token.content, privacy)):
            blocks.append(Block(bullet + words, is_paragraph=not bullet))
            bullet = ""
    return blocks


def shows_a_secret(fix: list[Block], privacy: Privacy) -> bool:
    """Say whether a fix still holds a secret, which emphasis or entities may have hidden from the masking."""
    text = "\n".join(block.text for block in fix).replace("`", " ")
    return privacy.without_secrets(text).count("*") > text.count("*")


def fenced(text: str, language: str) -> str:
    """Wrap the text in a code fence that is longer than any run of backticks within it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence + language, *(line.rstrip() for line in text.strip("\n").split("\n")), fence])


def _paragraph(source: str, privacy: Privacy) -> str:
    lines = (line for line in source.split("\n") if not (parse(line).invocations or _FOR_ANOTHER_BOT.fullmatch(line)))
    (inline,) = _MARKDOWN.parseInline(_GREETING.sub("", "\n".join(lines)))
    written = []
    for is_code, pieces in groupby(_pieces(inline.children or []), key=lambda piece: piece.is_code):
        text = "".join(piece.text for piece in pieces)
        if is_code:
            written.append(_span(_harmless(text, privacy)))
        else:
            written.append(_WORD.sub(_word, _MENTION.sub("", _harmless(_LAYOUT_TAG.sub(" ", text), privacy))))
    paragraph = " ".join("".join(written).split())
    return paragraph if any(map(str.isalnum, paragraph)) else ""


def _pieces(tokens: list[Token]) -> Iterator[_Piece]:
    target = ""
    for token in tokens:
        if token.type in ("text", "code_inline"):
            yield _Piece(token.content, is_code=token.type == "code_inline")
        elif token.type in ("softbreak", "hardbreak"):
            yield _Piece(" ")
        elif token.type == "link_open":
            target = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
        elif token.type == "link_close":
            yield _Piece(target)


def _harmless(text: str, privacy: Privacy) -> str:
    """Remove unprintable characters and hosts, and break up HTML comments, which could pass for markers.

    This runs after parsing, because an entity can spell what the answer as written did not show.
    """
    text = "".join(c if c.isprintable() or c in "\n\t" else " " for c in text)
    return privacy.without_hosts(text).replace("<!--", "<! --")


def _word(match: re.Match[str]) -> str:
    before, word, after = match.groups()
    if _URL.fullmatch(word):
        return f"{before}<{quiet_link(word)}>{after}"
    return before + _span(word) + after if _ACTIVE.search(word + after) else match[0]


def _span(text: str) -> str:
    return "`" + (text.replace("`", "'").strip() or "'") + "`"
