"""Explain an `assert` that has no message of its own, by its conditions and the values that went into them."""

import re
from dataclasses import dataclass
from typing import Any

from bot.report.model import MASK, Report
from bot.report.secrets.names import names_of
from bot.report.vocabulary import Vocabulary
from bot.source.errors import failed_item, is_failed_assertion, logged_assertion
from bot.source.index import Index
from bot.source.tasks import Task
from bot.source.values import default_of, inventory_value

MAX_CONDITIONS = 3
MAX_VALUES = 4

_STRING = re.compile(r"'[^']*'|\"[^\"]*\"")
# A word after a dot is an attribute, one after a bar is a filter, and one before a bracket is a function or a test.
_VARIABLE = re.compile(r"(?<![\w.|])(?<!\| )(?<!\bis )[A-Za-z_]\w*+(?!\()", re.ASCII)
_GROUP = re.compile(r"""\bgroups(?:\.(?!get\b)|\[ *['"]|\.get\( *['"])([\w-]+)""")


@dataclass(frozen=True)
class Assertion:
    """This is a failed assertion, with the values that we know for it."""

    conditions: tuple[str, ...]  # only the false one, if the log says which that is
    total: int  # how many conditions the task has
    values: dict[str, Any]  # from the reporter's inventory
    defaults: dict[str, str]  # the installer's, for variables that the report does not set
    groups: dict[str, int]  # the number of hosts in each group that the conditions name
    item: str | None  # the loop item that failed, if the conditions use it


def explain_assertion(task: Task, report: Report, vocabulary: Vocabulary, index: Index) -> Assertion | None:
    failure = report.failure
    if not (failure and task.asserts and not task.message and is_failed_assertion(failure)):
        return None
    conditions = task.asserts
    if logged := _squeezed(logged_assertion(failure)):
        false = [condition for condition in conditions if logged.startswith(_squeezed(condition))]
        if not false and not any("{{" in condition for condition in conditions):
            return None  # the reporter ran something other than this source
        conditions = (max(false, key=len),) if false else conditions
    conditions = conditions[:MAX_CONDITIONS]
    text = " ".join(conditions)
    names = [name for name in dict.fromkeys(_VARIABLE.findall(_STRING.sub("", text))) if _is_public(name, vocabulary)]
    values = {name: value for name in names if _is_showable(value := inventory_value(name, report))}
    unset = (name for name in names if not re.search(rf"\b{name}\\?[\"']? *[:=](?!=)", report.text))
    defaults = {name: found.value for name in unset if (found := default_of(name, index)) and "{" not in found.value}
    inventory = report.inventory
    members = inventory.groups if inventory and (inventory.whole or inventory.all_groups) else {}
    groups = {group: len(members[group]) for group in _GROUP.findall(text) if group in members}
    item = failed_item(failure) if "item" in names else None
    return Assertion(conditions, len(task.asserts), _first(values), _first(defaults), _first(groups), item)


def _squeezed(condition: str) -> str:
    """Drop the spaces, quotes and escapes, which differ between the source and Ansible's ways of printing it."""
    return re.sub(r"""\\n|^[|>]-?\s|[\s'"\\]""", "", condition)


def _is_public(name: str, vocabulary: Vocabulary) -> bool:
    """Tell whether a value may be repeated. This is stricter than masking, as leaving one out costs little."""
    return not (names_of(vocabulary).kind(name) or re.search(r"pass|secret|token|credential", name, re.IGNORECASE))


def _is_showable(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return all(isinstance(item, str | int | float) and MASK not in str(item) for item in items)


def _first(values: dict[str, Any]) -> dict[str, Any]:
    return dict(list(values.items())[:MAX_VALUES])
