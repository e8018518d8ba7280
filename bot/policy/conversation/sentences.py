"""Splitting a comment into the sentences and clauses that its writer says in their own voice."""

import re

from markdown_it import MarkdownIt

from bot.report.text import respell, with_plain_line_ends, without_quoted_speech

MAX_CHARACTERS = 4000  # Whoever answers the bot does so at the start of a comment.
CODE_BLOCK = "```"  # This sentence stands where the comment has a code block.

_MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")
_EMOJI = re.compile(r":(?:[a-z_]+|[+-]1):|:-?[()D]")
_BOT_MENTION = re.compile(r"@[\w-]*bot(?:\[bot\])?(?![\w-])")
_COMMAND = re.compile(r"^/[a-z-]+(?: .*)?$", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"|(?<!\w)\'[^\']*\'(?!\w)')
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\w)|\.\.\. *(?=\w))+[.!?]*")
_CLAUSE_END = re.compile(r"[,;:()–—]| - |\.\.\.| (?:and|but|so(?! much)|though) ")


def sentences(comment: str) -> list[str]:
    """Return the writer's own prose as lower-case sentences, leaving out quotations, code and commands."""
    text = without_quoted_speech(with_plain_line_ends(respell(comment[:MAX_CHARACTERS])))
    pieces, quoted = [], 0
    for token in _MARKDOWN.parse(_BOT_MENTION.sub("", _EMOJI.sub("", text))):
        if token.tag == "blockquote":
            quoted += token.nesting
        elif token.tag == "code" and not quoted:
            pieces.append(f"{CODE_BLOCK}\n")
        elif token.type == "inline" and not quoted:
            struck = 0
            for child in token.children or ():
                struck += child.nesting * (child.tag == "s")
                if child.type.endswith("break"):
                    pieces.append("\n")
                elif not struck and child.type in ("text", "code_inline"):
                    is_words = child.type == "text" or " " not in child.content
                    pieces.append(child.content if is_words else "a command")
            pieces.append("\n")
    prose = _COMMAND.sub("", _QUOTED.sub("a quotation", "".join(pieces).lower()))
    return [sentence.strip() for sentence in _SENTENCE.findall(prose) if sentence.strip()]


def clauses(sentence: str) -> list[str]:
    """Return a sentence's clauses as bare words."""
    parts = _CLAUSE_END.split(re.sub(r"(?<!\w)[+-]1\b", "", sentence))
    return [words for part in parts if (words := " ".join(re.findall(r"[\w']+", part)))]
