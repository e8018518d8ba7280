"""Compare versions, of which a report may give only the first numbers."""

import re
from functools import lru_cache

_NUMBERS = re.compile(r"v?(\d{1,12}(?:\.\d{1,12})+|\d{1,3})(?![0-9a-z])")


@lru_cache(maxsize=1024)
def numbers(version: str) -> tuple[int, ...]:
    """Return a version's numbers. Raises ValueError for what is no version, such as a commit."""
    if not (match := _NUMBERS.match(version)):
        raise ValueError(f"{version!r} is not a version")
    return tuple(map(int, match[1].split(".")))


def since(version: str, *tags: str) -> bool | None:
    """Tell whether a version has a change, given the first tag that has it in each release line.

    All later lines have it. None stands for unknown.
    """
    given, firsts = numbers(version), sorted(map(numbers, tags))
    first = next((first for first in firsts if first[:2] == given[:2]), firsts[-1])
    if given == first[: len(given)]:
        return None if any(first[len(given) :]) else True  # a bare 3.11 may be either side of 3.11.119
    return given > first


def before(version: str, *tags: str) -> bool | None:
    """Tell whether a version lacks a change. This is the opposite of `since`."""
    arrived = since(version, *tags)
    return None if arrived is None else not arrived


def series(version: str, *lines: str) -> bool:
    """Tell whether a version belongs to one of these release lines."""
    given = numbers(version)
    return any(given[: len(line)] == line for line in map(numbers, lines))
