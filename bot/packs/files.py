"""From the text of one pack file to its entries, with errors that name the file, entry and field."""

from collections.abc import Iterable
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.packs.schema import PackFile

MAX_DEPTH = 20


class PackError(Exception):
    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(problems)
        super().__init__("; ".join(self.problems))


class _Loader(yaml.CSafeLoader):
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
    """Load YAML that someone else wrote. A few lines of aliases or of nesting could exhaust the host."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > MAX_DEPTH:
            problem = f"nested more than {MAX_DEPTH} levels deep" if depth > MAX_DEPTH else "aliases are not allowed"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
    try:
        return yaml.load(text, _Loader)
    except ValueError as error:  # an impossible date, or a number of thousands of digits
        raise yaml.YAMLError(str(error)) from None


def parse_file(path: str, text: str) -> PackFile:
    """Read one pack file. Raises PackError with every problem that it has."""
    try:
        content = load_yaml(text)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise PackError([f"{path}: {line}{error.problem}"]) from None
    except yaml.YAMLError as error:
        raise PackError([f"{path}: {str(error).splitlines()[0]}"]) from None
    if isinstance(content, dict) and content.keys() & {"id", "title", "cause", "fix"}:
        content = [content]
    if isinstance(content, list):
        content = {"fixes": content}
    try:
        return PackFile.model_validate({} if content is None else content)
    except ValidationError as error:
        raise PackError(f"{path}: {_describe(detail, content)}" for detail in error.errors()) from None


def _describe(detail: ErrorDetails, content: Any) -> str:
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
