"""Find the name that a reporter probably meant. Similarity is not enough, as settings share most of their words."""

import re
from collections.abc import Collection
from typing import NamedTuple

MIN_SIMILARITY = 90
SHORT_WORD = 4  # two keystrokes turn `host` into `port`, and `min` into `max`


class NearMiss(NamedTuple):
    """A near miss is a similar name, with the number of edits that lead to it."""

    name: str
    keystrokes: int


def near_miss(name: str, names: Collection[str]) -> NearMiss | None:
    """Return the closest of the names that this one could be a slip for, or None if two are equally close."""
    from rapidfuzz import fuzz, process  # slow to import, and seldom needed
    from rapidfuzz.distance import OSA

    similar = process.extract(name, names, scorer=fuzz.ratio, score_cutoff=MIN_SIMILARITY, limit=10)
    misses = (NearMiss(other, OSA.distance(name, other)) for other, _, _ in similar)
    slips = sorted((miss for miss in misses if _is_slip(name, miss)), key=lambda miss: miss.keystrokes)
    tied = len(slips) > 1 and slips[0].keystrokes == slips[1].keystrokes
    return slips[0] if slips and not tied else None


def _is_slip(name: str, miss: NearMiss) -> bool:
    """Tell whether the names differ only by a typing error, the order of their words, or one word too many.

    A different word or number makes a different setting.
    """
    if re.sub(r"\d", "", name) == re.sub(r"\d", "", miss.name):
        return False
    mine, theirs = name.split("_"), miss.name.split("_")
    lacking = set(theirs) - set(mine)
    if not lacking and mine[-1] == theirs[-1]:  # the last word says what kind of value it holds
        return len(mine) - len(theirs) <= 1
    return miss.keystrokes <= (1 if any(len(word) <= SHORT_WORD for word in lacking) else 2)
