"""Tell the template's words from the reporter's, however either was marked up or rewrapped."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

_WORD = re.compile(r"[^\W_]+|…")
_BETWEEN = r"[\W_]{1,12}+"
# These words hold no digits, or a version typed into a template's sentence would be removed with it.
_FEW_WORDS = r"(?:[\W_]{1,12}+[^\W\d_]{1,30}+){0,16}?"
_CLOSERS = re.compile(r"""[*_`"')\]/.,?]{0,8}+(?: ?:[*_]{0,2})?""")
_OPENERS = "*_`([$-•# "
_MAX_WORDS = 200
_MAX_REPEATS = 20


class Passage(NamedTuple):
    """A passage is one phrase of a template, and what the reporter wrote after it."""

    prompt: str  # the template's words, with the markup that opens them
    text: str  # the reporter's, up to the next prompt


def split_passages(text: str, phrases: Iterable[str]) -> list[Passage]:
    """Cut the text at each phrase of a template. In a phrase, `…` stands for a few words."""
    passages = []
    prompt, position = "", 0
    for start, end in sorted(_spans(text, phrases), key=lambda span: (span[0], -span[1])):
        if start >= position:
            own = _without_openers(text[position:start])
            passages.append(Passage(prompt, own))
            prompt = text[position + len(own) : end]
        position = max(position, end)
    return [*passages, Passage(prompt, text[position:])]


def _spans(text: str, phrases: Iterable[str]) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each place where one of the phrases occurs."""
    for phrase in phrases:
        # Most phrases are absent, and compiling a pattern costs far more than finding that out.
        words = _longest_words(phrase)
        if words and all(word in text for word in words):
            for match in islice(_pattern(phrase).finditer(text), _MAX_REPEATS):
                closers = _CLOSERS.match(text, match.end())
                yield match.start(), closers.end() if closers else match.end()


@lru_cache(maxsize=4096)
def _longest_words(phrase: str) -> list[str]:
    """Return the phrase's two longest words."""
    return sorted(_WORD.findall(phrase.replace("…", " ")), key=len, reverse=True)[:2]


@lru_cache(maxsize=4096)
def _pattern(phrase: str) -> re.Pattern[str]:
    """Build a pattern that finds the phrase's words with any markup or line breaks between them."""
    first, *rest = _WORD.findall(phrase)[:_MAX_WORDS]
    words = first + "".join(_FEW_WORDS if word == "…" else _BETWEEN + word for word in rest)
    if phrase.startswith("["):
        return re.compile(rf"\[{words}(?![^\W_])")
    if len(rest) < 2:  # so short a phrase counts only when it fills its line
        return re.compile(rf"^[^\w\n]{{0,8}}{words}[^\w\n]{{0,8}}$", re.MULTILINE)
    return re.compile(rf"{words}(?![^\W_]|\.\d)")


def _without_openers(text: str) -> str:
    """Drop the bullet or markup that opened the next prompt, but never a fence on an earlier line."""
    head, newline, last = text.rpartition("\n")
    return head + newline + last.rstrip(_OPENERS)
