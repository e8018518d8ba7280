"""Compare the installer's release tags. A line is the tags that share a spelling and their first two numbers."""

import re
from collections.abc import Iterable

_TAG = re.compile(r"(?P<line>[^\d]{0,60}\d{1,9}\.\d{1,9}\.)(?P<patch>\d{1,9}(?:\.\d{1,9})*+)(?P<rest>[\w.+-]{0,40})")


def line_of(tag: str) -> str | None:
    """Return how every tag of this one's line starts, such as `v2.27.`."""
    found = _TAG.fullmatch(tag)
    return found["line"] if found else None


def newer_tag(tag: str, tags: Iterable[str]) -> str | None:
    """Return the newest of the tags in this one's line, if that is later than it. Pre-releases are passed over."""
    if not (own := _TAG.fullmatch(tag)):
        return None
    alike = (found for found in map(_TAG.fullmatch, tags) if found and found["line"] == own["line"])
    newest = max((found for found in alike if _is_final(found)), key=_order, default=own)
    return newest[0] if _order(newest) > _order(own) else None


def _is_final(tag: re.Match[str]) -> bool:
    return not re.search(r"[A-Za-z]", tag["rest"])


def _order(tag: re.Match[str]) -> tuple[list[int], bool, list[int]]:
    patch, rest = ([int(number) for number in re.findall(r"\d+", tag[part])] for part in ("patch", "rest"))
    return patch, _is_final(tag), rest
