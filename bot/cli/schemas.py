"""JSON Schemas of the files that maintainers write, for their editors."""

from typing import Any

from pydantic import TypeAdapter

from bot.packs.schema import Fix, PackFile
from bot.policy.config.settings import Settings

_TYPES: dict[str, tuple[str, Any]] = {
    "pack": ("A file of a triage-bot knowledge pack", Fix | list[Fix] | PackFile),
    "settings": ("triage-bot's .github/triage.yml", Settings),
}


def json_schema(name: str) -> dict[str, Any]:
    """Return the JSON Schema of a `pack` file or of the `settings`."""
    title, content = _TYPES[name]
    schema = TypeAdapter(content).json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": title}
