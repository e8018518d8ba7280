"""`triage-bot replay`: what the bot would have said on past issues."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from bot.cli import BadInput
from bot.cli.access import open_for_reading, plain_errors, repository_name
from bot.cli.files import read_text
from bot.cli.packs import open_pack
from bot.github.errors import GitHubError
from bot.policy.config.repository import configure
from bot.policy.snapshot import Issue
from bot.replay.as_json import as_json
from bot.replay.as_page import as_page
from bot.replay.as_text import as_text
from bot.replay.export import InvalidExport, command_for, read_export
from bot.replay.listing import past_issues, triagers
from bot.replay.replayer import Replayer
from bot.replay.results import Results, counted
from bot.resources import ROOT, library, wording

GH_DEFAULT_LIMIT = 30
# Without a terminal for a progress bar, a line is printed after this many issues.
ISSUES_PER_LINE = 250
INTERRUPTED = "interrupted"


@dataclass(frozen=True)
class PastIssues:
    """The issues to replay, with their replayer and any notes on how they were read."""

    replayer: Replayer
    issues: Iterable[Issue]
    count: int | None = None  # GitHub tells only how many issues and pull requests there are together
    notes: list[str] = field(default_factory=list)


@click.command()
@click.argument("repository", metavar="OWNER/REPO")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Only the newest N issues. Default: all.")
@click.option("--html", type=click.Path(dir_okay=False, writable=True, path_type=Path), help="Write a page to FILE.")
@click.option("--json", "json", is_flag=True, help="Print every issue's facts and comment as JSON.")
@click.option("--from", "export", metavar="FILE", help="Read a `gh issue list --json` export (or -), not GitHub.")
@click.option("--pack", "pack_name", metavar="NAME|DIR", help="The pack to use. Default: the repository's own.")
def replay(
    repository: str, limit: int | None, html: Path | None, json: bool, export: str | None, pack_name: str | None
) -> None:
    """Show what the bot would have said on past issues. Writes nothing to GitHub.

    Reads with GITHUB_TOKEN, else as the App, else as nobody.
    """
    name, console = repository_name(repository), Console(stderr=True)
    pack = open_pack(pack_name) if pack_name else None
    if html:
        _check_destination(html, export)
    with plain_errors():
        past = _from_export(name, export) if export else _from_github(name, console)
        if pack:
            past = replace(past, replayer=replace(past.replayer, config=past.replayer.config.with_pack(pack)))
        results = _replay_all(past, limit, console)
    try:
        if html:
            _write(html, results)
    finally:
        click.echo(as_json(results, wording()) if json else as_text(results))
    if results.stopped == INTERRUPTED:
        raise click.Abort
    if results.stopped:
        raise click.ClickException(f"stopped after {counted(len(results.issues), 'issue')}: {results.stopped}")


def _check_destination(html: Path, export: str | None) -> None:
    """Refuse an unusable `--html` path at the start, rather than after minutes of reading."""
    if not (html.exists() or (html.parent.is_dir() and os.access(html.parent, os.W_OK))):
        raise BadInput(f"cannot write {html}: {html.parent} is not a folder that you can write to")
    if export and html.resolve() == Path(export).resolve():
        raise BadInput(f"{html} is the export: give --html another file")


def _from_github(name: str, console: Console) -> PastIssues:
    repository = open_for_reading(name)
    people = triagers(repository.tracker)
    past = PastIssues(
        Replayer(repository.config, wording(), people or ()), past_issues(repository.tracker, console.out)
    )
    if people is None:
        past.notes.append("These credentials may not see roles, so only those in OWNERS count as maintainers.")
    return past


def _from_export(name: str, path: str) -> PastIssues:
    try:
        export = read_export(read_text(path))
    except InvalidExport as error:
        raise BadInput(f"{'the input' if path == '-' else path} {error}. Export with: {command_for(name)}") from None
    notes = ["Read from an export, so without the repository's templates, settings and list of maintainers."]
    if not export.has_authors:
        notes.append("The export lacks the field author, so issues that bots opened are answered too.")
    if len(export.issues) == GH_DEFAULT_LIMIT:
        notes.append(f"gh stops at {GH_DEFAULT_LIMIT} issues unless told otherwise. For all: {command_for(name)}")
    return PastIssues(Replayer(configure(name, {}, library()), wording()), export.issues, len(export.issues), notes)


def _replay_all(past: PastIssues, limit: int | None, console: Console) -> Results:
    """Replay the issues and show progress. If GitHub or the user ends the run early, the results so far are kept."""
    results = Results(past.replayer.config.name, notes=list(past.notes))
    columns = TextColumn("Replaying"), BarColumn(), TextColumn("{task.completed:,} issues"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=min(filter(None, (past.count, limit)), default=None))
        try:
            for count, issue in enumerate(islice(past.issues, limit), 1):
                _add(results, past.replayer, issue)
                progress.advance(task)
                if count % ISSUES_PER_LINE == 0 and not console.is_terminal:
                    console.out(f"{count:,} issues so far, back to #{issue.number}")
        except (GitHubError, KeyboardInterrupt) as error:
            if not results.issues:
                raise
            results.stopped = str(error) or INTERRUPTED
    click.echo(f"Replayed {counted(len(results.issues), 'issue')}.", err=True)
    return results


def _add(results: Results, replayer: Replayer, issue: Issue) -> None:
    try:
        results.issues.append(replayer.replay(issue))
    except Exception as error:  # one odd report must not cost the thousands around it; the message may quote it
        results.notes.append(f"#{issue.number} is left out: the bot failed on it with {type(error).__name__}.")


def _write(html: Path, results: Results) -> None:
    try:
        html.write_text(as_page(results, ROOT / "templates" / "pages"), encoding="utf-8", errors="replace")
    except OSError as error:
        raise BadInput(f"cannot write {html}: {error.strerror}") from None
    click.echo(f"Wrote {html}.", err=True)
