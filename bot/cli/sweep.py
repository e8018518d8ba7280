"""`triage-bot sweep`: one sweep now, with a reason for each issue."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import islice
from typing import TypeVar

import click
from rich.console import Console
from rich.progress import track

from bot.cli import BadInput
from bot.cli.access import ROLES_HIDDEN, open_for_reading, plain_errors, repository_name, valid
from bot.github.errors import Gone, Transient
from bot.github.tracker import Tracker
from bot.policy.lifecycle.waiting import Waiting, in_order
from bot.policy.status.summary import WAITING_SHOWN
from bot.reconcile.reconciler import Reconciler
from bot.reconcile.repository import Repository, RepositoryCache, Target
from bot.reconcile.result import describe
from bot.reconcile.state import LocalState
from bot.reconcile.sweep import OVER_BUDGET, Entry, SweepPlanner
from bot.resources import library, wording
from bot.service.config import Config

RETRY_SECONDS = 1

T = TypeVar("T")


@click.command()
@click.argument("name", metavar="OWNER/REPO")
@click.option("--dry-run", is_flag=True, help="Show what is due and write nothing. GITHUB_TOKEN is enough for this.")
def sweep(name: str, dry_run: bool) -> None:
    """Age, remind and close issues that wait on their reporters.

    Runs whether or not the repository has enabled scheduled sweeps.
    """
    name = repository_name(name)
    with plain_errors():
        if dry_run:
            _summarise(*_plan(open_for_reading(name)), "Dry run: nothing was written.")
            return
        reconciler, target = _as_app(name)
        repository = valid(reconciler.repository(target))
        entries, waiting = _plan(repository)
        if repository.dry_run:
            _summarise(entries, waiting, "The repository's settings say dry_run: nothing was written.")
        else:
            _summarise(entries, waiting, f"{_write(reconciler, target, entries)} changed.")


def _as_app(name: str) -> tuple[Reconciler, Target]:
    config = Config.load()
    app = config.app()
    if app is None:
        raise BadInput("a sweep writes as the App: set GITHUB_APP_ID and GITHUB_PRIVATE_KEY, or use --dry-run")
    installation_id = app.installation_for(name)
    found = Tracker(app.client(installation_id), name).repository()
    if found.archived:
        raise Gone(f"{found.name} is archived, so nothing can be written to it")
    reconciler = Reconciler(
        app, RepositoryCache(app, library()), LocalState(config.pace_writes), wording(), lambda: datetime.now(UTC)
    )
    return reconciler, Target(installation_id, found.id, found.name)


def _plan(repository: Repository) -> tuple[list[Entry], list[Waiting]]:
    issues = list(_progress(repository.tracker.open_issues(), "Listing issues"))
    planner = SweepPlanner(repository, wording(), datetime.now(UTC))
    waiting = planner.waiting(issues)
    entries = list(_progress(planner.entries(issues), "Reading threads", len(issues)))
    for entry in entries:
        plan = f" -> {'; '.join(map(describe, entry.verdict.actions))}" if entry.verdict.actions else ""
        click.echo(f"{f'#{entry.issue.number}':>7}  {entry.verdict.reason}{plan}")
    if planner.roles.hidden:
        click.echo(ROLES_HIDDEN, err=True)
    return entries, waiting


def _write(reconciler: Reconciler, target: Target, entries: list[Entry]) -> int:
    changed = 0
    for number in _progress([entry.issue.number for entry in entries if entry.verdict.actions], "Writing"):
        try:
            if _sweep_issue(reconciler, target, number):
                changed += 1
            else:
                click.echo(f"#{number} is no longer due")
        except Gone as error:
            click.echo(f"#{number} was passed over: {error}")
    return changed


def _sweep_issue(reconciler: Reconciler, target: Target, number: int) -> bool:
    """Sweep one issue, retrying once after a transient error, and say whether it was changed."""
    try:
        return bool(reconciler.sweep_issue(target, number).actions)
    except Transient:
        time.sleep(RETRY_SECONDS)
    reconciler.sweep_issue(target, number)  # reads again, so it writes only what did not land
    return True


def _summarise(entries: list[Entry], waiting: list[Waiting], result: str) -> None:
    if waiting:
        click.echo("\nWaiting longest on the maintainers:")
    shown = list(islice(in_order(waiting), WAITING_SHOWN))
    for one in shown:
        note = " (incomplete report)" if one.missing and not shown[0].missing else ""  # which is why it comes later
        click.echo(f"{f'#{one.thread.issue.number}':>7}  since {one.since:%Y-%m-%d}{note}")
    due = sum(bool(entry.verdict.actions) for entry in entries)
    left = sum(entry.verdict is OVER_BUDGET for entry in entries)
    click.echo(f"\n{len(entries)} open, {due} due, {left} left for later, {len(waiting)} waiting on the maintainers.")
    click.echo(result)


def _progress(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    console = Console(stderr=True)
    return track(items, description, total, console=console, transient=True, disable=not console.is_terminal)
