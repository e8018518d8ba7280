"""Define the filters and tests of conditions. One that is given the wrong kind of value yields unknown."""

import fnmatch
import operator
from collections.abc import Callable, Iterable
from typing import Any

from bot.packs.conditions import releases
from bot.packs.conditions.values import HIDDEN, UNKNOWN, UNSET, Gap, Partial, is_partial, lookup, truth
from bot.packs.patterns import Searchable

Function = Callable[..., Any]


def call(function: Function, value: Any, *arguments: Any, **options: Any) -> Any:
    """Apply a filter or test. Most give unknown for a value that the report does not give."""
    if function not in _ABOUT_GAPS and (type(value) is Gap or Gap in map(type, arguments)):
        # What is certainly unset is certainly not equal to anything.
        return function is operator.ne if value is UNSET and function in _FALSE_WHEN_UNSET else UNKNOWN
    try:
        result = function(value, *arguments, **options)
    except (TypeError, ValueError, AttributeError, LookupError, OverflowError):
        return UNKNOWN
    return UNKNOWN if result is None else result


def _items(value: Any) -> list[Any]:
    if not isinstance(value, list | dict):
        raise TypeError("not a list")
    return list(value)


def _like(source: Any, items: Iterable[Any]) -> list[Any]:
    """Make a list of these items. It is partial if its source was, or if some items are unknown."""
    items = list(items)
    known = [item for item in items if not isinstance(item, Gap)]
    unknown = any(item is UNKNOWN or item is HIDDEN for item in items)
    return Partial(known) if unknown or is_partial(source) else known


def _default(value: Any, fallback: Any, unknown: bool = False) -> Any:
    return fallback if value is UNSET or (unknown and isinstance(value, Gap)) else value


def _bool(value: Any) -> bool:
    return str(value).lower() in ("true", "yes", "on", "1")


def _length(value: Any) -> int | None:
    return None if is_partial(value) else len(value)


def _split(value: Any, separator: str = ",") -> list[Any]:
    parts = value if isinstance(value, list) else value.split(separator)
    return [part.strip() for part in parts if part.strip()]


def _unique(value: Any) -> list[Any]:
    return _like(value, {repr(item): item for item in _items(value)}.values())


def _flatten(value: Any) -> list[Any]:
    return _like(value, (one for item in _items(value) for one in (item if isinstance(item, list) else [item])))


def _difference(value: Any, others: Any) -> list[Any] | None:
    unwanted = set(_items(others))
    return None if is_partial(others) else _like(value, (item for item in _items(value) if item not in unwanted))


def _map(value: Any, name: str | None = None, attribute: str | None = None) -> list[Any]:
    return _like(value, (call(FILTERS[name], item) if name else lookup(item, attribute) for item in _items(value)))


def _selector(keep: bool, by_attribute: bool) -> Function:
    """Make one of the filters `select`, `reject`, `selectattr` and `rejectattr`."""

    def select(value: Any, *arguments: Any) -> list[Any]:
        attribute, rest = (arguments[0], arguments[1:]) if by_attribute else (None, arguments)
        chosen = []
        for item in _items(value):
            tested = lookup(item, attribute) if by_attribute else item
            passed = truth(call(TESTS[rest[0]], tested, *rest[1:]) if rest else tested)
            if passed is not (not keep):
                chosen.append(UNKNOWN if passed is None else item)
        return _like(value, chosen)

    return select


def _named(value: Any, *wanted: Any) -> list[Any]:
    """Return the entries with these names. Each argument is a glob, or a list or table of plain names."""
    names = {name for one in wanted for name in (fnmatch.filter(value, one) if isinstance(one, str) else one)}
    return _like(value, ({"name": name, "value": one} for name, one in value.items() if name in names))


def _pairs(value: Any) -> list[str]:
    """Return a selector's `key=value` terms, whether it is a mapping or text."""
    if isinstance(value, dict):
        return [f"{key}={str(one).lower() if isinstance(one, bool) else one}" for key, one in value.items()]
    terms = _split(value)
    if not all(term.count("=") == 1 and not set(term) & set("!{'\" ") for term in terms):
        raise ValueError("not a plain selector")
    return terms


def _nearest(value: str, choices: Any) -> Any:
    """Return the choice that the value is probably a misspelling of."""
    from rapidfuzz import fuzz, process  # slow to import, and seldom needed

    found = process.extractOne(value[:200], [str(one)[:200] for one in choices], scorer=fuzz.ratio, score_cutoff=80)
    return found[0] if found else UNSET


def _in(value: Any, container: Any) -> bool | None:
    return value in container or (None if is_partial(container) else False)


def _search(value: Any, pattern: str) -> bool:
    return Searchable(str(value)).search(pattern) is not None


def _defined(value: Any) -> bool | None:
    return None if value is UNKNOWN else value is not UNSET


def _undefined(value: Any) -> bool | None:
    return None if value is UNKNOWN else value is UNSET


def _unless_false(value: Any) -> bool:
    return truth(value) is not False


def _overlaps(value: str, other: str) -> bool:
    from ipaddress import ip_network

    return ip_network(value, strict=False).overlaps(ip_network(other, strict=False))


FILTERS: dict[str, Function] = {
    "bool": _bool,
    "default": _default,
    "difference": _difference,
    "first": lambda value: next(iter(_items(value)), UNKNOWN if is_partial(value) else UNSET),
    "flatten": _flatten,
    "int": lambda value: int(value),
    "last": lambda value: None if is_partial(value) else _items(value)[-1],
    "length": _length,
    "lower": lambda value: str(value).lower(),
    "map": _map,
    "named": _named,
    "nearest": _nearest,
    "pairs": _pairs,
    "reject": _selector(keep=False, by_attribute=False),
    "rejectattr": _selector(keep=False, by_attribute=True),
    "replace": lambda value, old, new: value.replace(old, new, 1),
    "select": _selector(keep=True, by_attribute=False),
    "selectattr": _selector(keep=True, by_attribute=True),
    "split": _split,
    "string": lambda value: str(value),
    "unique": _unique,
    "unless_false": _unless_false,
}

TESTS: dict[str, Function] = {
    "before": releases.before,
    "defined": _defined,
    "eq": operator.eq,
    "even": lambda value: int(value) % 2 == 0,
    "false": lambda value: value is False,
    "in": _in,
    "mapping": lambda value: isinstance(value, dict),
    "ne": operator.ne,
    "odd": lambda value: int(value) % 2 == 1,
    "overlaps": _overlaps,
    "search": _search,
    "series": releases.series,
    "since": releases.since,
    "string": lambda value: isinstance(value, str),
    "superset": lambda value, other: set(_items(value)) >= set(_items(other)),
    "true": lambda value: value is True,
    "undefined": _undefined,
}

COMPARISONS: dict[str, Function] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": _in,
}

_ABOUT_GAPS = {_default, _defined, _undefined, _unless_false}
_FALSE_WHEN_UNSET = {operator.eq, operator.ne, _bool, _in, _search, TESTS["string"], TESTS["true"], TESTS["false"]}
