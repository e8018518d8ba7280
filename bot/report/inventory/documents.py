"""Read YAML and JSON as people paste it: cut off, masked, or with aliases that expand enormously.

Values are built from the parser's events, so what came before an error is kept and each alias counts against a limit.
"""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from bot.report.inventory.builder import Budget
from bot.report.inventory.values import MAX_DEPTH, is_number

MAX_ALIAS = 20_000  # characters that one alias may stand for
_NODE_COST = 10
# YAML would take a mask for an alias, and an unquoted template for a mapping.
_NEEDS_QUOTES = re.compile(r"(?<=[:-] )(\*\*[^\s,'\"\]}]*+|\{\{[^'\n]*+$)(?=[\s,\]}]|$)", re.MULTILINE)
_TYPED_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("bool", "int", "float", "null")}


@dataclass
class _Open:
    """This is a list or mapping whose end is still to come."""

    value: Any
    anchor: str | None
    left: int  # of the budget, when it began
    key: str | None = None

    def add(self, item: Any) -> None:
        if isinstance(self.value, list):
            self.value.append(item)
        elif self.key is None:
            self.key = str(item)
        else:
            if self.key == "<<":
                for merged in item if isinstance(item, list) else [item]:
                    if isinstance(merged, dict):
                        self.value.update({key: value for key, value in merged.items() if key not in self.value})
            else:
                self.value[self.key] = item
            self.key = None


def read_document(text: str, budget: Budget) -> tuple[Any, bool]:
    """Return the first value in the text, and whether all of it could be read."""
    top = _Open([], None, budget.left)
    try:
        whole = _build(yaml.CSafeLoader(_NEEDS_QUOTES.sub(r"'\1'", text)), top, budget)
    except (yaml.YAMLError, UnicodeError):
        whole = False
    return (top.value[0] if top.value else None), whole


def _build(loader: yaml.CSafeLoader, top: _Open, budget: Budget) -> bool:
    """Add the document's value to `top`, and return whether nothing had to be left out."""
    stack, whole = [top], True
    anchors: dict[str | None, tuple[Any, int]] = {}
    while not top.value or len(stack) > 1:
        event = loader.get_event()
        if event is None or len(stack) > MAX_DEPTH or not budget.spend(_NODE_COST + len(getattr(event, "value", ""))):
            return False
        if isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = _scalar(loader, event), _NODE_COST + len(event.value)
            stack[-1].add(anchors[event.anchor][0])
        elif isinstance(event, yaml.AliasEvent):
            value, cost = anchors.get(event.anchor, (None, MAX_ALIAS + 1))
            affordable = cost <= MAX_ALIAS and len(stack) + _depth(value) <= MAX_DEPTH and budget.spend(cost)
            stack[-1].add(value if affordable else f"*{event.anchor}")
            whole &= affordable
        elif isinstance(event, yaml.CollectionStartEvent):
            opened = _Open({} if isinstance(event, yaml.MappingStartEvent) else [], event.anchor, budget.left)
            stack[-1].add(opened.value)
            stack.append(opened)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            anchors[closed.anchor] = closed.value, closed.left - budget.left
    return whole


def _depth(value: Any) -> int:
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _scalar(loader: yaml.CSafeLoader, event: yaml.ScalarEvent) -> Any:
    """Return a boolean, a number or None where YAML would, and otherwise the text."""
    if event.tag == "!vault":
        return "{{ vault }}"  # unknown until run time, like any template
    if len(event.value) > 40 or event.tag or not event.implicit[0]:
        return event.value
    tag = loader.resolve(yaml.ScalarNode, event.value, event.implicit)  # type: ignore[no-untyped-call]
    if tag not in _TYPED_TAGS:
        return event.value
    try:
        value = loader.yaml_constructors[tag](loader, yaml.ScalarNode(tag, event.value))
    except ValueError:
        return event.value
    return value if value is None or is_number(value) else event.value
