"""`triage-bot check`: triage one report and print the comment."""

import json
import re
import sys
from pathlib import Path

import click

from bot import resources
from bot.cli import BadInput
from bot.cli.packs import open_pack
from bot.diagnosis.diagnose import diagnose
from bot.policy.source import SourceReader, Sources, no_sources
from bot.policy.triage.answer import compose
from bot.policy.triage.summary import summarise
from bot.report.reader import MAX_BYTES, read_report
from bot.report.templates.parse import parse_templates


@click.command()
@click.argument("source")
@click.option("--title", help="The issue's title.")
@click.option("--pack", "pack_name", metavar="NAME|DIR", help="The pack to use. Default: recognised from the text.")
@click.option("--template", metavar="FILE", help="The issue template or form to check the report against.")
@click.option("--source", "clone", metavar="CLONE", help="A git clone of the installer, to find the failing task in.")
@click.option("--json", "as_json", is_flag=True, help="Print the facts, fixes and comment as JSON.")
def check(
    source: str, title: str | None, pack_name: str | None, template: str | None, clone: str | None, as_json: bool
) -> None:
    """Triage one report and print the comment. Writes nothing to GitHub.

    SOURCE is a file, - for standard input, or an issue's URL.
    """
    templates = parse_templates({Path(template).name: _read(template)}) if template else None
    if templates == ():
        raise BadInput(f"{template} is neither a Markdown issue template nor a YAML issue form")
    wording = resources.wording(short_lived=True)
    reader = SourceReader(_sources(clone), wording, issue_url=source)
    if source.startswith(("https://", "http://")):
        from bot.cli.access import examine_issue  # PyGithub is slow to import

        diagnosis = examine_issue(source, open_pack(pack_name) if pack_name else None, templates, title)
    else:
        body = _read(source)
        pack = open_pack(pack_name or resources.library().recognise(f"{title or ''}\n{body}"))
        diagnosis = diagnose(read_report(title or "", body, pack.vocabulary, templates=templates or ()), pack)
    diagnosis = reader.annotate(diagnosis)
    if as_json:
        click.echo(json.dumps(summarise(diagnosis, wording), indent=2, default=str))
    elif comment := compose(diagnosis, wording):
        _print(comment)
    else:
        click.echo("The bot would stay silent: nothing is missing, and it knows no fix. See --json for what it read.")


def _sources(clone: str | None) -> Sources:
    if clone is None:
        return no_sources
    from bot.cli.clone import Clone  # most runs need neither tarfile nor subprocess

    return Clone(clone).checkout


def _read(source: str) -> str:
    try:
        with click.open_file(source, "rb") as file:
            content: bytes = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {source}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise BadInput(f"{source} is larger than the limit of 10 MB")
    text = content.decode(json.detect_encoding(content), errors="replace")
    if "\0" in text[:512]:
        raise BadInput(f"{source} is a binary file, not text")
    return text


def _print(comment: str) -> None:
    """A terminal gets the comment as GitHub would show it; a pipe gets its Markdown."""
    if not sys.stdout.isatty():
        click.echo(comment)
        return
    from rich.console import Console
    from rich.markdown import Markdown

    comment = re.sub(r"^<details><summary>(.*)</summary>$", r"**\1**", comment, flags=re.MULTILINE)
    comment = re.sub(r"^(?:</details>|> \[!\w+\]|<sub>)|</sub>$", "", comment, flags=re.MULTILINE)
    Console().print(Markdown(comment))
