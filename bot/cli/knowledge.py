"""The `triage-bot knowledge` commands validate packs, look up their entries, and draft new ones."""

import json
from collections.abc import Mapping
from pathlib import Path

import click

from bot import resources
from bot.cli import BadInput
from bot.cli.knowledge_entries import list_entries, show
from bot.cli.packs import pack_beneath
from bot.cli.schemas import json_schema
from bot.diagnosis.crossing import contradictions
from bot.diagnosis.examples import example_faults
from bot.packs.files import PackError
from bot.packs.library import HEAD, base_of, parse_files
from bot.packs.validation import replaced_names

OWN_KNOWLEDGE = Path(".github/triage")


@click.group(commands=[list_entries, show])
def knowledge() -> None:
    """Work with knowledge packs."""


@knowledge.command()
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--pack", "base", metavar="NAME", help="The pack that DIR adds to, unless its files name one.")
def check(folder: Path | None, base: str | None) -> None:
    """Validate packs and run their examples.

    DIR is a pack, a folder of packs, or a repository's checkout or its .github/triage.
    Default: ./.github/triage if it exists, else the packs that ship with the bot.
    """
    folder = folder or (OWN_KNOWLEDGE if OWN_KNOWLEDGE.is_dir() else resources.ROOT / "knowledge")
    if (folder / OWN_KNOWLEDGE).is_dir():
        folder /= OWN_KNOWLEDGE
    folders = [] if (folder / HEAD).is_file() else sorted(head.parent for head in folder.glob(f"*/{HEAD}"))
    problems = [problem for one in folders or [folder] for problem in _check(one, base or pack_beneath(one))]
    for problem in problems:
        click.echo(problem, err=True)
    if problems:
        raise click.exceptions.Exit(1)


@knowledge.command()
@click.argument("repository", metavar="OWNER/REPO")
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to. No file that is there already is changed.",
)
@click.option("--from", "export", metavar="FILE", help="Read a `gh issue list --json` export with comments (or -).")
@click.option("--pack", "extends", metavar="NAME", help="The shipped pack to extend. Default: the repository's own.")
def draft(repository: str, out: Path, export: str | None, extends: str | None) -> None:
    """Draft a pack from the answers in past issues. Writes nothing to GitHub.

    Reads with GITHUB_TOKEN, else as the App, else as nobody. After a rate limit or Ctrl-C, run it again to go on.
    """
    from bot.cli.knowledge_draft import run  # PyGithub is slow to import.

    run(repository, out, export, extends)


@knowledge.command()
@click.argument("name", type=click.Choice(["pack", "settings"]))
def schema(name: str) -> None:
    """Print the JSON Schema of a pack file, or of .github/triage.yml."""
    click.echo(json.dumps(json_schema(name), indent=2))


def _check(folder: Path, base: str) -> list[str]:
    """Check one pack, print its summary and warnings, and return its problems."""
    files: Mapping[str, str] = resources.PackFolder(folder)
    if not files:
        raise BadInput(f"{folder} holds no .yaml files")
    try:
        pack = resources.library().customised(base, files)
    except PackError as error:
        return [f"{folder}/{problem}" if problem.partition(":")[0] in files else problem for problem in error.problems]
    parsed = parse_files(files)
    faults = list(example_faults(parsed, pack))
    for warning in (
        *replaced_names(parsed, resources.library().pack(base_of(parsed) or base)),
        *(fault.text for fault in faults if fault.is_warning),
        *contradictions(parsed, pack),
    ):
        click.echo(f"warning: {folder}/{warning}", err=True)
    problems = [f"{folder}/{fault.text}" for fault in faults if not fault.is_warning]
    fixes, rules = (sum(len(getattr(file, kind)) for file in parsed.values()) for kind in ("fixes", "rules"))
    verdict = f"{len(problems)} examples fail" if problems else "all examples pass"
    click.echo(f"{folder.name} (pack {pack.name}): {fixes} fixes, {rules} rules, {verdict}")
    return problems
