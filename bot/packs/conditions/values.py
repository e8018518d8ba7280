"""Define the values that a condition handles beside plain data."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple


class Gap(Enum):
    """A gap stands in for a value that the report does not give."""

    UNKNOWN = "the report does not say"
    UNSET = "certainly not set"
    HIDDEN = "set, but to a template or a masked secret"

    def __bool__(self) -> bool:
        raise TypeError(f"{self.name} is neither true nor false")


UNKNOWN, UNSET, HIDDEN = Gap.UNKNOWN, Gap.UNSET, Gap.HIDDEN


class Partial(list[Any]):
    """A list that may have more items than the report shows."""


class Scope(dict[str, Any]):
    """A mapping that knows what a missing key means."""

    def __init__(self, entries: Mapping[str, Any], absent: Any, subject: str | None = None) -> None:
        super().__init__(entries)
        self.absent = absent
        self.subject = subject  # how a clue names it, if reading it is evidence


class Clue(NamedTuple):
    """One thing in the report on which a conclusion rests."""

    # One of text, task, error, output, variable, unset, group, ansible, installer, release, os and because.
    subject: str
    name: str = ""
    value: Any = None


def truth(value: Any) -> bool | None:
    """Tell whether a value counts as true. None stands for unknown."""
    if type(value) is Gap:
        return False if value is UNSET else None
    return True if value else None if is_partial(value) else False


def is_partial(value: Any) -> bool:
    """Tell whether a list or mapping may have more entries than the report shows."""
    return type(value) is Partial or (type(value) is Scope and value.absent is UNKNOWN)


def lookup(container: Any, key: Any) -> Any:
    """Return a mapping's entry, or the gap that stands for it."""
    if type(container) in (dict, Scope) and type(key) is str:
        return container.get(key, container.absent if type(container) is Scope else UNSET)
    return UNSET if container is UNSET else UNKNOWN
