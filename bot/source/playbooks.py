"""Walk the plays, roles, blocks and tasks of a file, keeping track of the conditions that each one runs under."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.source.outline import Mapping, lines_of, mappings, one_line

# These stand in place of a module's name for the entries that are not tasks.
PLAY, ROLE, BLOCK = "(play)", "(role)", "(block)"

MAX_ARGUMENTS = 5_000
MAX_CONDITIONS = 20

_ROLE_FOLDER = re.compile(r"(?:^|/)roles/(.+?)/(?:tasks|handlers|defaults|vars|meta)/")
_PLAY_SECTIONS = ("pre_tasks", "tasks", "post_tasks", "handlers")
_BLOCK_SECTIONS = ("block", "rescue", "always")
_ASSIGNMENT = re.compile(r"""(?<!\S)((?:\w|\{\{[^{}]*\}\})+)=((?:\{\{.*?\}\}|"[^"]*"|'[^']*'|\S)*)""")
KEYWORD = re.compile(
    r"""any_errors_fatal | args | async | become\w* | \w*when | check_mode | connection | delay | delegate_\w+ | diff
      | environment | ignore_\w+ | listen | loop\w* | name | no_log | notify | poll | register | retries | run_once
      | tags | throttle | timeout | until | vars | with_\w+ | always_run | remote_user | static | sudo(?:_user)?""",
    re.VERBOSE,
)


class Conditions(NamedTuple):
    """These must all hold for a task to run. There may be others that we could not work out."""

    when: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    play: str = ""
    hosts: str = ""

    def within(self, outer: "Conditions") -> "Conditions":
        """Add the conditions of an enclosing block, play or include."""
        when, tags = _first(self.when + outer.when), _first(self.tags + outer.tags)
        return Conditions(when, tags, self.play or outer.play, self.hosts or outer.hosts)

    def shared_with(self, other: "Conditions") -> "Conditions":
        """Keep what holds on both of two ways to the same task."""
        return Conditions(
            tuple(condition for condition in self.when if condition in other.when),
            tuple(tag for tag in self.tags if tag in other.tags),
            self.play if self.play == other.play else "",
            self.hosts if self.hosts == other.hosts else "",
        )


class Step(NamedTuple):
    """A step is a task, a play, a block, or a role that a play or another role lists."""

    module: str  # as it is written, which may be with its collection
    entry: Mapping
    conditions: Conditions

    @property
    def action(self) -> str:
        return self.module.rpartition(".")[2]

    @property
    def arguments(self) -> dict[str, Any]:
        """Return the module's arguments, whether they are written as a mapping or as `key=value`."""
        given, more = self.entry.get(self.module), self.entry.get("args")
        if isinstance(given, str):
            given = {key: value.strip("\"'") for key, value in _ASSIGNMENT.findall(given[:MAX_ARGUMENTS])}
        return (given if isinstance(given, dict) else {}) | (more if isinstance(more, dict) else {})


def role_of(path: str) -> str | None:
    found = _ROLE_FOLDER.search(path)
    return found[1] if found else None


def read_steps(document: Any) -> Iterator[Step]:
    """Yield the steps of a playbook or task file. A document that is not a list of plays or tasks has none."""
    for entry in mappings(document):
        if "hosts" in entry:
            hosts = one_line(",".join(lines_of(entry["hosts"])))
            play = _own(entry)._replace(play=one_line(entry.get("name")) or hosts, hosts=hosts)
            yield Step(PLAY, entry, play)
            yield from read_roles(entry.get("roles"), play)
            for section in _PLAY_SECTIONS:
                yield from _tasks(entry.get(section), play)
        else:
            yield from _tasks([entry], Conditions())


def read_roles(entries: Any, outer: Conditions) -> Iterator[Step]:
    """Yield a step for each of a play's `roles`, or of a role's `dependencies`."""
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, Mapping):
            yield Step(ROLE, entry, _own(entry).within(outer))
        elif isinstance(entry, str):
            named = Mapping(role=entry)
            named.line, named.lines = 0, {}
            yield Step(ROLE, named, outer)


def _tasks(entries: Any, outer: Conditions) -> Iterator[Step]:
    for entry in mappings(entries):
        conditions = _own(entry).within(outer)
        if "block" in entry:
            yield Step(BLOCK, entry, conditions)
            for section in _BLOCK_SECTIONS:
                yield from _tasks(entry.get(section), conditions)
        elif module := next((key for key in entry if not KEYWORD.fullmatch(key)), ""):
            yield Step(module, entry, conditions)


def _own(entry: Mapping) -> Conditions:
    tags = tuple(tag.strip() for listed in lines_of(entry.get("tags")) for tag in listed.split(","))
    return Conditions(_first(lines_of(entry.get("when"))), _first(tags))


def _first(items: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(items))[:MAX_CONDITIONS]
