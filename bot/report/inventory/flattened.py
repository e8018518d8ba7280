"""Read a YAML inventory whose indentation was lost to rendering. The order of its keys still shows most of it."""

import re

from bot.report.inventory.builder import Budget, InventoryBuilder
from bot.report.inventory.documents import read_document

_MAX_LINES = 5_000
_SECTIONS = ("hosts", "children", "vars")
_KEY = r"([\w.\[\]:-]{1,255}):"
_START = re.compile(r"\n[\w-]++: *+\n{1,2}+(?:hosts|children|vars): *+\n")
_LINE = re.compile(rf"\n{{1,2}}+{_KEY}(?: ++([^\n]{{0,2000}}+))?(?=\n)")
# Where the lines were joined as well, a value is one word.
_JOINED_START = re.compile(r"all: (?:hosts|children|vars): ")
_JOINED_LINE = re.compile(rf" ?{_KEY}(?: ([^\s`]{{1,2000}}+)(?<!:))?(?![^\s`])")


def read_flattened(text: str, budget: Budget) -> list[InventoryBuilder]:
    text = f"\n{text}\n"
    start, entry = _START.search(text), _LINE
    if start is None:
        start, entry = _JOINED_START.search(text), _JOINED_LINE
    if start is None:
        return []
    entries: list[tuple[str, str | None]] = []
    position = start.start()
    while len(entries) < _MAX_LINES and (line := entry.match(text, position)):
        entries.append((line[1], line[2] and line[2].rstrip()))
        position = line.end()
    builder = InventoryBuilder(budget, start.start(), position, lacks_hosts=True, lacks_vars=True)
    group = section = host = ""
    for (key, value), (following, _) in zip(entries, [*entries[1:], ("", None)], strict=True):
        if key in _SECTIONS:
            section = key
        elif value and value != "{}":
            holder = (
                builder.host_vars.setdefault(host, {}) if section == "hosts" else builder.vars.setdefault(group, {})
            )
            holder[key] = read_document(value, budget)[0]
        elif following in _SECTIONS and not (section == "hosts" and group == "all" and following != "hosts"):
            group = key
            builder.hosts.setdefault(group, {})
        elif section == "hosts":
            host = key
            builder.add_hosts(group, host, {})
        elif section == "children":
            builder.children.setdefault(group, {})[key] = None
    return [builder]
