"""Undo what terminals, editors, mail clients and Markdown do to pasted text."""

import re

from bot.report.code_blocks import with_plain_fences
from bot.report.line_prefixes import without_line_prefixes

# A shell's prompt, such as `$ `, `[root@m1 ~]# ` or `dev@m1:~$ `. A `#` alone more often starts a comment.
SHELL_PROMPT = r"(?:\$|\[?[\w.-]{1,64}+@[^\n$#]{1,200}+[$#]) "

_LINE_ENDS = ("\r\n", *"\r\x0b\x0c\x1c\x1d\x1e\x85\u2028\u2029")
_RESPELLINGS = {
    **dict.fromkeys("\x00\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys(("\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202f", "\u3000", "&nbsp;"), " "),
    **dict.fromkeys(("‘", "’", "‚", "&#39;", "&#x27;"), "'"),
    **dict.fromkeys(("“", "”", "„", "&quot;"), '"'),
    **dict.fromkeys("\u2010\u2011", "-"),
    "：": ":",
    "&lt;": "<",
    "&gt;": ">",
    "&amp;": "&",
}
# A paste often loses the escape character, or shows a stand-in for it.
_ESCAPES = [f"{escape}[" for escape in ("\x1b", "␛", "\ufffd", "←", "^[", "\\e", "\\033", "\\x1b", "\\u001b", "#033")]
_COLOUR = re.compile(f"(?:{'|'.join(map(re.escape, _ESCAPES))})[0-9;?]{{0,20}}[A-Za-z]")
_BARE_COLOUR = re.compile(r"\[(?:[01]{1,2}(?:;\d{1,3}){1,4}|0{1,2}|1|3\d)m(?!\])")
# A comment that was never closed must not swallow the answers up to the end of the next one.
_COMMENT = re.compile(r"<!--(?:[^<-]++|<(?!!--)|-(?!->))*+-->")
_BLOCK_TAG = re.compile(r"</?(?:details(?: open)?|summary|p|pre|br ?/?|blockquote|div|ul|ol|li)>", re.IGNORECASE)
_INLINE_TAG = re.compile(r"</?(?:code|b|strong|i|em|tt|samp|sub|span)>", re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"\n {0,3}(?:> ?)++")
_ESCAPED_UNDERSCORE = re.compile(r"\\_(?<=[A-Za-z0-9]\\_)")
# A run of plain words, an item of a list of sentences, or a row of a table.
_SENTENCE = re.compile(r"(?:[A-Za-z',*]{1,20} ){5}|^[> ]*+(?:- [A-Z][a-z]+ [A-Za-z]|\|)")
# Outlook appends the message that is being answered under its headers, with no mark of quotation.
_MAIL_HEADERS = re.compile(
    r"^(?:(?:_{10,80}|-{2,20} ?Original Message ?-{2,20})\s{1,4})?"
    r"From: .{1,200}\nSent: .{1,100}\n(?:To|Subject): ",
    re.MULTILINE,
)
_WRAPPED = 72  # characters in the shortest line that a terminal or a mail client wraps

# Only Ansible's output, inventories and secrets are looked for further than this from both ends of a text.
_REACH = 100_000


def respell(text: str) -> str:
    """Replace look-alike characters and HTML entities with plain ones. Line numbers do not change."""
    text = text.encode(errors="replace").decode()  # JSON can carry half of a surrogate pair
    for pasted, plain in _RESPELLINGS.items():
        text = text.replace(pasted, plain)
    return text


def with_plain_line_ends(text: str) -> str:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text


def clean(text: str) -> str:
    """Return plain text with LF line ends. Code fences are kept."""
    return without_markup(with_plain_line_ends(respell(text)))


def without_markup(text: str) -> str:
    """Remove colour codes, HTML comments and tags, blockquote marks, a log's prefixes and escaped underscores.

    Code blocks come out between plain fences, and lines without a leading tab or the spaces that padded them.
    """
    if any(escape in text for escape in _ESCAPES):  # far quicker than the search
        text = _COLOUR.sub("", text)
    text = _COMMENT.sub("", _BARE_COLOUR.sub("", text))
    text = with_plain_fences(_QUOTE_MARKS.sub("\n", "\n" + text)[1:])
    text = _INLINE_TAG.sub("", _BLOCK_TAG.sub("\n", text))
    text = without_line_prefixes(_ESCAPED_UNDERSCORE.sub("_", text))
    return _without_padding(text.replace("\n\t", "\n    "))


def _without_padding(text: str) -> str:
    """Remove the spaces at the end of each line. A single one stays where a terminal may have wrapped the line."""
    lines = text.split("\n") if " \n" in text else [text]
    return "\n".join(line if len(line) >= _WRAPPED and line[-2] != " " else line.rstrip(" ") for line in lines)


def without_mail_copy(reply: str) -> str:
    """Cut a reply by mail where the unquoted copy of the message that it answers begins."""
    return _MAIL_HEADERS.split(reply, maxsplit=1)[0]


def without_quoted_speech(reply: str) -> str:
    """Drop the sentences that a reply quotes from someone else, and keep output that was pasted as a quotation."""
    kept = []
    introduced = False
    for line in without_mail_copy(reply).split("\n"):
        if line.startswith(">"):
            if not introduced and _SENTENCE.search(line) and "FAILED" not in line and "=> {" not in line:
                continue
        elif words := line.strip():
            if words.startswith("On ") and words.endswith("wrote:"):
                break  # a mail client appends the whole message that is being answered
            introduced = words.endswith(":")
        kept.append(line)
    return "\n".join(kept)


def ends(text: str) -> str:
    """Return the text, or only the start and end of a huge one, since people write around a log and not inside it."""
    return text if len(text) <= 2 * _REACH else f"{text[:_REACH]}\n{text[-_REACH:]}"
