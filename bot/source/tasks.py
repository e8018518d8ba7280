"""Read the tasks of one playbook or task file, each with the line that Ansible gives as its `task path`."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

MAX_DEPTH = 40
MAX_TEXT = 300

_ROLE = re.compile(r"(?:^|/)roles/(.+?)/(?:tasks|handlers)/")
_PLAY_SECTIONS = ("pre_tasks", "tasks", "post_tasks", "handlers")
_BLOCK_SECTIONS = ("block", "rescue", "always")
_KEYWORD = re.compile(
    r"""any_errors_fatal | args | async | become\w* | \w*when | check_mode | connection | delay | delegate_\w+ | diff
      | environment | ignore_\w+ | listen | loop\w* | name | no_log | notify | poll | register | retries | run_once
      | tags | throttle | timeout | until | vars | with_\w+""",
    re.VERBOSE,
)


class Task(NamedTuple):
    """A task is kept with just enough to recognise it in a log."""

    name: str  # as the log shows it: an unnamed task goes by its module
    path: str
    line: int
    play: str = ""  # for a task that stands in the play itself
    message: str = ""  # what a `fail` or an `assert` says

    @property
    def role(self) -> str | None:
        found = _ROLE.search(self.path)
        return found[1] if found else None


class _Mapping(dict[str, Any]):
    line = 0


def read_tasks(path: str, text: str) -> Iterator[Task]:
    """Yield the file's tasks, including those in blocks. A file that is not a list of plays or tasks has none."""
    for entry in _mappings(_outline(text)):
        if "hosts" in entry:
            play = _text(entry.get("name")) or _text(entry["hosts"])
            for section in _PLAY_SECTIONS:
                yield from _tasks(entry.get(section), path, play)
        else:
            yield from _tasks([entry], path, "")


def _tasks(entries: Any, path: str, play: str) -> Iterator[Task]:
    for entry in _mappings(entries):
        module = next((key for key in entry if not _KEYWORD.fullmatch(key)), "")
        if "block" in entry:
            for section in _BLOCK_SECTIONS:
                yield from _tasks(entry.get(section), path, play)
        elif module and not module.endswith("import_playbook"):
            name = _text(entry.get("name")) or _text(module)
            yield Task(name, path, entry.line, play, _message(module, entry[module]))


def _message(module: str, arguments: Any) -> str:
    if module.rpartition(".")[2] not in ("fail", "assert"):
        return ""
    if isinstance(arguments, dict):
        return _text(arguments.get("fail_msg") or arguments.get("msg"))
    return _text(arguments).removeprefix("msg=").strip("\"'")


def _text(value: Any) -> str:
    return " ".join(value.split())[:MAX_TEXT] if isinstance(value, str) else ""


def _mappings(entries: Any) -> list[_Mapping]:
    return [entry for entry in entries if isinstance(entry, _Mapping)] if isinstance(entries, list) else []


def _outline(text: str) -> Any:
    """Parse the first YAML document into strings, lists and mappings that know their line.

    This uses the parser's events, because a loader would drop the lines, refuse Ansible's tags and expand aliases.
    """
    open_nodes: list[tuple[yaml.Event | None, list[Any]]] = [(None, [])]
    try:
        for event in yaml.parse(text, yaml.CSafeLoader):
            if isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((event, []))
                if len(open_nodes) > MAX_DEPTH:
                    return None
            elif isinstance(event, yaml.CollectionEndEvent):
                node = _collection(*open_nodes.pop())
                open_nodes[-1][1].append(node)
            elif isinstance(event, yaml.NodeEvent):
                open_nodes[-1][1].append(getattr(event, "value", None))
    except yaml.YAMLError:
        return None
    return next(iter(open_nodes[0][1]), None)


def _collection(start: Any, items: list[Any]) -> Any:
    if isinstance(start, yaml.SequenceStartEvent):
        return items
    mapping = _Mapping((key, value) for key, value in zip(items[::2], items[1::2], strict=True) if isinstance(key, str))
    mapping.line = start.start_mark.line + 1
    return mapping
