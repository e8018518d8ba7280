"""Read the tasks of one playbook or task file, each with the line that Ansible gives as its `task path`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.source.lookups import Lookup, find_lookups
from bot.source.outline import lines_of, one_line, text_of
from bot.source.playbooks import BLOCK, PLAY, ROLE, Step, role_of

_EXPRESSION = re.compile(r"\{[{%](?:(?![}%]\}|\{[{%]).)*+", re.DOTALL)
_BARE_EXPRESSIONS = ("when", "failed_when", "changed_when", "until")


class Task(NamedTuple):
    """A task is kept with just enough to recognise it in a log, and to tell what it reads."""

    name: str  # as the log shows it: an unnamed task goes by its module
    path: str
    line: int
    play: str = ""  # for a task that stands in the play itself
    message: str = ""  # what a `fail` or an `assert` says
    asserts: tuple[str, ...] = ()  # the conditions of an `assert`
    lookups: tuple[Lookup, ...] = ()
    when: tuple[str, ...] = ()  # its own conditions, and those of the blocks and includes around it

    @property
    def role(self) -> str | None:
        return role_of(self.path)


def read_tasks(path: str, steps: Iterable[Step]) -> Iterator[Task]:
    for step in steps:
        if step.module in (PLAY, ROLE, BLOCK) or step.action == "import_playbook":
            continue
        name = one_line(step.entry.get("name")) or one_line(step.module)
        asserts = lines_of(step.arguments.get("that")) if step.action == "assert" else ()
        when, _, play, _ = step.conditions
        yield Task(name, path, step.entry.line, play, _message(step), asserts, _lookups(step, asserts), when)


def _message(step: Step) -> str:
    if step.action not in ("fail", "assert"):
        return ""
    arguments = step.entry[step.module]
    if isinstance(arguments, dict):
        return one_line(arguments.get("fail_msg") or arguments.get("msg"))
    return one_line(arguments).removeprefix("msg=").strip("\"'")


def _lookups(step: Step, asserts: tuple[str, ...]) -> tuple[Lookup, ...]:
    bare = (text_of(step.entry.get(keyword)) for keyword in _BARE_EXPRESSIONS)
    return find_lookups("\n".join([*_EXPRESSION.findall(text_of(step.entry)), *bare, *asserts, *step.conditions.when]))
