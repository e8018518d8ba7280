"""Look up where the source sets the variable that a task found undefined."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from bot.source.definitions import Definition
from bot.source.errors import Missing
from bot.source.index import NAME, Index
from bot.source.near_miss import near_miss
from bot.source.playbooks import role_of
from bot.source.tasks import Task

MAX_PLACES = 3

# Ansible itself, or one of the modules that come with it, sets these.
_PROVIDED = re.compile(
    r"""role_(?:path|name|names|uuid) | inventory_(?:dir|file|hostname\w*) | playbook_dir | play_hosts | group_names
      | (?:facter|ohai|getent|discovered_interpreter)_\w+ | module_setup | gather_subset
      | openstack_(?:servers|networks|subnets|ports|image|flavors|projects|users|domains)""",
    re.VERBOSE,
)
# Ansible shows a host's facts and inventory variables in `hostvars`, but not these.
_NOT_IN_HOSTVARS = ("defaults", "role vars", "play", "local")
# A default says the most about a variable, and a value for one play or task says the least.
_ORDER = {"defaults": 0, "role vars": 0, "group_vars": 0, "play": 2, "local": 3}


@dataclass(frozen=True)
class Variable:
    """This is what the source says about one undefined variable."""

    name: str
    places: tuple[Definition, ...] = ()  # those nearest to the failing task
    others: int = 0  # how many more places there are
    complete: bool = False  # we know of no other way in which the source could set it
    sample: Definition | None = None  # where a sample inventory shows it
    mentioned: bool = True
    similar: str | None = None  # a near miss that the source does set
    hidden_from_hostvars: bool = False
    attribute: str | None = None  # for a registered result that lacks this attribute


def explain_variable(missing: Missing, task: Task | None, index: Index) -> Variable | None:
    """Return None where the source proves nothing, as for a name that a plugin or a template's own loop may set."""
    name = missing.name
    if _PROVIDED.fullmatch(name):
        return None
    defined = index.definitions.get(name, ())
    places = sorted((one for one in defined if one.kind != "sample"), key=lambda one: _distance(one, task))
    if missing.kind == "host variable":
        places.sort(key=lambda one: one.kind in _NOT_IN_HOSTVARS)
    complete = not any(name == other or ("*" in other and fnmatchcase(name, other)) for other in index.unplaced)
    # A single word such as `host` is set all over a source, for purposes that have nothing to do with each other.
    if not NAME.match(name) and not (places and complete):
        return None
    if places:
        hidden = missing.kind == "host variable" and all(one.kind in _NOT_IN_HOSTVARS for one in places)
        shown = tuple(places[:MAX_PLACES])
        return Variable(name, shown, len(places) - len(shown), complete, hidden_from_hostvars=hidden and complete)
    if not complete:
        return None
    sample = min(defined, key=lambda one: one.path.startswith("contrib/"), default=None)
    names = sorted(other for other, found in index.definitions.items() if any(one.kind != "sample" for one in found))
    similar = None if sample else near_miss(name, names)
    return Variable(name, complete=True, sample=sample, mentioned=name in index.names, similar=similar and similar.name)


def explain_attribute(missing: Missing, task: Task | None, index: Index) -> Variable | None:
    """Explain a missing key that is really a host's variable, or part of the result of a conditional task."""
    lookups = missing.lookups or (task.lookups if task else ())
    holders = {(one.name, position) for one in lookups if (position := one.position(missing.name)) is not None}
    if not holders and missing.name in index.host_variables:  # the lookup is in a template, or in a default
        holders = {("hostvars", 1)}
    if len(holders) != 1:
        return None
    [(name, position)] = holders
    if (name, position) == ("hostvars", 1):
        return explain_variable(Missing("host variable", missing.name), task, index)
    places = index.definitions.get(name, ())
    if task and len(places) > 1:  # a name such as `result` is registered again and again, so take the file's own
        places = tuple(one for one in places if one.path == task.path)
    if position or len(places) != 1 or places[0].kind != "register" or not task:
        return None
    [place] = places
    # A condition that the failing task shares was true, so it cannot be why the result is incomplete.
    when = tuple(condition for condition in place.conditions.when if condition not in task.when)
    if not when or (place.path, place.line) == (task.path, task.line):
        return None
    return Variable(name, (place._replace(conditions=place.conditions._replace(when=when)),), attribute=missing.name)


def _distance(place: Definition, task: Task | None) -> tuple[int, ...]:
    """Order places from the failing task outwards, then by kind, and then by how many files lead to them."""
    other_file = not task or place.path != task.path
    other_role = not task or not task.role or role_of(place.path) != task.role
    return (
        place.changes,
        other_file,
        other_role,
        place.path.startswith("contrib/"),
        _ORDER.get(place.kind, 1),
        -place.reach,
    )
