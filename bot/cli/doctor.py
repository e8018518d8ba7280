"""`triage-bot doctor` prints the result of each check."""

import click

from bot.cli.startup import configured
from bot.service.doctor import run_checks

COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}


@click.command()
def doctor() -> None:
    """Check the database, credentials, permissions and each repository's settings."""
    failed = 0
    with configured() as config:
        for check in run_checks(config):
            mark = "warn" if check.is_warning else "FAIL" if check.advice else "ok"
            click.echo(f"{click.style(f'{mark:4}', fg=COLOURS[mark])}  {check.subject}: {check.found}")
            if check.advice:
                click.echo(f"      {check.advice}")
            failed += mark == "FAIL"
    if failed:
        raise click.ClickException(f"{failed} of the checks failed")
