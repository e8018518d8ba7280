"""Load the packs that ship with the bot, and add a repository's own entries to them."""

from collections.abc import Collection, Mapping
from functools import cached_property

from bot.packs.defusing import defused
from bot.packs.files import PackError, parse_file
from bot.packs.pack import Pack
from bot.packs.schema import PackFile
from bot.packs.validation import find_problems

BASE = "ansible"
HEAD = "pack.yaml"
MAX_CHARACTERS = 2_000_000  # `knowledge check` holds the shipped packs to it too

Files = Mapping[str, str]


class Library:
    """The library holds the shipped packs, and builds each one when it is first needed."""

    def __init__(self, packs: Mapping[str, Files]) -> None:
        self._texts = packs
        self._built: dict[str, Pack] = {}
        self.names = tuple(sorted(packs))

    def files(self, name: str) -> Files:
        if name not in self._texts:
            raise PackError([f"there is no pack {name!r}; the packs are {', '.join(self.names)}"])
        return self._texts[name]

    def pack(self, name: str) -> Pack:
        """Return a shipped pack. Its conditions are not checked here, because `knowledge check` has checked them."""
        if name not in self._built:
            files = parse_files(self.files(name))
            extends = files[HEAD].extends
            self._built[name] = (self.pack(extends) if extends else Pack(name)).extended(files.values())
        return self._built[name]

    def customised(self, name: str, files: Files, disabled: Collection[str] = ()) -> Pack:
        """Check a repository's files, and add their entries to the pack `name` or to the one that they extend."""
        if sum(map(len, files.values())) > MAX_CHARACTERS:
            raise PackError([f"the files hold more than {MAX_CHARACTERS:,} characters"])
        parsed = parse_files(files)
        pack = self.pack(base_of(parsed) or name)
        if parsed:
            pack = pack.extended(map(defused, parsed.values()))
            if problems := find_problems(parsed, pack):
                raise PackError(problems)
        return pack.without(disabled) if disabled else pack

    def for_repository(self, repo_name: str) -> str | None:
        """Return the name of the pack that a repository of this name uses by default, if there is one."""
        name = repo_name.rpartition("/")[2].lower()
        return next((pack for pack, head in self._heads.items() if name in head.repositories), None)

    def recognise(self, text: str) -> str:
        """Return the name of the pack that has most of its `recognised_by` words in the text."""
        text = text.lower()
        counts = {name: sum(word.lower() in text for word in head.recognised_by) for name, head in self._heads.items()}
        best = max(counts, key=counts.__getitem__)
        return best if counts[best] else BASE

    @cached_property
    def _heads(self) -> dict[str, PackFile]:
        return {name: parse_file(HEAD, self._texts[name][HEAD]) for name in self.names}


def parse_files(files: Files) -> dict[str, PackFile]:
    """Read the YAML files among these, and raise one PackError with the problems of them all."""
    parsed, problems = {}, []
    for path in sorted(path for path in files if path.lower().endswith((".yaml", ".yml"))):
        try:
            parsed[path] = parse_file(path, files[path])
        except PackError as error:
            problems += error.problems
    if problems:
        raise PackError(problems)
    return parsed


def base_of(files: Mapping[str, PackFile]) -> str | None:
    """Return the pack that the files extend. Files that only give a name of their own extend the base pack."""
    extends = next((file.extends for file in files.values() if file.extends), None)
    return extends or (BASE if any(file.name for file in files.values()) else None)
