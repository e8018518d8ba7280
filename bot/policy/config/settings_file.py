"""Reading the text of `.github/triage.yml` into settings, with errors that name the line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.packs.files import load_yaml
from bot.packs.library import Library
from bot.policy.config.settings import SETTINGS_PATH, Settings
from bot.policy.config.spelling import did_you_mean

MAX_CHARACTERS = 20_000

# Text copied from a web page or a chat often has these characters in place of the plain ones.
_PLAIN = str.maketrans({"\xa0": " ", "“": '"', "”": '"', "‘": "'", "’": "'"})
_EXPECTED = {
    "bool_type": "should be true or false, without quotes",
    "int_type": "should be a whole number, without quotes or a unit",
    "string_type": "should be text; put it in quotes",
    "list_type": "should be a list",
    "model_type": "should hold lines of the form key: value",
}

Location = Sequence[int | str]


class InvalidConfiguration(Exception):
    """Raised with all the problems found in a repository's settings or knowledge files."""

    def __init__(self, problems: Iterable[str], *, dry_run: bool = False) -> None:
        self.problems = list(problems)
        self.dry_run = dry_run  # the settings themselves are valid, and ask for a dry run
        super().__init__("; ".join(self.problems))


class SettingsFile:
    """A parsed settings file that can name the line of each problem. Invalid text raises InvalidConfiguration."""

    def __init__(self, text: str, path: str = SETTINGS_PATH) -> None:
        self._path = path
        if len(text) > MAX_CHARACTERS:
            raise InvalidConfiguration([f"{path}: longer than {MAX_CHARACTERS:,} characters"])
        self._text = text.translate(_PLAIN)
        content = self._load()
        try:
            self.settings = Settings.model_validate({} if content is None else content)
        except ValidationError as error:
            errors = sorted(error.errors(), key=lambda each: self._line(each["loc"]))
            raise InvalidConfiguration(self._at(each["loc"], _explain(each)) for each in errors) from None

    def unknown_pack(self, library: Library) -> Iterator[str]:
        """Yield a problem if `pack` names no pack of the library."""
        name, names = self.settings.pack, ("auto", *library.names)
        if name not in names:
            yield self._at(["pack"], f"should be one of {', '.join(names)}")

    def unknown_fixes(self, known: set[str]) -> Iterator[str]:
        """Yield a problem for each id in `disabled_fixes` or `pinned_fixes` that is not known."""
        for key in ("disabled_fixes", "pinned_fixes"):
            for index, id in enumerate(getattr(self.settings, key)):
                if id not in known:
                    yield self._at([key, index], f"there is no {id}{did_you_mean(id, known)}")

    def _load(self) -> Any:
        try:
            return load_yaml(self._text)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            tabbed = "".join(self._text.splitlines()[line : line + 1]).lstrip(" ").startswith("\t")
            problem = "indent with spaces, not tabs" if tabbed else error.problem
            # An unclosed quote or bracket is noticed only later, where there may be nothing to mend.
            start = error.context_mark.line if error.context_mark else line
            context = f" ({error.context} from line {start + 1})" if start != line and not tabbed else ""
            raise InvalidConfiguration([f"{self._path}: line {line + 1}: {problem}{context}"]) from None
        except yaml.YAMLError as error:
            raise InvalidConfiguration([f"{self._path}: {str(error).splitlines()[0]}"]) from None

    def _at(self, location: Location, message: str) -> str:
        key = ".".join(part for part in location if isinstance(part, str))
        return ": ".join(filter(None, [self._path, f"line {self._line(location)}", key, message]))

    @cached_property
    def _root(self) -> yaml.Node | None:
        return yaml.compose(self._text, yaml.CSafeLoader)

    def _line(self, location: Location) -> int:
        node = found = self._root
        for part in location:
            if isinstance(node, yaml.MappingNode):
                found, node = next((pair for pair in node.value if pair[0].value == str(part)), (found, None))
            elif isinstance(node, yaml.SequenceNode):
                found = node = node.value[int(part)]
        return found.start_mark.line + 1 if found else 1


def _explain(error: ErrorDetails) -> str:
    if error["type"] != "extra_forbidden":
        return _EXPECTED.get(error["type"]) or error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    *section, key = map(str, error["loc"])
    keys = _keys()
    if homes := [".".join(home) for home, names in keys.items() if key in names]:
        return f"belongs under {homes[0]}, indented" if homes[0] else "belongs at the top level, not indented"
    return "unknown key" + did_you_mean(key, keys[tuple(section)])


def _keys() -> dict[tuple[str, ...], list[str]]:
    defaults = Settings().model_dump()
    return {(): list(defaults)} | {(key,): list(value) for key, value in defaults.items() if isinstance(value, dict)}
