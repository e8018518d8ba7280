"""Work out the conditions under which each file runs, from the includes and roles that lead to it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from itertools import islice
from typing import NamedTuple

from bot.source.outline import lines_of, one_line
from bot.source.playbooks import PLAY, ROLE, Conditions, Step, role_of

MAX_DEPTH = 30
MAX_REACH = 50
MAX_COMPARISONS = 2_000_000

_STATIC = ("import_tasks", "import_role", "include_vars", ROLE, PLAY)
_TEMPLATE = re.compile(r"\{\{.*?\}\}")
_EXTENSION = re.compile(r"\.ya?ml$")


class Include(NamedTuple):
    """An include is one step's reference to a file of tasks or variables."""

    path: str  # of the file that holds the step
    conditions: Conditions
    passes_tags: bool  # the tasks behind a dynamic include do not inherit its tags
    folder: str  # `tasks` or `vars`: where a role keeps such a file
    file: str  # without its extension, and with `*` for each template
    role: str = ""


def read_includes(path: str, step: Step) -> Iterator[Include]:
    def include(folder: str, file: str, role: str = "") -> Include:
        pattern = _EXTENSION.sub("", _TEMPLATE.sub("*", file).partition(" ")[0])
        return Include(path, step.conditions, step.action in _STATIC, folder, pattern, _TEMPLATE.sub("*", role))

    if step.module == PLAY:
        yield from (include("vars", file) for file in lines_of(step.entry.get("vars_files")))
    elif step.module == ROLE:
        yield include("tasks", "main", one_line(step.entry.get("role") or step.entry.get("name")))
    elif step.action in ("include_role", "import_role"):
        arguments = step.arguments
        yield include("tasks", one_line(arguments.get("tasks_from")) or "main", one_line(arguments.get("name")))
        if file := one_line(arguments.get("vars_from")):
            yield include("vars", file, one_line(arguments.get("name")))
    elif step.action in ("include", "include_tasks", "import_tasks", "import_playbook", "include_vars"):
        file = one_line(step.arguments.get("file")) or one_line(step.entry[step.module]) or "*"
        yield include("vars" if step.action == "include_vars" else "tasks", file)


class Routes:
    """This finds what holds on every way to a file. Where an include's target is uncertain, it claims nothing."""

    def __init__(self, includes: Iterable[Include], paths: Iterable[str]) -> None:
        self._stems = {_EXTENSION.sub("", path): path for path in paths}
        self._ways: dict[str, list[Include | None]] = defaultdict(list)
        self._known: dict[str, Conditions] = {}
        self._parents: dict[str, dict[str, None]] = defaultdict(dict)
        self._roles: dict[str, list[str]] = defaultdict(list)
        for stem in self._stems:
            if (role := role_of(stem)) and (root := _role_root(stem)) not in self._roles[role]:
                self._roles[role].append(root)
        self._reach: dict[str, int] = {}
        self._comparisons = 0
        for include in includes:
            self._add(include)

    def leads_to(self, path: str) -> bool:
        """Tell whether some include certainly names this file."""
        return any(self._ways.get(path, ()))

    def reach(self, path: str) -> int:
        """Count the files that lead to this one, up to a limit. A file that many lead to is on the usual path."""
        if path not in self._reach:
            found = [path]
            for file in found:
                new = (parent for parent in self._parents.get(file, ()) if parent not in found)
                found += list(islice(new, MAX_REACH - len(found)))
            self._reach[path] = len(found) - 1
        return self._reach[path]

    def conditions(self, path: str, depth: int = 0) -> Conditions:
        """Return what holds on every way to the file."""
        if path not in self._known and depth < MAX_DEPTH and self._comparisons <= MAX_COMPARISONS:
            self._known[path] = Conditions()  # for a file that leads back to itself
            ways = [self._through(way, depth) if way else Conditions() for way in self._ways.get(path, ())]
            for way in ways[1:]:
                ways[0] = ways[0].shared_with(way)
            self._known[path] = ways[0] if ways else Conditions()
        return self._known.get(path, Conditions())

    def _through(self, include: Include, depth: int) -> Conditions:
        conditions = include.conditions
        # A playbook can also be run by itself, so what imports it does not count.
        if not conditions.hosts:
            conditions = conditions.within(self.conditions(include.path, depth + 1))
        return conditions if include.passes_tags else conditions._replace(tags=())

    def _add(self, include: Include) -> None:
        if include.role:
            self._add_role(include)
            return
        here, root = posixpath.dirname(include.path), _role_root(include.path)
        folders = [f"{root}/{include.folder}", here] if root else [here, f"{here}/{include.folder}"]
        if include.folder == "tasks":
            folders.sort(key=lambda folder: folder != here)
        for folder in folders:
            if targets := self._matching(posixpath.normpath(f"{folder}/{include.file}".lstrip("/"))):
                self._record(targets, include, certain=bool(include.file.strip("*")))
                return
        # The path goes through a link or a variable, so any file whose path ends alike may be meant.
        tail = include.file.rpartition("../")[2].lstrip("*/")
        self._record(self._matching(f"*/{tail}") if tail else [], include, certain=False)

    def _add_role(self, include: Include) -> None:
        name = include.role.rpartition("roles/")[2].removeprefix("../")
        names = [name] if name in self._roles else [name.split(".", 2)[-1]]  # without its collection
        if "*" in name:
            self._comparisons += len(self._roles)
            names = [role for role in self._roles if self._comparisons <= MAX_COMPARISONS and fnmatchcase(role, name)]
        roots = [root for role in names for root in self._roles.get(role, ())]
        for root in roots:
            targets = self._matching(f"{root}/{include.folder}/{include.file}") + self._matching(f"{root}/meta/main")
            self._record(targets, include, certain=len(roots) == 1)

    def _record(self, targets: list[str], include: Include, *, certain: bool) -> None:
        for target in targets:
            if target != include.path:
                self._ways[target].append(include if certain else None)
                self._parents[target][include.path] = None

    def _matching(self, pattern: str) -> list[str]:
        if "*" not in pattern:
            return [self._stems[pattern]] if pattern in self._stems else []
        self._comparisons += len(self._stems)
        if self._comparisons > MAX_COMPARISONS:
            return []
        return [path for stem, path in self._stems.items() if fnmatchcase(stem, pattern)]


def _role_root(path: str) -> str:
    role = role_of(path)
    return path[: path.index(f"roles/{role}/")] + f"roles/{role}" if role else ""
