"""Find the inventory variables that a version's source never mentions, and the names that were probably meant."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from itertools import chain

from bot.packs.conditions.releases import since
from bot.packs.pack import Pack
from bot.packs.schema import Indirect
from bot.report.model import Report
from bot.source.index import NAME, Index
from bot.source.near_miss import near_miss

MAX_EXAMINED = 50

_EXPRESSION = re.compile(r"\{[{%]([^\n]{1,500}?)[}%]\}")


def settings_of(report: Report) -> list[str]:
    """List the variables that the inventory sets, leaving out those that it uses itself."""
    if not (inventory := report.inventory):
        return []
    used = set(re.findall(r"\w+", " ".join(_EXPRESSION.findall(report.text))))
    names = dict.fromkeys(chain(*inventory.vars.values(), *inventory.host_vars.values()))
    return [name for name in names if NAME.match(str(name)) and name not in used]


def find_unread(names: Iterable[str], report: Report, pack: Pack, index: Index) -> dict[str, str | None]:
    """Return the names that the source lacks, each with its near miss if it has one."""
    if not (index.tasks and report.inventory):
        return {}
    indirect = [entry for entry in pack.indirect_variables if _applies(entry, report)]
    hidden = [entry for entry in indirect if not entry.misspellings]
    absent = [name for name in names if name not in index.names and not _covered(name, hidden)][:MAX_EXAMINED]
    free = sorted(index.names.difference(settings_of(report))) if absent else []
    unread = {}
    for name in absent:
        meant = near_miss(name, free)
        if _covered(name, indirect):
            sure = meant is not None and meant.keystrokes == 1
        else:
            # In a fragment, a name unlike the installer's may serve the part left out, or be no variable at all.
            sure = report.inventory.whole or meant is not None or _shares_prefix(name, index.names)
        if sure:
            unread[name] = meant.name if meant else None
    return unread


def is_indirect(name: str, report: Report, pack: Pack) -> bool:
    """Tell whether the pack lists the name among those that Ansible or the installer handles without spelling it."""
    return _covered(name, (entry for entry in pack.indirect_variables if _applies(entry, report)))


def _applies(entry: Indirect, report: Report) -> bool:
    series = report.versions.installer_series
    return not (entry.before and series and since(series, entry.before) is True)


def _covered(name: str, entries: Iterable[Indirect]) -> bool:
    return any(_among(name, entry.names) and not _among(name, entry.but_not) for entry in entries)


def _among(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _shares_prefix(name: str, names: Iterable[str]) -> bool:
    """Tell whether any of the names starts with the same two words as this one."""
    prefix = "_".join(name.split("_")[:2]) + "_"
    return any(other.startswith(prefix) for other in names)
