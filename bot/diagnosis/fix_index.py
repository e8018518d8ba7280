"""Index a pack's fixes by their signs, so that the hundreds which cannot fit a report are never tried."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain

from bot.diagnosis.words import Words, key_pairs
from bot.packs.pack import Pack
from bot.packs.patterns import PatternSet, Searchable
from bot.packs.schema import ErrorKind, Fix

_Index = defaultdict[tuple[str, ...], set[int]]


class FixIndex:
    """An index of one pack's fixes by the words, patterns and kinds of error in their signs."""

    def __init__(self, pack: Pack) -> None:
        self._fixes = list(pack.fixes.values())
        self._by_task: _Index = defaultdict(set)
        self._by_message: _Index = defaultdict(set)
        self._by_pattern: defaultdict[str, set[int]] = defaultdict(set)
        self._by_error: defaultdict[ErrorKind | None, set[int]] = defaultdict(set)
        for number, fix in enumerate(self._fixes):
            for sign in pack.signs(fix.symptoms):
                for index, phrases in ((self._by_task, sign.task), (self._by_message, sign.message)):
                    for pair in chain.from_iterable(map(key_pairs, phrases)):
                        index[pair].add(number)
                if sign.pattern and not sign.message:
                    self._by_pattern[sign.pattern].add(number)
                if not (sign.task or sign.has_words):
                    for kind in sign.error:
                        self._by_error[kind].add(number)
        self._patterns = PatternSet(self._by_pattern)

    def candidates(self, tasks: list[Words], words: Words, text: Searchable, error: ErrorKind | None) -> list[Fix]:
        """Return the fixes that may fit, in the pack's order."""
        numbers = {number for pattern in self._patterns.found_in(text) for number in self._by_pattern[pattern]}
        numbers.update(self._by_error.get(error, ()))
        for index, passage in (*((self._by_task, task) for task in tasks), (self._by_message, words)):
            numbers.update(*(index[pair] for pair in index.keys() & passage.pairs()))
        return [self._fixes[number] for number in sorted(numbers)]


@lru_cache(maxsize=32)
def fix_index(pack: Pack) -> FixIndex:
    """Return the pack's index, which is built once."""
    return FixIndex(pack)
