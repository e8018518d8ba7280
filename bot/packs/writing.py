"""Write the content of a pack file as YAML."""

from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """This lays a file out as a person would: lists indented, and several lines as a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def ignore_aliases(self, data: Any) -> bool:
        return True  # a pack file may hold none


def as_yaml(content: Any) -> str:
    """Return the text of a pack file with this content, keeping the order of its keys."""
    return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=float("inf"))
