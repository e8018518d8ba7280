"""Read inventories in YAML, and the dumps that `ansible-inventory` and `debug` print."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from bot.report.inventory.builder import Budget, InventoryBuilder
from bot.report.inventory.documents import read_document
from bot.report.inventory.lines import is_elision

MAX_BLOCKS = 500
MAX_BLOCK = 500_000
_LINE_COST = 5

_GROUP_KEY = re.compile(r"\n ++(?:hosts|children|vars):")
_GROUP_LINE = re.compile(r"( *+)`{0,3}[\w.-]++: *+(?:#.*|\{\})?")
_INVALID_VALUE = re.compile(r"""( *+[\w.-]++: ++)((?:[%@]|\*(?![\w-]++ *+(?:#|$))|\[\w++\][^\s,]|[\w<][^#:]*+: ).*)""")
_GROUPS_DUMP = re.compile(r'"groups": ?(?=\{\s{0,80}+"[\w-]{1,100}+": ?\[)')
_HOSTVARS = re.compile(r"""hostvars\[[^\]\n]{1,80}\]"?:(?= ?\{|\n  )""")
_DUMP_HOST = re.compile(r"(\S+) \| SUCCESS|ok: \[([^\]\s]+)")
_LISTING = re.compile(r'\{\s{0,20}+"(?:_meta|all)": ?\{')
_FIRST_GROUP = re.compile(r'\{\s{0,20}+"[^"\n]{1,100}+": ?\{\s{0,20}+"hosts": ?\[')
_GRAPH = re.compile(r"@all:\n((?: *+\|[ |]*+--.*+\n?)++)")
# Ansible adds these to every host; they are nothing that the reporter set.
_MAGIC = re.compile(
    r"groups|group_names|omit|playbook_dir|inventory_\w+"
    r"|ansible_(?:check_mode|config_file|diff_mode|facts|forks|inventory_sources|playbook_python|run_tags|skip_tags|verbosity|version)"
)


def read_structured(text: str, budget: Budget) -> Iterator[InventoryBuilder]:
    yield from _yaml_inventories(text, budget)
    dumps = list(_hostvars_dumps(text, budget))
    yield from dumps
    if not any(dump.hosts.get("all") for dump in dumps):
        yield from _groups_dump(text, budget)
    yield from _listing(text, budget)
    yield from _graph(text, budget)


def read_block(text: str, start: int, own_level: re.Pattern[str], budget: Budget) -> tuple[Any, int, bool]:
    """Return the YAML value that starts on this line, where it ends, and whether nothing of it is missing."""
    lines: list[str] = []
    position, indent, whole = start, -1, True
    limit = min(len(text), start + MAX_BLOCK)
    while position < limit and budget.spend(_LINE_COST):
        end = text.find("\n", position, limit)
        end = limit if end < 0 else end
        line, fence, _ = text[position:end].rstrip().removeprefix("```" if position == start else "").partition("```")
        depth = len(line) - len(line.lstrip())
        indent = depth if indent < 0 else indent
        if is_elision(line):
            whole = False
        elif not line or line.lstrip().startswith("#"):
            lines.append(line[indent:] if depth >= indent else "")
        elif depth > indent or (depth == indent and own_level.fullmatch(line)):
            lines.append(_with_quoted_value(line[indent:].strip("`")))
        else:
            break
        position = end + 1
        if fence:
            break
    value, read = read_document("\n".join(lines), budget)
    return value, position, whole and read and position < start + MAX_BLOCK and not budget.exhausted


def _with_quoted_value(line: str) -> str:
    """Quote a value that a mask or a remark has made invalid, so that the lines below it can still be read."""
    found = _INVALID_VALUE.fullmatch(line)
    return found[1] + json.dumps(found[2], ensure_ascii=False) if found else line


def _yaml_inventories(text: str, budget: Budget) -> Iterator[InventoryBuilder]:
    position = 0
    for _ in range(MAX_BLOCKS):
        key = _GROUP_KEY.search(text, position)
        if key is None:
            return
        start, position = _line_above(text, key.start()), key.end()
        if not _GROUP_LINE.fullmatch(text[start : key.start()].partition("\n")[0]):
            continue
        groups, end, whole = read_block(text, start, _GROUP_LINE, budget)
        builder = InventoryBuilder(budget, start, end, lacks_hosts=not whole, lacks_vars=not whole)
        for name, group in _mapping(groups).items():
            if name in ("children", "hosts", "vars"):  # the lines above were left out
                builder.lacks_hosts = True
                _add_group(builder, "all", {name: group})
            elif isinstance(group, dict) and _is_group(name, group):
                _add_group(builder, name, group)
        position = max(position, end - 1)
        if builder.hosts:
            yield builder


def _line_above(text: str, end: int) -> int:
    """Return where the nearest line above starts that is neither blank nor a comment."""
    for line in reversed(text[max(0, end - 2_000) : end].split("\n")):
        end -= len(line) + 1
        if line.strip() and not line.lstrip().startswith("#"):
            break
    return end + 1


def _is_group(name: str, content: dict[str, Any]) -> bool:
    """Tell an inventory's group from other YAML with a `hosts` key, which holds a list there."""
    listed = isinstance(content.get("hosts"), list) and name != "all"
    return content.keys() <= {"hosts", "children", "vars"} and not listed


def _mapping(value: Any) -> dict[str, Any]:
    """Return the value as a mapping. Ansible accepts a lone name for one, and `ansible-inventory` prints lists."""
    if isinstance(value, dict):
        return value
    names = value if isinstance(value, list) else [value]
    return dict.fromkeys(name for name in names if isinstance(name, str))


def _add_group(builder: InventoryBuilder, name: str, group: Any) -> None:
    builder.hosts.setdefault(name, {})
    if not isinstance(group, dict):
        return
    for host, variables in _mapping(group.get("hosts")).items():
        builder.add_hosts(name, host[:255], variables if isinstance(variables, dict) else {})
    if isinstance(variables := group.get("vars"), dict):
        builder.vars.setdefault(name, {}).update(variables)
    for child, content in _mapping(group.get("children")).items():
        builder.children.setdefault(name, {})[child] = None
        _add_group(builder, child, content)


def _hostvars_dumps(text: str, budget: Budget) -> Iterator[InventoryBuilder]:
    """Read dumps of `hostvars`. What all the dumped hosts agree on becomes the variables of `all`."""
    builder = InventoryBuilder(budget, lacks_hosts=True, lacks_vars=True)
    marks = list(islice(_HOSTVARS.finditer(text), MAX_BLOCKS))
    for mark, stop in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=False):
        variables, whole = read_document(text[mark.end() : min(stop, mark.end() + MAX_BLOCK)], budget)
        if not isinstance(variables, dict):
            continue
        headers = _DUMP_HOST.findall(text[max(0, mark.start() - 200) : mark.start()])
        host = str(variables.get("inventory_hostname") or ("".join(headers[-1]) if headers else "host"))
        builder.start, builder.end = builder.start or mark.start(), mark.end()
        builder.host_vars[host] = {name: value for name, value in variables.items() if not _MAGIC.fullmatch(name)}
        for group in _mapping(variables.get("group_names")):
            builder.hosts.setdefault(group, {})[host] = None
        for group, hosts in _mapping(variables.get("groups")).items():
            builder.hosts.setdefault(group, {}).update(dict.fromkeys(_mapping(hosts)))
            builder.lacks_hosts &= not whole
    if builder.host_vars:
        first, *others = builder.host_vars.values()
        builder.vars["all"] = {k: v for k, v in first.items() if all(other.get(k, v) == v for other in others)}
        yield builder


def _groups_dump(text: str, budget: Budget) -> Iterator[InventoryBuilder]:
    """Read the `groups` variable alone, for a dump of `hostvars` that is too damaged or shortened to be parsed."""
    if found := _GROUPS_DUMP.search(text):
        groups, whole = read_document(text[found.end() : found.end() + MAX_BLOCK], budget)
        if "all" in _mapping(groups):
            builder = InventoryBuilder(budget, found.start(), found.end(), lacks_hosts=not whole, lacks_vars=True)
            builder.hosts = {name: dict.fromkeys(_mapping(hosts)) for name, hosts in groups.items()}
            yield builder


def _listing(text: str, budget: Budget) -> Iterator[InventoryBuilder]:
    """Read the output of `ansible-inventory --list`, or of a dynamic inventory's script."""
    # A script may print another group first. Then the group `all` tells its output from other JSON.
    if found := _LISTING.search(text) or ('"all": {' in text and _FIRST_GROUP.search(text)):
        listing, whole = read_document(text[found.start() : found.start() + MAX_BLOCK], budget)
        builder = InventoryBuilder(budget, found.start(), found.end(), lacks_hosts=not whole, lacks_vars=True)
        groups = _mapping(listing)
        for host, variables in _mapping(_mapping(groups.pop("_meta", None)).get("hostvars")).items():
            builder.host_vars[host] = _mapping(variables)
        for name, group in groups.items():
            _add_group(builder, name, group)
        yield builder


def _graph(text: str, budget: Budget) -> Iterator[InventoryBuilder]:
    """Read the output of `ansible-inventory --graph`."""
    if found := _GRAPH.search(text):
        builder = InventoryBuilder(budget, found.start(), found.end(), lacks_vars=True)
        parents = ["all"]
        for line in found[1][:MAX_BLOCK].splitlines():
            branches, _, name = line.strip().partition("--")
            del parents[max(1, branches.count("|")) :]
            if name.startswith("@"):
                _add_group(builder, parents[-1], {"children": name.strip("@:")})
                parents.append(name.strip("@:"))
            elif name and not name.startswith("{"):
                builder.add_hosts(parents[-1], name[:255], {})
        yield builder
