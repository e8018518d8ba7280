"""Reads the files that configure the bot from a repository's default branch."""

import base64
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from urllib.parse import quote

from bot.github.client import Client, Json
from bot.github.errors import NotFound
from bot.policy.config.repository import KNOWLEDGE_FOLDER, SETTINGS_PATHS

KNOWLEDGE = KNOWLEDGE_FOLDER.rstrip("/")
TEMPLATES = ".github/ISSUE_TEMPLATE"
LEGACY_TEMPLATE = "issue_template.md"
LEGACY_TEMPLATE_FOLDERS = (".github", "", "docs")
OWNERS_PATHS = ("OWNERS", "OWNERS_ALIASES")
# Each file or folder costs a request after every push that changes one.
MAX_ENTRIES = 100
_YAML = (".yml", ".yaml")


@dataclass
class Files:
    texts: dict[str, str] = field(default_factory=dict)  # by path
    problems: list[str] = field(default_factory=list)  # settings or knowledge that are there but cannot be read


class _TooLarge(Exception):
    pass


def read_files(client: Client, repository: str) -> Files:
    """Read the settings, the repository's own pack, its issue templates and its OWNERS files."""
    contents = _Contents(client, repository)
    files = Files(_templates(client, repository) | contents.readable(OWNERS_PATHS))
    entries = list(islice(contents.walk(KNOWLEDGE), MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        files.problems.append(f"{KNOWLEDGE}: holds more than {MAX_ENTRIES} files and folders")
        entries = []
    for path in [*SETTINGS_PATHS, *_paths(entries, _YAML)]:
        try:
            if (text := contents.text(path)) is not None:
                files.texts[path] = text
        except _TooLarge:
            files.problems.append(f"{path}: is larger than 1 MB")
    return files


def has_room_for_knowledge(client: Client, repository: str) -> bool:
    """Say whether the knowledge folder can take another file. One too many would pause the bot."""
    return len(list(islice(_Contents(client, repository).walk(KNOWLEDGE), MAX_ENTRIES))) < MAX_ENTRIES


def configures_the_bot(path: str) -> bool:
    """Say whether a change to this file can change what `read_files` returns."""
    is_template = path.startswith(TEMPLATES) or path.rpartition("/")[2].lower() == LEGACY_TEMPLATE
    return is_template or path.startswith(KNOWLEDGE) or path in (*SETTINGS_PATHS, *OWNERS_PATHS)


def retired_template(client: Client, repository: str) -> str | None:
    """Return the path of the repository's issue template, if it is the single file that GitHub no longer shows."""
    return next((path for path in _templates(client, repository) if not path.startswith(f"{TEMPLATES}/")), None)


def _templates(client: Client, repository: str) -> dict[str, str]:
    """Read the templates in the repository's folder or, if it has no such folder, in its owner's `.github` repository.

    The older single file comes last. GitHub no longer shows it, but earlier reports were written from it.
    """
    owner = repository.partition("/")[0]
    places = []
    for name in dict.fromkeys((repository, f"{owner}/.github")):
        places.append(contents := _Contents(client, name))
        folder = contents.listing(TEMPLATES)
        if paths := [path for path in _paths(folder, (".md", *_YAML)) if path != f"{TEMPLATES}/config.yml"]:
            return contents.readable(paths[:MAX_ENTRIES])
        if folder:
            break
    for contents in places:
        if paths := _legacy_template(contents):
            return contents.readable(paths)
    return {}


def _legacy_template(contents: "_Contents") -> list[str]:
    for folder in LEGACY_TEMPLATE_FOLDERS:
        named = [entry for entry in contents.listing(folder) if entry["name"].lower() == LEGACY_TEMPLATE]
        if named:
            return [named[0]["path"]]
    return []


def _paths(entries: list[Json], endings: tuple[str, ...]) -> list[str]:
    return [entry["path"] for entry in entries if entry["type"] != "dir" and entry["name"].lower().endswith(endings)]


class _Contents:
    """Reads one repository through the contents API. A missing path gives None or an empty list."""

    def __init__(self, client: Client, repository: str) -> None:
        self._client = client
        self._repository = repository

    def get(self, path: str) -> Any:
        try:
            return self._client.get(f"/repos/{self._repository}/contents/{quote(path)}")
        except NotFound:
            return None

    def listing(self, folder: str) -> list[Json]:
        found = self.get(folder)
        return found if isinstance(found, list) else []

    def walk(self, folder: str) -> Iterator[Json]:
        for entry in self.listing(folder):
            yield entry
            if entry["type"] == "dir":
                yield from self.walk(entry["path"])

    def text(self, path: str) -> str | None:
        found = self.get(path)
        if not isinstance(found, dict) or "content" not in found:  # absent, a folder or a submodule
            return None
        if found.get("encoding") == "none":
            raise _TooLarge
        return base64.b64decode(found["content"]).decode("utf-8-sig", "replace")

    def readable(self, paths: Iterable[str]) -> dict[str, str]:
        """Read these files, skipping any that is too large. They are not the bot's own, so it reports no problem."""
        texts = {}
        for path in paths:
            with suppress(_TooLarge):
                if (text := self.text(path)) is not None:
                    texts[path] = text
        return texts
