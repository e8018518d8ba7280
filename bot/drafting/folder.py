"""Adding drafted files to a folder, within a repository's limits and without changing any file that is there."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from bot.drafting.entries import Drafted
from bot.drafting.texts import entries_file
from bot.github.files import MAX_ENTRIES
from bot.packs.files import PackError
from bot.packs.library import base_of, parse_files
from bot.packs.pack import Pack
from bot.policy.config.repository import KNOWLEDGE_FOLDER, RepositoryConfig
from bot.resources import PackFolder

ENTRIES = "drafted.yaml"
UNANSWERED = "unanswered.md"
# A draft adds these two and pack.yaml, however many entries it has.
_NEW_FILES = 3


class Folder:
    """The folder that a pack is drafted into. Its files count as pushed over those that the repository has now."""

    def __init__(self, path: Path, config: RepositoryConfig) -> None:
        """Read the pack files that are there already. Raises PackError if they are faulty or leave no room."""
        self.path = path
        self.pushed = {name.removeprefix(KNOWLEDGE_FOLDER): text for name, text in config.knowledge.items()}
        self._library = config.library
        present = {each.relative_to(path).as_posix() for each in path.rglob("*")}
        if len(present | self.pushed.keys()) + _NEW_FILES > MAX_ENTRIES:
            raise PackError([f"with the draft it would hold more than {MAX_ENTRIES} files and folders"])
        self.own = dict(PackFolder(path))
        self.base = base_of(parse_files(self.own))

    def pack(self, base: str, more: Mapping[str, str]) -> Pack:
        """Return the pack that the repository would have with these further files. Raises PackError."""
        return self._library.customised(base, {**self.pushed, **self.own, **more})

    def room_for(self, drafted: Sequence[Drafted], base: str, head: Mapping[str, str]) -> int:
        """Return how many of the entries fit within the limits on characters and patterns."""
        fitting = len(drafted)
        while fitting:
            try:
                self.pack(base, {**head, self._free_name(ENTRIES): entries_file(drafted[:fitting])})
                break
            except PackError:
                fitting = fitting * 9 // 10
        return fitting

    def add(self, name: str, text: str) -> Path:
        """Write a new file, under a numbered name if another text has this one. Return where the text is."""
        path = self.path / self._free_name(name, text)
        if not path.exists():
            self.path.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        return path

    def _free_name(self, name: str, text: str = "") -> str:
        """Return the first of `name`, `name-2` and so on that is not in use, or is in use for this very text."""
        stem, _, suffix = name.rpartition(".")
        names = (name if number == 1 else f"{stem}-{number}.{suffix}" for number in count(1))
        return next(each for each in names if self._held_by(each) in (None, text.encode()))

    def _held_by(self, name: str) -> bytes | None:
        path = self.path / name
        if path.exists():
            return path.read_bytes() if path.is_file() else b"a folder"
        return self.pushed[name].encode() if name in self.pushed else None
