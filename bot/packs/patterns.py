"""Run a pack's regular expressions with RE2, whose time is linear in the length of the text."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

import re2

from bot.packs.wrapping import rejoined

# RE2's time also grows with a pattern's compiled size.
MAX_SIZE = 1500


class BadPattern(ValueError):
    """A pattern is malformed or too costly."""

    pass


def _options(megabytes: int) -> Any:
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    options.never_capture = True
    options.max_mem = megabytes << 20
    return options


@lru_cache(maxsize=4096)
def _compiled(pattern: str) -> Any:
    try:
        return re2.compile(pattern.encode(), _options(megabytes=1))
    except re2.error as error:
        raise BadPattern(f"not an RE2 pattern: {error.args[0].decode(errors='replace')}") from None


def size(pattern: str) -> int:
    """Return the pattern's compiled size. Raises BadPattern if it is malformed or too costly."""
    instructions: int = _compiled(pattern).programsize
    if instructions > MAX_SIZE:
        raise BadPattern("the pattern is too costly: shorten it or lower its repeat counts")
    return instructions


class Searchable:
    """A text that many patterns are run over. It is encoded once, and each pattern runs once."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.results: dict[str, str | None] = {}

    @cached_property
    def rejoined(self) -> str:
        """The text's wrapped lines, each made whole."""
        return rejoined(self.text) if "\n" in self.text else ""

    @cached_property
    def encoded(self) -> list[bytes]:
        return [text.encode(errors="replace") for text in (self.text, *filter(None, [self.rejoined]))]

    def search(self, pattern: str) -> str | None:
        """Return what the pattern first matches, in the text or else in its rejoined lines."""
        if pattern not in self.results:
            match = next(filter(None, map(_compiled(pattern).search, self.encoded)), None)
            self.results[pattern] = match[0].decode(errors="replace") if match else None
        return self.results[pattern]


class PatternSet:
    """A set of patterns that are all tried in one pass over a text."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = list(patterns)
        self._set = re2.Set.SearchSet(_options(megabytes=16))
        for pattern in self._patterns:
            self._set.Add(pattern)
        self._set.Compile()

    def found_in(self, text: Searchable) -> set[str]:
        """Return the patterns that match the text."""
        found = {self._patterns[number] for part in text.encoded for number in self._set.Match(part) or ()}
        text.results.update(dict.fromkeys(set(self._patterns) - found))  # so that none of the others runs again
        return found
