"""`triage-bot check`: triage one report and print the comment."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import click

from bot import resources
from bot.cli import BadInput
from bot.cli.files import read_text
from bot.cli.packs import open_pack
from bot.cli.terminal import print_markdown
from bot.policy.config.repository import unconfigured
from bot.policy.context import Context
from bot.policy.preview import OfflineLookups, preview, preview_context
from bot.policy.snapshot import Issue, Snapshot, User
from bot.policy.source import Sources, no_sources
from bot.policy.triage.summary import summarise
from bot.report.reader import MAX_BYTES
from bot.report.templates.parse import Template, parse_templates


@click.command()
@click.argument("source")
@click.option("--title", help="The issue's title.")
@click.option("--pack", "pack_name", metavar="NAME|DIR", help="The pack to use. Default: recognised from the text.")
@click.option("--template", metavar="FILE", help="The issue template or form to check the report against.")
@click.option(
    "--source",
    "clone",
    metavar="CLONE",
    help="A git clone of the installer, to find the failing task and explain an undefined variable, a missing key "
    "or a failed assertion.",
)
@click.option("--retriage", is_flag=True, help="Answer as after /retriage, even where the bot would hold back.")
@click.option("--explain", is_flag=True, help="Also say why, and which causes were ruled out, as /bot why does.")
@click.option("--json", "as_json", is_flag=True, help="Print the facts, fixes and comment as JSON.")
def check(
    source: str,
    title: str | None,
    pack_name: str | None,
    template: str | None,
    clone: str | None,
    retriage: bool,
    explain: bool,
    as_json: bool,
) -> None:
    """Triage one report and print the comment. Writes nothing to GitHub.

    SOURCE is a file, - for standard input, or an issue's URL.
    """
    templates, sources, wording = _templates(template), _sources(clone), resources.wording()
    opener = _open_url if source.startswith(("https://", "http://")) else _open_file
    with opener(source, title, pack_name) as (snapshot, context):
        config = replace(context.config, templates=templates) if templates else context.config
        context = replace(context, config=config, sources=sources)
        answer = preview(snapshot, context, retriage=retriage, explained=explain)
    if as_json:
        click.echo(json.dumps(summarise(answer, wording), indent=2, default=str))
    elif answer.comment or answer.explanation:
        print_markdown("\n\n---\n\n".join(filter(None, (answer.comment, answer.explanation))))
    elif answer.held_back:
        reason = wording.render("held-back", reason=answer.held_back)
        click.echo(f"The bot would stay silent: {reason} Add --retriage to see what it would say if asked.")
    else:
        click.echo("The bot would stay silent: nothing is missing, and it knows no fix. Add --explain to see why.")


@contextmanager
def _open_file(path: str, title: str | None, pack_name: str | None) -> Iterator[tuple[Snapshot, Context]]:
    """Present a file as an issue that was just opened on a repository with the default settings."""
    issue = Issue(0, 0, title or "", _read(path), User("reporter"), datetime.now(UTC))
    library = resources.library()
    config = unconfigured(library, open_pack(pack_name or library.recognise(f"{issue.title}\n{issue.body}")))
    yield Snapshot(issue), preview_context(issue, config, resources.wording(), OfflineLookups())


@contextmanager
def _open_url(url: str, title: str | None, pack_name: str | None) -> Iterator[tuple[Snapshot, Context]]:
    """Fetch an issue. Planning may ask GitHub for more, so its errors are explained until the block ends."""
    from bot.cli.access import fetch_issue, plain_errors  # PyGithub is slow to import.
    from bot.reconcile.attachments import read_attachments
    from bot.reconcile.roles import RoleLookups, Roles

    pack = open_pack(pack_name) if pack_name else None
    with plain_errors():
        repository, snapshot = fetch_issue(url)
        snapshot = read_attachments(snapshot, repository, {})
        issue = snapshot.issue if title is None else replace(snapshot.issue, title=title)
        config = repository.config.with_pack(pack) if pack else repository.config
        lookups = RoleLookups(repository, issue.number, Roles(repository))
        yield (
            replace(snapshot, issue=issue),
            preview_context(issue, config, resources.wording(), lookups, me=repository.me),
        )


def _templates(path: str | None) -> tuple[Template, ...]:
    if path is None:
        return ()
    if templates := parse_templates({Path(path).name: _read(path)}):
        return templates
    raise BadInput(f"{path} is neither a Markdown issue template nor a YAML issue form")


def _sources(clone: str | None) -> Sources:
    if clone is None:
        return no_sources
    from bot.cli.clone import Clone  # most runs need neither tarfile nor subprocess

    return Clone(clone).checkout


def _read(source: str) -> str:
    text = read_text(source, max_megabytes=MAX_BYTES // 1024**2)
    if "\0" in text[:512]:
        raise BadInput(f"{source} is a binary file, not text")
    return text
