"""Read one pack file into its entries, with errors that name the file, entry and field."""

import re
from collections.abc import Iterable
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.packs.schema import PackFile

MAX_DEPTH = 20

_NON_BREAKING = r"[\u00a0\u2007\u202f]"
# What an editor or a web page does to a file, and YAML's own messages do not explain.
_SLIPS = {
    r"^(?:```|~~~)": "a code fence is not YAML: delete the lines of backticks around the text",
    r"^[ -]*\t[ \t]*[^\s#]": "a tab is used for indentation: YAML allows only spaces",
    rf"^[ -]*(?:[\w-]+: *)?{_NON_BREAKING}": "a non-breaking space stands where YAML needs an ordinary space",
}


class PackError(Exception):
    """A pack cannot be used. `problems` lists every reason."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(problems)
        super().__init__("; ".join(self.problems))


class _Loader(yaml.CSafeLoader):
    """A safe loader that reports each fault with its line."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if node.tag == self.DEFAULT_SCALAR_TAG and isinstance(node.value, str):
            return node.value
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, AttributeError, TypeError, OverflowError):
            # PyYAML lets these through for such values as `!!bool maybe` and an impossible date.
            problem = f"this value is not a valid {node.tag.rpartition(':')[2]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from None

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """Refuse a repeated key, whose first value would otherwise be lost without a word."""
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            seen = set()
            for key, _ in node.value:
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return mapping


def load_yaml(text: str) -> Any:
    """Load YAML that someone else wrote, and raise a YAMLError for any fault in it.

    Aliases and deep nesting are refused, because a few lines of either could exhaust the host.
    """
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > MAX_DEPTH:
            problem = f"nested more than {MAX_DEPTH} levels deep" if depth > MAX_DEPTH else "aliases are not allowed"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
    return yaml.load(text, _Loader)


def parse_file(path: str, text: str) -> PackFile:
    """Read one pack file. Raises PackError with every problem that it has."""
    try:
        content = load_yaml(text)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        near = error.problem_mark.line if error.problem_mark else None
        raise PackError(_slips(path, text, near) or [f"{path}: {line}{error.problem}"]) from None
    except yaml.YAMLError as error:
        raise PackError([f"{path}: {str(error).splitlines()[0]}"]) from None
    if isinstance(content, dict) and content.keys() & {"id", "title", "cause", "fix"}:
        content = [content]
    if isinstance(content, list):
        content = {"fixes": content}
    try:
        return PackFile.model_validate({} if content is None else content)
    except ValidationError as error:
        problems = [f"{path}: {_describe(detail, content)}" for detail in error.errors()]
        slips = _slips(path, text)
        # Such a space has become part of a field's name, and the other problems only follow from that.
        if slips and any(re.search(_NON_BREAKING, problem) for problem in problems):
            raise PackError(slips) from None
        raise PackError([*slips, *problems]) from None


def _slips(path: str, text: str, near: int | None = None) -> list[str]:
    """Name the first code fence, tab and non-breaking space that may have broken the file.

    Inside a block of text they are harmless. So if YAML stopped at a line, only the lines `near` it are read.
    """
    lines = list(enumerate(text.split("\n"), 1))
    lines = lines if near is None else lines[max(0, near - 2) : near + 2]
    problems = []
    for pattern, problem in _SLIPS.items():
        if number := next((number for number, line in lines if re.match(pattern, line)), None):
            problems.append(f"{path}: line {number}: {problem}")
    return problems


def _describe(detail: ErrorDetails, content: Any) -> str:
    """Word one validation error as the entry's id, the field and what is wrong with it."""
    location = list(detail["loc"])
    entry = []
    match location:
        case [("fixes" | "rules") as section, int(index), *location]:
            written = content[section][index]
            name = written.get("id") if isinstance(written, dict) else None
            entry = [name if isinstance(name, str) else f"entry {index + 1}"]
    field = ".".join(str(part) for part in location if part not in ("sign", "name of a symptom"))
    message = {
        "extra_forbidden": "unknown field",
        "missing": "this field is required",
        "model_type": "should be a mapping of fields",
    }.get(detail["type"], detail["msg"].removeprefix("Value error, "))
    return ": ".join(filter(None, [*entry, field, message]))
