"""Present a report as the facts that conditions read. What the report does not say is unknown, and never false."""

import re
from itertools import chain
from typing import Any

from bot.diagnosis.errors import UNDEFINED_VARIABLE, error_kind
from bot.diagnosis.passages import ends
from bot.diagnosis.run import failure_facts, run_facts
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.conditions.values import HIDDEN, UNKNOWN, UNSET, Gap, Partial, Scope
from bot.packs.pack import Pack
from bot.packs.patterns import Searchable
from bot.report.model import MASK, Failure, Inventory, Report, Variables, Versions

# Hosts times the variables that they inherit. Past it, `hosts` is unknown.
MAX_HOST_VARIABLES = 1_000_000

# `git describe` names the last annotated tag. So many commits later, that tag no longer says which release this is.
# Kubespray's v2.24.0, for one, describes itself as v2.23.0-156.
MAX_COMMITS_AHEAD = 150

_PRE_RELEASE = re.compile(r"\.0-0\.(\d{1,6})\.\d")
# Reporters write these in place of a value that they would rather not show.
_LEFT_OUT = re.compile(r"<[\w .-]+>|[xX*]{3,}|\.{3,}|…")


def evaluator_for(report: Report, pack: Pack, log: Searchable) -> Evaluator:
    """Return an evaluator of the pack's conditions for this report. `log` is the text that `log is search` reads."""
    versions, failure = report.versions, report.failure
    installer, build = _installer_and_build(versions)
    text, inventory = ends(report.text), report.inventory or Inventory()
    facts = {
        "ansible": versions.ansible or UNKNOWN,
        "installer": installer,
        "release": versions.release or UNKNOWN,
        "os": versions.os or UNKNOWN,
        "log": log,
        "failure": Scope(
            _failure_facts(failure, text) | _undefined_facts(failure, inventory) if failure else {}, UNKNOWN
        ),
        "data": pack.data,
    }
    if "run" not in pack.let:  # an older pack may have taken the name
        checkout = {"commits_ahead": versions.installer_commits_ahead, "build": build}
        facts["run"] = Scope(run_facts(text, failure) | checkout, UNKNOWN)
    return Evaluator(facts | _inventory_facts(inventory, pack), pack.let)


def _installer_and_build(versions: Versions) -> tuple[str | Gap, int | Gap]:
    """Return the installer's version, and the number of its build if it is a pre-release."""
    if versions.installer_commits_ahead >= MAX_COMMITS_AHEAD:
        return UNKNOWN, UNKNOWN
    installer = versions.installer if "." in (versions.installer or "") else versions.installer_series
    build = _PRE_RELEASE.search(versions.installer_tag or "")
    return installer or UNKNOWN, int(build[1]) if build else UNKNOWN


def _failure_facts(failure: Failure, text: str) -> dict[str, Any]:
    said = {
        "task": failure.task,
        "role": failure.role,
        "play": failure.play,
        "message": failure.message,
        "hosts": list(failure.hosts),
        "error": error_kind(failure),
        "output": failure.output and Searchable(ends(f"{failure.message or ''}\n\n{failure.output}")),
    }
    return {name: value for name, value in said.items() if value} | failure_facts(text, failure)


def _undefined_facts(failure: Failure, inventory: Inventory) -> dict[str, Any]:
    """Return the variable that the error calls undefined, and the reporter's variables whose values need it."""
    found = UNDEFINED_VARIABLE.search(failure.message or "")
    if not found:
        return {}
    needs_it = re.compile(rf"\{{\{{ *{found[1]}\b(?![^{{}}]{{0,200}}(?:\| *d(?:efault)?\b|\bdefined))")
    settings = (pair for one in (*inventory.vars.values(), *inventory.host_vars.values()) for pair in one.items())
    names = dict.fromkeys(name for name, value in settings if isinstance(value, str) and needs_it.search(value))
    return {"undefined": found[1], "undefined_in": Partial(names)}


def _inventory_facts(inventory: Inventory, pack: Pack) -> dict[str, Scope]:
    """Return the facts that conditions know as `vars`, `groups`, `hosts` and `children`."""
    unset = UNSET if inventory.whole else UNKNOWN
    listing, no_group = (list, []) if inventory.whole or inventory.all_groups else (Partial, UNKNOWN)
    members = inventory.groups | {"all": list(dict.fromkeys(chain(*inventory.groups.values())))}
    # As in Ansible, a more specific group wins, and a host wins over its groups.
    order = sorted(inventory.vars, key=lambda group: (group != "all", group != pack.vocabulary.variables_group))
    shared = {group: _readable(inventory.vars[group]) for group in order}
    own = {host: _readable(variables) for host, variables in inventory.host_vars.items()}
    anywhere = {name: value for variables in (*own.values(), *shared.values()) for name, value in variables.items()}
    hosts = Scope({}, UNKNOWN)
    if sum(len(members.get(group, ())) * len(variables) for group, variables in shared.items()) <= MAX_HOST_VARIABLES:
        each = _each_host(members, shared, own, unset)
        hosts = Scope({group: listing(map(each.get, names)) for group, names in members.items()}, no_group)
    return {
        "vars": Scope(anywhere, unset, "variable"),
        "groups": Scope({group: listing(names) for group, names in members.items()}, no_group, "group"),
        "hosts": hosts,
        "children": Scope({group: listing(names) for group, names in inventory.children.items()}, no_group),
    }


def _each_host(
    members: dict[str, list[str]], shared: dict[str, Variables], own: dict[str, Variables], unset: Gap
) -> dict[str, Scope]:
    """Return each host's variables, with those that it inherits from its groups."""
    hosts = {host: Scope({}, unset) for host in members["all"]}
    for group, variables in shared.items():
        for host in members.get(group, ()):
            hosts[host].update(variables)
    for host, variables in hosts.items():
        variables.update(own.get(host, {}), name=host)
    return hosts


def _readable(value: Any) -> Any:
    """Mark templates, masked secrets and placeholders as hidden, because their real values are not known."""
    if isinstance(value, dict):
        return {key: _readable(one) for key, one in value.items()}
    if isinstance(value, list):
        return [_readable(one) for one in value]
    hidden = isinstance(value, str) and ("{{" in value or value == MASK or _LEFT_OUT.fullmatch(value))
    return HIDDEN if hidden else value
