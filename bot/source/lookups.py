"""Find the places where a Jinja expression looks up a key, such as `checksums[arch][version]` or `result.stdout`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_STEP = r"\.(\w++)(?!\()|\[ *+((?:[^\[\]\n]|\[[^\[\]\n]{0,80}+\]){1,120}+)\]"
_LOOKUP = re.compile(rf"(?<![\w./-])([A-Za-z_]\w*+)((?:{_STEP}){{1,6}}+)", re.ASCII)
_QUOTED = re.compile(r"""\\?["']([^"'\\]*)\\?["']""")


class Lookup(NamedTuple):
    """A lookup is a variable and the keys that follow it. A literal key is in single quotes; any other is computed."""

    name: str
    keys: tuple[str, ...]

    def position(self, key: str) -> int | None:
        """Return where the lookup spells out this key, if it does."""
        return self.keys.index(f"'{key}'") if f"'{key}'" in self.keys else None


def find_lookups(text: str) -> tuple[Lookup, ...]:
    found = (Lookup(match[1], tuple(map(_key, re.findall(_STEP, match[2])))) for match in _LOOKUP.finditer(text))
    return tuple(dict.fromkeys(found))


def host_variables(lookups: Iterable[Lookup]) -> set[str]:
    """Return the keys that are only ever looked up as a host's variable, as in `hostvars[host].key`."""
    of_hosts: set[str] = set()
    others: set[str] = set()
    for lookup in lookups:
        for position, key in enumerate(lookup.keys):
            if key.startswith("'"):
                (of_hosts if (lookup.name, position) == ("hostvars", 1) else others).add(key[1:-1])
    return of_hosts - others


def _key(step: tuple[str, str]) -> str:
    attribute, subscript = step[0], step[1].strip()
    quoted = _QUOTED.fullmatch(subscript)
    return f"'{attribute}'" if attribute else f"'{quoted[1]}'" if quoted else subscript
