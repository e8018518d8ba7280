"""Collect the places where the source sets each variable."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from bot.source.includes import Include, Routes, read_includes
from bot.source.outline import Mapping, mappings, one_line, text_of
from bot.source.playbooks import KEYWORD, PLAY, ROLE, Conditions, Step, read_roles

MAX_VALUE = 80

Kind = Literal["set_fact", "register", "defaults", "role vars", "vars file", "group_vars", "play", "local", "sample"]

_NAME = re.compile(r"[A-Za-z_]\w{0,99}", re.ASCII)
_WORD = re.compile(r"\w+", re.ASCII)
_TEMPLATE = re.compile(r"\{\{.*?\}\}")
_SAMPLE = re.compile(r"(?:^|/)(?:inventor(?:y|ies)|samples?|examples?|sample-inventory)/|\.(?:sample|example)$")
_SAMPLE_LINE = re.compile(r"(?:# ?)?([a-z]\w*_\w+)(?::(?!\S)| ?=)", re.ASCII)
_FOLDERS: tuple[tuple[re.Pattern[str], Kind], ...] = (
    (re.compile(r"(?:^|/)roles/.+/defaults/main(?:\.ya?ml$|/)"), "defaults"),
    (re.compile(r"(?:^|/)roles/.+/vars/main(?:\.ya?ml$|/)"), "role vars"),
    (re.compile(r"(?:^|/)(?:group|host)_vars/"), "group_vars"),
    (re.compile(r"(?:^|/)(?:vars|defaults)/"), "vars file"),
)
# Code that has one of these words can hand variables to Ansible.
_PROVIDER = re.compile(r"ansible_facts|set_variable|get_vars|add_host|\b_meta\b|facts\.d")
_JINJA_LOCAL = re.compile(r"\{%[-+]? *(?:(?:for|set|with) ([\w, ]{1,200})|(?:macro|import|from) ([^%]{1,200}))")
_KEY = re.compile(r"\b(\w++)[\"']? *+[:=](?!=)", re.ASCII)
# Ansible loads these files by itself, so an include of one is not the only way to it.
_LOADED_BY_ANSIBLE = ("defaults", "role vars", "group_vars", "sample")
_INCLUDES = ("include", "include_tasks", "import_tasks", "import_playbook")


class Definition(NamedTuple):
    """A definition is one place that sets a variable. A `local` one holds only for one task, block or include."""

    kind: Kind
    path: str
    line: int
    conditions: Conditions = Conditions()
    changes: bool = False  # it needs the variable's earlier value, so it cannot be where that first comes from
    value: str = ""  # for a short scalar in a file of variables
    keys: dict[str, list[str]] | None = None  # for a mapping in such a file: each key, with the keys inside it
    reach: int = 0  # how many files lead to this one


class Collector:
    """The collector is given each file in turn, and then joins what they set with the includes that lead to them."""

    def __init__(self) -> None:
        self._found: list[tuple[str, Definition]] = []
        self._loose: list[tuple[str, Definition]] = []  # from mappings that are variables only if something loads them
        self._includes: list[Include] = []
        self._paths: list[str] = []
        self._unplaced: set[str] = set()

    def __len__(self) -> int:
        return len(self._found) + len(self._loose) + len(self._includes)

    def add(self, path: str, text: str, document: Any, steps: Sequence[Step]) -> None:
        """Take in one file. `document` is its outline, or None if it is not YAML."""
        for found in _JINJA_LOCAL.finditer(text):
            self._unplaced.update(_WORD.findall(found[1].partition(" in ")[0] if found[1] else found[2]))
        if document is not None:
            self._paths.append(path)
        if isinstance(document, Mapping) and "/meta/" in path:
            steps = list(read_roles(document.get("dependencies"), Conditions()))
        if steps:
            for step in steps:
                self._add_step(path, step)
            if any(not _TEMPLATE.sub("", name).strip("_") for step in steps for name, _, _ in _set_by(step)):
                self._unplaced.update(_WORD.findall(text))  # a whole name is computed, most likely from a list in here
        elif _SAMPLE.search(path) and not path.endswith(".py"):
            lines = enumerate(map(_SAMPLE_LINE.match, text.split("\n")), 1)
            self._found += [(found[1], Definition("sample", path, line)) for line, found in lines if found]
        elif isinstance(document, Mapping):
            kind = next((kind for folder, kind in _FOLDERS if folder.search(path)), None)
            (self._found if kind else self._loose).extend(_in_file(path, document, kind or "vars file"))
        elif _PROVIDER.search(text) and not path.endswith(".j2"):
            self._unplaced.update(_WORD.findall(text))
        elif path.endswith((".yml", ".yaml", ".json")) or any(folder.search(path) for folder, _ in _FOLDERS):
            self._unplaced.update(_KEY.findall(text))

    def routes(self) -> Routes:
        return Routes(self._includes, self._paths)

    def finish(self, routes: Routes) -> tuple[dict[str, tuple[Definition, ...]], set[str]]:
        """Return the definitions by name, and the names (or patterns) that something else may set too."""
        loaded = [(name, found) for name, found in self._loose if routes.leads_to(found.path)]
        self._unplaced.update(name for name, found in self._loose if not routes.leads_to(found.path))
        by_name: dict[str, list[Definition]] = defaultdict(list)
        for name, found in (*self._found, *loaded):
            settled = found.conditions.hosts or found.kind in _LOADED_BY_ANSIBLE
            conditions = found.conditions if settled else found.conditions.within(routes.conditions(found.path))
            by_name[name].append(found._replace(conditions=conditions, reach=routes.reach(found.path)))
        return {name: tuple(found) for name, found in by_name.items()}, self._unplaced

    def _add_step(self, path: str, step: Step) -> None:
        self._includes += read_includes(path, step)
        self._unplaced.add(step.action)  # some modules, such as `ovirt_auth`, set a fact of their own name
        changed = set(_changed_by(step))
        for name, kind, line in _set_by(step):
            if _NAME.fullmatch(name):
                self._found.append((name, Definition(kind, path, line, step.conditions, name in changed)))
            elif (pattern := _TEMPLATE.sub("*", name)).strip("*_"):
                self._unplaced.add(pattern[:MAX_VALUE])
        if step.action == "set_fact" and isinstance(step.entry[step.module], str):
            self._unplaced.update(set(_KEY.findall(step.entry[step.module])).difference(step.arguments))
        elif step.action in ("add_host", "action", "local_action") or step.action.endswith("_set_fact"):
            self._unplaced.update(_KEY.findall(text_of(step.entry)), _WORD.findall(text_of(step.arguments)))
        if isinstance(loop := step.entry.get("loop_control"), dict):
            self._unplaced.update(one_line(loop.get(key)) for key in ("loop_var", "index_var"))


def _set_by(step: Step) -> Iterator[tuple[str, Kind, int]]:
    """Yield each variable that a step sets, with the way in which it does so and the line."""
    entry = step.entry
    if name := one_line(entry.get("register")):
        yield name, "register", entry.line
    for variables in mappings(entry["vars"] if isinstance(entry.get("vars"), list) else [entry.get("vars")]):
        yield from ((name, "play" if step.module == PLAY else "local", line) for name, line in variables.lines.items())
    if step.action == "set_fact":
        yield from ((name, "set_fact", entry.line) for name in step.arguments if name != "cacheable")
    elif step.action == "include_vars" and (name := one_line(step.arguments.get("name"))):
        yield name, "vars file", entry.line
    elif step.module == PLAY:
        yield from ((one_line(one.get("name")), "play", one.line) for one in mappings(entry.get("vars_prompt")))
    elif step.module == ROLE or step.action in _INCLUDES:
        names = [name for name in entry.lines if name not in ("role", step.module) and not KEYWORD.fullmatch(name)]
        yield from ((name, "local", entry.lines[name]) for name in names)
        yield from ((name, "local", entry.line) for name in step.arguments if name not in ("file", "apply"))


def _changed_by(step: Step) -> Iterator[str]:
    """Yield the variables that a `set_fact` computes from their own values, with no default to fall back on."""
    for name, value in step.arguments.items() if step.action == "set_fact" else ():
        if re.match(rf"\{{\{{[ (]*+{re.escape(name)}\b(?! *\| *d(?:efault)?\b)", one_line(value)):
            yield name


def _in_file(path: str, variables: Mapping, kind: Kind) -> Iterator[tuple[str, Definition]]:
    for name, value in variables.items():
        scalar = value if isinstance(value, str) and len(value) <= MAX_VALUE else ""
        if _NAME.fullmatch(name):
            yield name, Definition(kind, path, variables.lines[name], value=scalar, keys=_keys(value))


def _keys(value: Any) -> dict[str, list[str]] | None:
    """List a table's keys to two levels. A table whose keys are merged in or computed has no list that we can trust."""
    if not (isinstance(value, dict) and value):
        return None
    keys = {key: list(inner) if isinstance(inner, dict) else [] for key, inner in value.items()}
    every = [*keys, *(key for inner in keys.values() for key in inner)]
    return None if any(key == "<<" or "{" in key or len(key) > MAX_VALUE for key in every) else keys
