"""Make the sentences of a repository's own pack safe to post: they mention nobody, and hold no image and no HTML."""

import re
from typing import Any, TypeVar

from bot.packs.schema import Entry, PackFile

_PROSE = {"title", "cause", "because", "where", "expect", "fix", "warning", "disruption", "note", "what", "how"}
_COMMANDS = {"check", "ask"}
_MAY_BE_ACTIVE = re.compile(r"[@<&]|!\[|```|~~~")
# What is left alone comes first: an expression, an escaped character, a code span and an address.
_INLINE = re.compile(
    r"""(?P<kept> \{\{.+?\}\} | \\[^@\n] | (?P<ticks>`++)(?:(?!\{\{).)+?(?<!`)(?P=ticks)(?!`) | <https?://[^\s<>`]++> )
      | (?P<mention> (?<![A-Za-z0-9/])@(?=\w) ) | (?P<escaped> <(?=[A-Za-z/!?]) | &(?=\#|commat) | !(?=\[) | ` )""",
    re.VERBOSE,
)
_ENTITIES = {"<": "&lt;", "&": "&amp;", "!": "\\!", "`": "\\`"}
_WORD_JOINER = "\u2060"

AnyEntry = TypeVar("AnyEntry", bound=Entry)


def defused(file: PackFile) -> PackFile:
    """Return the file with every sentence that a comment may show made safe."""
    return file.model_copy(
        update={
            "fixes": [_entry(fix, fix_for=[_entry(variant) for variant in fix.fix_for]) for fix in file.fixes],
            "rules": [_entry(rule, message=defuse(rule.message)) for rule in file.rules],
            "symptoms": {name: _entry(symptom) for name, symptom in file.symptoms.items()},
            "requests": {name: _entry(request) for name, request in file.requests.items()},
        }
    )


def _entry(entry: AnyEntry, **changes: Any) -> AnyEntry:
    for name, text in entry:
        if text and name in _PROSE:
            changes[name] = defuse(text)
        elif text and name in _COMMANDS:  # they are shown in a code block, which they must not end
            changes[name] = text.replace("```", "'''")
    return entry.model_copy(update=changes)


def defuse(markdown: str) -> str:
    """Turn mentions, images and HTML into plain text. Code is left as it is."""
    if not _MAY_BE_ACTIVE.search(markdown):
        return markdown
    from markdown_it import MarkdownIt  # slow to import, and seldom needed

    if markdown.startswith(("```", "~~~")):  # the text is shown after other words, and a code block needs its own line
        markdown = f"\n{markdown}"
    blocks = MarkdownIt("commonmark", {"html": False}).parse(f"Fix: {markdown}")
    fenced = {number for block in blocks if block.type == "fence" and block.map for number in range(*block.map)}
    lines = re.split(r"\r\n?|\n", markdown)
    return "\n".join(line if number in fenced else _INLINE.sub(_plain, line) for number, line in enumerate(lines))


def _plain(found: re.Match[str]) -> str:
    return found["kept"] or (f"@{_WORD_JOINER}" if found["mention"] else _ENTITIES[found["escaped"]])
