"""`triage-bot status`: what a repository's maintainers should look at next."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import click
from rich.console import Console
from rich.text import Text

from bot.cli.access import ROLES_HIDDEN, open_for_reading, plain_errors, repository_name
from bot.cli.terminal import print_markdown
from bot.policy.status import summary
from bot.reconcile.status import LISTED, CommentsByIssue, StatusReader, bots_with_markers
from bot.resources import wording

MAX_DAYS = 36500
SECONDS_PER_LINE = 5  # of progress, where it goes to a log


@click.command()
@click.argument("name", metavar="OWNER/REPO")
@click.option(
    "--days",
    type=click.IntRange(1, MAX_DAYS),
    metavar="N",
    help="Take failures, fixes and totals only from the issues opened in the last N days.",
)
@click.option("--bot", "login", metavar="LOGIN", help="The account that the bot comments as. Default: found out.")
@click.option("--json", "as_json", is_flag=True, help="Print the full lists as JSON.")
def status(name: str, days: int | None, login: str | None, as_json: bool) -> None:
    """Show who waits, what keeps failing, and which fixes work.

    Writes nothing to GitHub. GITHUB_TOKEN is enough.
    """
    name = repository_name(name)
    with plain_errors(), _progress() as tell:
        repository = open_for_reading(name)
        reader = StatusReader(repository, wording(), datetime.now(UTC), tell)
        issues = reader.issues()
        comments = reader.all_comments(issues)
        me = f"{login.removeprefix('@').removesuffix('[bot]')}[bot]" if login else repository.me
        me, note = _whom_to_trust(me, comments)
        tell(f"Reading {len(issues):,} reports")
        found = reader.status(issues, comments, me=me, days=days)
        text = json.dumps(summary.as_json(found), indent=2) if as_json else summary.as_markdown(found, wording())
    (click.echo if as_json else print_markdown)(text)
    for line in filter(None, (note, reader.roles.hidden and ROLES_HIDDEN)):
        click.echo(line, err=True)


def _whom_to_trust(me: str | None, comments: CommentsByIssue) -> tuple[str | None, str]:
    """Choose the one account whose markers count, because another App may repeat a marker that someone has typed.

    The second value tells the user of any accounts that were left out.
    """
    bots = bots_with_markers(comments)
    me = me or next(iter(bots), None)
    others = ", ".join(login for login in bots if login.casefold() != (me or "").casefold())
    return me, f"Counted the answers of {me}, and not those of {others}. Choose with --bot." if others else ""


@contextmanager
def _progress() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows a line of progress: in place on a terminal, and now and then elsewhere."""
    console = Console(stderr=True)
    if console.is_terminal:
        with console.status("Reading the settings") as spinner:
            yield lambda line: spinner.update(Text(line))
        return
    printed_at = time.monotonic()

    def log(line: str) -> None:
        nonlocal printed_at
        if time.monotonic() - printed_at >= SECONDS_PER_LINE or not line.startswith(LISTED):
            click.echo(line, err=True)
            printed_at = time.monotonic()

    yield log
