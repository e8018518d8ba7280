"""Look up a variable's value in the reporter's inventory, or among the installer's defaults."""

from typing import Any

from bot.report.model import Report
from bot.source.definitions import Definition
from bot.source.index import Index


def inventory_value(name: str, report: Report) -> Any:
    """Return the value for the first host that failed. It is None if unset, or if the inventory's groups disagree."""
    if not (inventory := report.inventory):
        return None
    host = report.failure.hosts[0] if report.failure and report.failure.hosts else None
    if name in (own := inventory.host_vars.get(host or "", {})):
        return own[name]
    listed = any(host in members for members in inventory.groups.values())
    values = [
        variables[name]
        for group, variables in inventory.vars.items()
        if name in variables and not (listed and inventory.groups.get(group) and host not in inventory.groups[group])
    ]
    return values[0] if values and all(value == values[0] for value in values) else None


def default_of(name: str, index: Index) -> Definition | None:
    """Return the variable's default, if the source sets it only in role defaults and always to the same scalar."""
    places = [one for one in index.definitions.get(name, ()) if one.kind != "sample"]
    same = all(one.kind == "defaults" and one.value == places[0].value for one in places)
    return places[0] if places and same and places[0].value and name not in index.unplaced else None
