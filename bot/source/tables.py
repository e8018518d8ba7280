"""Find the table of the installer that lacks a key, such as a checksum for the version that was asked for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.report.model import Report
from bot.source.definitions import Definition
from bot.source.errors import Missing
from bot.source.index import Index
from bot.source.lookups import Lookup
from bot.source.values import default_of, inventory_value

MAX_ALIASES = 5

_VERSION = re.compile(r"v?\d{1,9}(?:\.\d{1,9})+(?:[-+~][\w.-]+)?")
_ALIAS = re.compile(r"\{\{ *(\w+) *\}\}")


class _Level(NamedTuple):
    """A level is one list of keys: a table's own, or those under one of them, such as an architecture."""

    place: Definition
    parent: str | None
    keys: list[str]


@dataclass(frozen=True)
class MissingKey:
    """This says which keys a table has in place of the one that was looked up."""

    table: str
    key: str
    place: Definition
    files: int  # how many files define the table, such as one for each operating system
    keys: tuple[str, ...]  # in order of version, if they are versions
    nearest: str | None = None
    setting: str | None = None  # the variable of the reporter's inventory that holds the key
    present_in: tuple[str, ...] = ()  # if only some parts of the table lack the key: the parts that have it
    absent_in: tuple[str, ...] = ()


def explain_key(missing: Missing, lookups: Sequence[Lookup], report: Report, index: Index) -> MissingKey | None:
    """Find the table among the lookups that Ansible quoted, or else among all of the source's.

    `lookups` are the failing task's own. Without a quoted expression, only a key that is a version can be traced.
    """
    key = missing.name
    if missing.lookups:
        found = [one for lookup in missing.lookups for one in _lacking(lookup, key, report, index)]
        # With a second lookup in the expression, such as one in `groups`, a word could be missing from either.
        certain = len(missing.lookups) == 1 or _VERSION.fullmatch(key)
        return found[0] if len(found) == 1 and certain else None
    if not _VERSION.fullmatch(key):
        return None
    if len(missing.nearby) == 1 and len(found := list(_lacking(missing.nearby[0], key, report, index))) == 1:
        return found[0]
    every = dict.fromkeys((*lookups, *index.lookups))
    found = [one for lookup in every for one in _lacking(lookup, key, report, index) if not one.present_in]
    chosen = [one for one in found if one.setting] or [one for one in found if _neighbours(one)]
    # Several tables are often looked up by one version, so prefer the one that the error is about.
    words = set(re.findall(r"[a-z]+", report.failure.message or "")) if report.failure else set()
    return max(chosen, key=lambda one: (one.table.partition("_")[0] in words, _neighbours(one)), default=None)


def _lacking(lookup: Lookup, key: str, report: Report, index: Index) -> Iterator[MissingKey]:
    places = [one for one in index.definitions.get(lookup.name, ()) if one.kind != "sample"]
    if not all(one.keys for one in places) or inventory_value(lookup.name, report) is not None:
        return  # the table is also computed or replaced somewhere, so we do not know its keys
    is_version = bool(_VERSION.fullmatch(key))
    computed = [subscript for subscript in lookup.keys if not subscript.startswith("'")]
    for depth, subscript in enumerate(lookup.keys[:2]):
        levels = list(_levels(places, lookup, depth))
        keys = list(dict.fromkeys(one for level in levels for one in level.keys))
        setting = _setting(subscript, key, report, index)
        # In `table[arch][version]` a version is missing from the second level, but a word could be missing from either.
        possible = any(map(_VERSION.fullmatch, keys)) if is_version else len(computed) == 1
        fits = subscript == f"'{key}'" or (subscript in computed and (setting or possible))
        absent = [level for level in levels if key not in level.keys]
        if not (fits and absent):
            continue
        versions = sorted(filter(_VERSION.fullmatch, keys), key=_numbers) if is_version else []
        yield MissingKey(
            lookup.name,
            key,
            absent[0].place,
            len(places),
            tuple(versions or keys),
            _nearest(key, versions),
            setting,
            _labels([level for level in levels if key in level.keys]),
            _labels(absent),
        )


def _levels(places: Sequence[Definition], lookup: Lookup, depth: int) -> Iterator[_Level]:
    for place in places:
        table = place.keys or {}
        if depth == 0:
            yield _Level(place, None, list(table))
            continue
        for parent, keys in table.items():
            if keys and (lookup.keys[0] == f"'{parent}'" or not lookup.keys[0].startswith("'")):
                yield _Level(place, parent, keys)


def _labels(levels: Sequence[_Level]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(level.parent or level.place.path.rpartition("/")[2] for level in levels))


def _setting(subscript: str, key: str, report: Report, index: Index) -> str | None:
    """Follow a subscript through defaults such as `a: "{{ b }}"`, to an inventory variable that holds the key."""
    name = subscript.partition("|")[0].strip()
    for _ in range(MAX_ALIASES):
        if (value := inventory_value(name, report)) is not None:
            return name if str(value) == key else None
        if not ((default := default_of(name, index)) and (alias := _ALIAS.fullmatch(default.value))):
            break
        name = alias[1]
    return None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _neighbours(table: MissingKey) -> int:
    """Count the table's keys that differ from the missing one only in their last number."""
    return sum(key.rpartition(".")[0] == table.key.rpartition(".")[0] for key in table.keys)


def _nearest(key: str, versions: Sequence[str]) -> str | None:
    """Prefer the same major.minor. Within that, take the latest version that is not later than the key."""
    wanted = _numbers(key)
    near = [version for version in versions if _numbers(version)[:2] == wanted[:2]] or versions
    return next((version for version in reversed(near) if _numbers(version) <= wanted), near[0] if near else None)
