"""The index holds what we keep of one version's source. It depends on no pack, so it outlasts changes to them."""

import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from bot.source.definitions import Collector, Definition
from bot.source.lookups import Lookup, find_lookups, host_variables
from bot.source.outline import outline
from bot.source.playbooks import Conditions, read_steps
from bot.source.revision import Revision
from bot.source.tasks import Task, read_tasks

# A stored index of another format is ignored. Raise this whenever the same source would give a different index.
FORMAT = 2
MAX_TASKS = 50_000
MAX_NAMES = 200_000

# Ansible never runs the manual, a changelog or a test, so a name that only they mention is not read.
_NEVER_RUN = re.compile(r"^(?:\.|docs?/|tests?/)|/molecule/|_test\.py$|\.(?:md|rst|adoc|spec)$")
_YAML = re.compile(r"\.ya?ml(?:\.sample|\.example)?$")
_NOT_ANSIBLE = re.compile(r"(?:^|/)(?:files|templates)/")
_NO_TASKS = re.compile(r"(?:^|/)(?:files|templates|defaults|vars|meta|group_vars|host_vars)/")
_COMMENT = re.compile(r"\n[ \t]*+#(?!.*\{[{%]).*")  # a template fills in its comments too
_WORD = re.compile(r"\w+", re.ASCII)
# Almost any single word occurs somewhere in a source, so we only keep names that have an underscore.
NAME = re.compile(r"(?=\w{3,100}\Z)[a-z][a-zA-Z0-9]*_\w+", re.ASCII)


class Unreadable(Exception):
    """The source is broken or too large. We use none of it, because the part left out might read any variable."""


@dataclass(frozen=True)
class Index:
    """An index lists one version's tasks, the names that it mentions, and where it sets them."""

    tasks: tuple[Task, ...] = ()
    # These are all the words that could be variables. A name that is absent is certainly never read.
    names: frozenset[str] = frozenset()
    definitions: dict[str, tuple[Definition, ...]] = field(default_factory=dict)
    # Something that we cannot point to, such as a plugin or a loop, may set these names. `*` is a wildcard.
    unplaced: frozenset[str] = frozenset()
    lookups: tuple[Lookup, ...] = ()  # every lookup of a computed key in one of the source's tables
    host_variables: frozenset[str] = frozenset()  # the keys that the source looks up in `hostvars` and nowhere else
    newer_tag: str | None = None  # the newest tag of this version's line when the index was made, if it is another

    @classmethod
    def of(cls, files: Iterable[tuple[str, str]]) -> Self:
        """Build the index from each file's path and text."""
        tasks: list[Task] = []
        names: set[str] = set()
        lookups: dict[Lookup, None] = {}
        collector = Collector()
        for path, text in files:
            if _NEVER_RUN.search(path):
                continue
            code = _COMMENT.sub("", f"\n{text}")
            names.update(filter(NAME.match, set(_WORD.findall(code))))
            document = outline(text) if _YAML.search(path) and not _NOT_ANSIBLE.search(path) else None
            steps = [] if _NO_TASKS.search(path) else list(read_steps(document))
            tasks += read_tasks(path, steps)
            collector.add(path, text, document, steps)
            if document is not None or path.endswith(".j2"):
                lookups |= dict.fromkeys(
                    find_lookups("\n".join(line for line in code.split("\n") if "[" in line or "{" in line))
                )
            if len(tasks) > MAX_TASKS or max(len(names), len(lookups), len(collector)) > MAX_NAMES:
                raise Unreadable(f"it has more than {MAX_TASKS:,} tasks or {MAX_NAMES:,} names")
        routes = collector.routes()
        definitions, unplaced = collector.finish(routes)
        tables = {name for name, places in definitions.items() if any(place.keys for place in places)}
        return cls(
            tuple(task._replace(when=task.when + routes.conditions(task.path).when) for task in tasks),
            frozenset(names),
            definitions,
            frozenset(name for name in unplaced if name in names or name in definitions or "*" in name),
            tuple(one for one in lookups if one.name in tables and any(key[:1] != "'" for key in one.keys)),
            frozenset(host_variables(lookups)),
        )

    def to_bytes(self) -> bytes:
        parts: list[object] = [self.tasks, sorted(self.names), self.definitions, sorted(self.unplaced), self.lookups]
        parts += [sorted(self.host_variables), self.newer_tag]
        return zlib.compress(json.dumps(parts, separators=(",", ":")).encode())

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        tasks, names, definitions, unplaced, lookups, of_hosts, newer_tag = json.loads(zlib.decompress(stored))
        return cls(
            tuple(_task(*task) for task in tasks),
            frozenset(names),
            {name: tuple(_definition(*place) for place in places) for name, places in definitions.items()},
            frozenset(unplaced),
            _lookups(lookups),
            frozenset(of_hosts),
            newer_tag,
        )


@dataclass(frozen=True)
class Checkout:
    """A checkout is the index of the source at one tag or commit."""

    ref: str
    index: Index
    revision: Revision | None = None  # from a clone, which knows its repository and how its tags are spelt


def _task(*stored: Any) -> Task:
    task = Task(*stored)
    return task._replace(asserts=tuple(task.asserts), lookups=_lookups(task.lookups), when=tuple(task.when))


def _definition(*stored: Any) -> Definition:
    place = Definition(*stored)
    when, tags, play, hosts = place.conditions
    return place._replace(conditions=Conditions(tuple(when), tuple(tags), play, hosts))


def _lookups(stored: Iterable[Any]) -> tuple[Lookup, ...]:
    return tuple(Lookup(name, tuple(keys)) for name, keys in stored)
