"""Suggesting what someone may have meant by a name that does not exist."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process, utils


def nearest(name: str, names: Iterable[str], limit: int = 3) -> list[str]:
    """Return the names that are most like `name`, best first."""
    name = name[:100]
    matches = process.extract(name, sorted(names), processor=utils.default_process, limit=None, score_cutoff=65)
    # One shared word scores the same for every name that has it, so the whole name breaks the tie.
    matches.sort(key=lambda match: match[1] + fuzz.ratio(name, match[0]), reverse=True)
    return [match for match, _, _ in matches[:limit]]


def did_you_mean(name: str, names: Iterable[str]) -> str:
    """Return a suggestion to append to an error message, or an empty string if no name is close."""
    return "".join(f"; did you mean {match}?" for match in nearest(name, names, 1))
