"""Parse a YAML file of the source into plain values that remember their lines."""

from typing import Any

import yaml

MAX_DEPTH = 40
MAX_TEXT = 300


class Mapping(dict[str, Any]):
    """A YAML mapping that knows the line on which it starts, and the line of each key."""

    line: int
    lines: dict[str, int]


def outline(text: str) -> Any:
    """Parse the first YAML document into strings, lists and mappings. An alias, or invalid YAML, gives None.

    This uses the parser's events, because a loader would drop the lines, refuse Ansible's tags and expand aliases.
    """
    open_nodes: list[tuple[Any, list[tuple[Any, Any]]]] = [(None, [])]
    try:
        for event in yaml.parse(text, yaml.CSafeLoader):
            if isinstance(event, yaml.NodeEvent) and not isinstance(event, yaml.CollectionStartEvent):
                open_nodes[-1][1].append((getattr(event, "value", None), event))
            elif isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((event, []))
                if len(open_nodes) > MAX_DEPTH:
                    return None
            elif isinstance(event, yaml.CollectionEndEvent):
                start, items = open_nodes.pop()
                open_nodes[-1][1].append((_collection(start, items), start))
    except yaml.YAMLError:
        return None
    return next((value for value, _ in open_nodes[0][1]), None)


def one_line(value: Any) -> str:
    """Return a string on one line and cut to the limit. Any other value gives an empty string."""
    return " ".join(value.split())[:MAX_TEXT] if isinstance(value, str) else ""


def lines_of(value: Any) -> tuple[str, ...]:
    """Read a keyword such as `when`, which takes either one string or a list of them."""
    return tuple(filter(None, map(one_line, value if isinstance(value, list) else [value])))


def mappings(entries: Any) -> list[Mapping]:
    return [entry for entry in entries if isinstance(entry, Mapping)] if isinstance(entries, list) else []


def text_of(value: Any) -> str:
    """Join every key and string inside a value, one to a line."""
    if isinstance(value, dict):
        return "\n".join([*value, *map(text_of, value.values())])
    return "\n".join(map(text_of, value)) if isinstance(value, list) else value or ""


def _collection(start: Any, items: list[tuple[Any, Any]]) -> Any:
    if isinstance(start, yaml.SequenceStartEvent):
        return [value for value, _ in items]
    mapping = Mapping()
    mapping.line, mapping.lines = start.start_mark.line + 1, {}
    for (key, event), (value, _) in zip(items[::2], items[1::2], strict=True):
        if isinstance(key, str):
            mapping[key], mapping.lines[key] = value, event.start_mark.line + 1
    return mapping
