"""`triage-bot knowledge list` and `show` look up the fixes and rules of the packs."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click

from bot import resources
from bot.cli import BadInput
from bot.cli.packs import open_pack
from bot.packs.library import BASE
from bot.packs.pack import Pack
from bot.packs.schema import Fix, Rule
from bot.packs.writing import as_yaml
from bot.policy.config.repository import KNOWLEDGE_FOLDER
from bot.policy.config.spelling import nearest

pack_option = click.option(
    "--pack",
    "pack_name",
    metavar="NAME|DIR",
    help="The pack to look in. Default: ./.github/triage if it exists, else every shipped pack.",
)


class Listed(NamedTuple):
    """One fix or rule, with the pack in which it was found."""

    pack: Pack
    entry: Fix | Rule

    @property
    def kind(self) -> str:
        return "fix" if isinstance(self.entry, Fix) else "rule"

    @property
    def title(self) -> str:
        return " ".join((self.entry.title if isinstance(self.entry, Fix) else self.entry.message).split())

    def fields(self) -> dict[str, Any]:
        """Return the entry as its file has it."""
        return self.entry.model_dump(exclude_defaults=True)

    def has(self, words: list[str]) -> bool:
        """Say whether each word is somewhere in the entry or its shared symptoms, leaving its examples aside."""
        signs = self.pack.signs(self.entry.symptoms if isinstance(self.entry, Fix) else self.entry.explains)
        parts = [self.fields() | {"examples": None}, *(sign.model_dump() for sign in signs)]
        text = " ".join(_strings(parts)).casefold()
        return all(word in text for word in words)


@click.command("list")
@click.argument("words", nargs=-1)
@pack_option
@click.option("--json", "as_json", is_flag=True, help="Print each entry's id, kind, pack and title as JSON.")
def list_entries(words: tuple[str, ...], pack_name: str | None, as_json: bool) -> None:
    """List fixes and rules, or those that have all the WORDS."""
    wanted = " ".join(words).casefold().split()
    found = [listed for listed in _entries(pack_name) if listed.has(wanted)]
    # Those whose id or title has the words come first.
    found.sort(key=lambda listed: -sum(word in f"{listed.entry.id} {listed.title}".casefold() for word in wanted))
    if as_json:
        rows = [{"id": one.entry.id, "kind": one.kind, "pack": one.pack.name, "title": one.title} for one in found]
        click.echo(json.dumps(rows, indent=2))
    elif found:
        id_width, pack_width = max(len(one.entry.id) for one in found), max(len(one.pack.name) for one in found)
        for one in found:
            click.echo(f"{one.entry.id:{id_width}}  {one.kind:4}  {one.pack.name:{pack_width}}  {one.title}")
    else:
        click.echo("No fix or rule has all of those words.", err=True)


@click.command()
@click.argument("id")
@pack_option
def show(id: str, pack_name: str | None) -> None:
    """Print one fix or rule as YAML, which you can save and edit as your own."""
    entries, id = _entries(pack_name), id.strip(" `").lower()
    found = [listed for listed in entries if listed.entry.id == id]
    if not found:
        near = nearest(id, {listed.entry.id for listed in entries})
        advice = f"Did you mean {', '.join(near)}?" if near else "Search with `triage-bot knowledge list WORDS`."
        raise BadInput(f"there is no fix or rule {id!r}. {advice}")
    documents = (
        f"# A {one.kind} of the pack {one.pack.name}\n"
        + as_yaml(one.fields() if one.kind == "fix" else {"rules": [one.fields()]})
        for one in found
    )
    click.echo("---\n".join(documents), nl=False)


def _entries(pack_name: str | None) -> list[Listed]:
    """Return a pack's entries, with those that it inherits. Across the shipped packs, each is listed only once."""
    if pack_name or Path(KNOWLEDGE_FOLDER).is_dir():
        return _entries_of(open_pack(pack_name or KNOWLEDGE_FOLDER))
    library = resources.library()
    inherited = _entries_of(library.pack(BASE))
    seen = {id(listed.entry) for listed in inherited}
    others = (listed for name in library.names for listed in _entries_of(library.pack(name)))
    return [*inherited, *(listed for listed in others if id(listed.entry) not in seen)]


def _entries_of(pack: Pack) -> list[Listed]:
    return [Listed(pack, entries[id]) for entries in (pack.fixes, pack.rules) for id in sorted(entries)]


def _strings(value: Any) -> Iterator[str]:
    """Yield every string among nested lists and the values of mappings."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
