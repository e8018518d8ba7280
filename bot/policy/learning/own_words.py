"""Reducing a comment to its writer's own sentences, without quotations, logs, code and commands to bots."""

import re

from bot.report.prose import without_logs
from bot.report.text import respell, with_plain_line_ends

MAX_CHARACTERS = 1500  # from each end of a comment's prose, because people write around a log and not inside it

# These stand for what is taken out. The prose is in lower case, so they cannot be mistaken for its words.
CODE, LINK, CHANGE = "CODE", "LINK", "CHANGE"

_BLOCK = re.compile(r"```.*?(?:```|\Z)|~{3,}+.*?(?:~{3,}|\Z)|<(pre|details)>.*?(?:</\1>|\Z)", re.DOTALL)
_NOT_THEIRS = re.compile(
    r"<!--.*?(?:-->|\Z)|^on [^\n]{0,200}\n?[^\n]{0,100}wrote:.*|^ *>[^\n]*|^/[a-z-]+(?: [^\n]*)?$|~~[^~]*~~"
    r"|!\[[^\]\n]*\]\([^)\n]*\)|:[a-z_+1]+:",
    re.DOTALL | re.MULTILINE,
)
_INLINE_CODE = re.compile(r'`[^`\n]+`|"[^"\n]{12,}"')
_PULL_OR_COMMIT = re.compile(r"https?://\S+/(?:pull|commit)/\w+|(?<![\w&/])#\d+|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b")
_URL = re.compile(r"https?://\S*[^\s.,)?]")
_MENTION = re.compile(r"(?<![\w.])@([a-z0-9][\w-]*)")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.](?=\w))+[.!?]*")


def own_words(comment: str) -> tuple[list[str], frozenset[str]]:
    """Return a comment's sentences and the logins that it mentions, all in lower case.

    In the sentences, `CODE` stands for code, `CHANGE` for a pull request, commit or issue number, and `LINK` for a URL.
    """
    text = without_logs(_BLOCK.sub("\n`code`\n", with_plain_line_ends(respell(comment))))
    if len(text) > 2 * MAX_CHARACTERS:
        text = f"{text[:MAX_CHARACTERS]}\n{text[-MAX_CHARACTERS:]}"
    text = _INLINE_CODE.sub(CODE, _NOT_THEIRS.sub("", text.lower()))
    text = _URL.sub(LINK, _PULL_OR_COMMIT.sub(CHANGE, text))
    sentences = [words for each in _SENTENCE.findall(_MENTION.sub("", text)) if (words := each.strip())]
    return sentences, frozenset(_MENTION.findall(text))
