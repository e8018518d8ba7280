"""Find the failing task in the source."""

import posixpath
import re
from collections.abc import Callable, Sequence

from bot.report.model import Failure
from bot.source.index import Index
from bot.source.tasks import Task

# A name or message that is nearly all template would fit anything.
MIN_LITERAL = 8

_TEMPLATE = re.compile(r"\{%.*%\}|\{\{.*?\}\}|\{[{%].*")


def find_task(failure: Failure, index: Index) -> Task | None:
    """Return the one task that fits the failure, or None if several fit equally well."""
    tasks = fitting_tasks(failure, index)
    return tasks[0] if len(tasks) == 1 else None


def fitting_tasks(failure: Failure, index: Index) -> list[Task]:
    """Return the tasks that fit the failure best. There are none if the task is not the installer's."""
    if not failure.task:
        return []
    name = " ".join(failure.task.split())
    if failure.path:
        tasks = [task for task in _in_file(failure.path, index.tasks) if _fits(task.name, name)]
        tasks = _prefer(tasks, lambda task: task.line == failure.line)
    else:
        tasks = [task for task in index.tasks if _fits(task.name, name)]
        if failure.role:
            tasks = _in_role(failure.role, tasks, index)
    message = " ".join((failure.message or "").split())
    tasks = _prefer(tasks, lambda task: _says(task.message, message))
    return _prefer(tasks, lambda task: _fits(task.play, failure.play or "?"))


def logged_path(failure: Failure, installer_names: Sequence[str]) -> str | None:
    """Return the log's `task path` relative to the installer, if the reporter's folder is named after the installer."""
    folders = "|".join(map(re.escape, installer_names))
    inside = rf".*/(?:{folders})(?:-(?:release-|v)?\d[\d.-]*|-master)?/((?:roles|playbooks)/[\w./-]+\.ya?ml)"
    found = re.fullmatch(inside, posixpath.normpath(failure.path or ""), re.IGNORECASE | re.ASCII)
    # Playbooks reach the roles through symbolic links, which a link to GitHub cannot follow.
    return re.sub(r"^playbooks/.*/(?=roles/)", "", found[1]) if found and folders and failure.task else None


def _in_file(logged: str, tasks: Sequence[Task]) -> list[Task]:
    """Return the tasks of the file that the log names. Only the path's end is compared, as a clone can be anywhere."""
    logged = f"/{posixpath.normpath(logged)}"
    path = max((task.path for task in tasks if logged.endswith(f"/{task.path}")), key=len, default=None)
    return [task for task in tasks if task.path == path]


def _in_role(logged: str, tasks: list[Task], index: Index) -> list[Task]:
    """Narrow the tasks to those of the role that the log names.

    A role may include another role's file, so other roles' tasks remain if it has none. A role that the source lacks
    is the reporter's own, and nothing in the source fits it.
    """

    def belongs(task: Task) -> bool:
        role = task.role
        return role is not None and (logged == role or logged.endswith((f"/{role}", f".{role}")))

    return _prefer([task for task in tasks if not task.play], belongs) if any(map(belongs, index.tasks)) else []


def _prefer(tasks: list[Task], test: Callable[[Task], bool]) -> list[Task]:
    """Keep the tasks that pass the test, or all of them if none does."""
    return list(filter(test, tasks)) or tasks


def _fits(written: str, logged: str) -> bool:
    """Tell whether a name in the source, with its templates filled in, could be this one."""
    if written == logged or "{" not in written:
        return written == logged
    pieces = _TEMPLATE.split(written)
    return logged.startswith(pieces[0]) and logged.endswith(pieces[-1]) and _says(written, logged)


def _says(written: str, logged: str) -> bool:
    """Tell whether the logged text contains, in order, every part of `written` that is not a template."""
    pieces = [piece.strip() for piece in _TEMPLATE.split(written)]
    position = 0
    for piece in pieces:
        if (position := logged.find(piece, position)) < 0:
            return False
        position += len(piece)
    return sum(map(len, pieces)) >= MIN_LITERAL
