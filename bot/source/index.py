"""The index holds what we keep of one version's source. It depends on no pack, so it outlasts changes to them."""

import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bot.source.tasks import Task, read_tasks

# A stored index of another format is ignored. Raise this whenever the same source would give a different index.
FORMAT = 1
MAX_TASKS = 50_000
MAX_NAMES = 200_000

# Ansible never runs the manual, a changelog or a test, so a name that only they mention is not read.
_NEVER_RUN = re.compile(r"^(?:\.|docs?/|tests?/)|/molecule/|_test\.py$|\.(?:md|rst|adoc|spec)$")
_NO_TASKS = re.compile(r"(?:^|/)(?:files|templates|defaults|vars|meta|group_vars|host_vars)/")
_COMMENT = re.compile(r"\n[ \t]*+#(?!.*\{[{%]).*")  # a template fills in its comments too
_WORD = re.compile(r"\w+", re.ASCII)
# Almost any single word occurs somewhere in a source, so we only keep names that have an underscore.
NAME = re.compile(r"(?=\w{3,100}\Z)[a-z][a-zA-Z0-9]*_\w+", re.ASCII)


class Unreadable(Exception):
    """The source is broken or too large. We use none of it, because the part left out might read any variable."""


@dataclass(frozen=True)
class Index:
    """An index lists the tasks of one version of the installer, and the names that its files mention."""

    tasks: tuple[Task, ...] = ()
    # These are all the words that could be variables. A name that is absent is certainly never read.
    names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, files: Iterable[tuple[str, str]]) -> Self:
        """Build the index from each file's path and text."""
        tasks: list[Task] = []
        names: set[str] = set()
        for path, text in files:
            if _NEVER_RUN.search(path):
                continue
            names.update(filter(NAME.match, set(_WORD.findall(_COMMENT.sub("", f"\n{text}")))))
            if path.endswith((".yml", ".yaml")) and not _NO_TASKS.search(path):
                tasks += read_tasks(path, text)
            if len(tasks) > MAX_TASKS or len(names) > MAX_NAMES:
                raise Unreadable(f"it has more than {MAX_TASKS:,} tasks or {MAX_NAMES:,} names")
        return cls(tuple(tasks), frozenset(names))

    def to_bytes(self) -> bytes:
        return zlib.compress(json.dumps([self.tasks, sorted(self.names)], separators=(",", ":")).encode())

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        tasks, names = json.loads(zlib.decompress(stored))
        return cls(tuple(map(Task._make, tasks)), frozenset(names))


@dataclass(frozen=True)
class Checkout:
    """A checkout is the index of the source at one tag or commit."""

    ref: str
    index: Index
