"""Hold an inventory while it is being read, and limit its size."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import prod
from string import ascii_letters

from bot.report.model import Variables

MAX_RANGE = 5_000
MAX_GROUPS = 500
MAX_CHARACTERS = 2_000_000  # with ranges and aliases written out, and a little added for each line and value

_RANGE = re.compile(r"\[(\d{0,9}|[A-Za-z]):(\d{1,9}|[A-Za-z])(?::([1-9]\d{0,8}))?\]")
_PORT = re.compile(r"((?:[^:\[\]]|\[[^\[\]]*\])+):(\d{1,5})")


@dataclass
class Budget:
    """This counts how many more characters may be read.

    All the inventories of one format share it, so that many small ones cost no more than a large one.
    """

    left: int = MAX_CHARACTERS

    @property
    def exhausted(self) -> bool:
        return self.left < 100

    def charge(self, characters: int) -> None:
        """Count work that is already done, even if it goes over the limit."""
        self.left -= characters

    def spend(self, characters: int) -> bool:
        """Count work that is about to be done. Return False, and count nothing, if it would go over the limit."""
        if characters > self.left:
            return False
        self.left -= characters
        return True


@dataclass
class InventoryBuilder:
    """This collects the groups, hosts and variables of one inventory, or of one part of it."""

    budget: Budget
    start: int = 0  # where it lies in the text
    end: int = 0
    hosts: dict[str, dict[str, None]] = field(default_factory=dict)  # by group, in order
    children: dict[str, dict[str, None]] = field(default_factory=dict)
    vars: dict[str, Variables] = field(default_factory=dict)
    host_vars: dict[str, Variables] = field(default_factory=dict)
    lacks_hosts: bool = False  # something was left out, cut off or unreadable
    lacks_vars: bool = False

    @property
    def empty(self) -> bool:
        return not (self.hosts or self.children or self.vars or self.host_vars)

    def add_hosts(self, group: str | None, pattern: str, variables: Variables) -> None:
        """Add the hosts that a name or range stands for. A range that is too large stays one host."""
        if port := _PORT.fullmatch(pattern):
            pattern, variables = port[1], {"ansible_port": int(port[2]), **variables}
        pieces = _pieces(pattern)
        count = prod(map(len, pieces))
        cost = len(pattern) + (len(repr(variables)) if variables else 0) + 10
        if 0 < count <= MAX_RANGE and self.budget.spend(count * cost):
            names = ["".join(parts) for parts in product(*pieces)]
        else:
            names, self.lacks_hosts = [pattern], True
        for name in names:
            if group:
                self.hosts.setdefault(group, {})[name] = None
            if variables:
                self.host_vars.setdefault(name, {}).update(variables)

    def conflicts_with(self, other: "InventoryBuilder") -> bool:
        """Tell whether both define the same thing, and so are two inventories rather than two parts of one."""
        return (
            any(hosts and self.hosts.get(group) for group, hosts in other.hosts.items())
            or any(children and self.children.get(group) for group, children in other.children.items())
            or any(name in self.vars.get(group, ()) for group, names in other.vars.items() for name in names)
        )

    def absorb(self, other: "InventoryBuilder") -> None:
        pairs = [(self.hosts, other.hosts), (self.children, other.children)]
        for own, others in [*pairs, (self.vars, other.vars), (self.host_vars, other.host_vars)]:
            for key, entries in others.items():
                own.setdefault(key, {}).update(entries)
        self.lacks_hosts |= other.lacks_hosts
        self.lacks_vars |= other.lacks_vars

    def resolved(self) -> dict[str, list[str]]:
        """Return each group's hosts with those of its descendants. A cycle is followed only once."""
        groups: dict[str, list[str]] = {}
        budget = Budget()
        for group in list({**self.hosts, **self.children})[:MAX_GROUPS]:
            members: dict[str, None] = {}
            family, seen = [group], {group}
            for member in family:
                hosts, children = self.hosts.get(member, {}), self.children.get(member, {})
                if not budget.spend(sum(map(len, hosts)) + len(children) + 1):
                    self.lacks_hosts = True
                    break
                members |= hosts
                family += [child for child in children if child not in seen]
                seen.update(children)
            groups[group] = list(members)
        self.lacks_hosts |= len(self.hosts | self.children) > MAX_GROUPS
        return groups


@dataclass(frozen=True)
class _Numbers:
    """This is a numeric host range, whose length is known before it is written out."""

    numbers: range
    width: int

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[str]:
        return (str(number).zfill(self.width) for number in self.numbers)


def _pieces(pattern: str) -> list[_Numbers | list[str]]:
    """Return the alternatives for each part of a host pattern, without writing out its ranges."""
    pieces: list[_Numbers | list[str]] = []
    position = 0
    for found in _RANGE.finditer(pattern):
        first, last, step = found[1] or "0", found[2], int(found[3] or 1)
        pieces.append([pattern[position : found.start()]])
        if first.isdigit() and last.isdigit():
            pieces.append(_Numbers(range(int(first), int(last) + 1, step), len(first) if first[0] == "0" else 0))
        elif first.isalpha() and last.isalpha():
            pieces.append(list(ascii_letters[ascii_letters.index(first) : ascii_letters.index(last) + 1 : step]))
        else:
            pieces.append([])
        position = found.end()
    return [*pieces, [pattern[position:]]]
