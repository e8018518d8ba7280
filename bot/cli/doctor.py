"""`triage-bot doctor` prints the result of each check."""

import click

from bot.cli.startup import configured
from bot.service.doctor import run_checks


@click.command()
def doctor() -> None:
    """Check the database, credentials, permissions and each repository's settings."""
    failed = 0
    with configured() as config:
        for check in run_checks(config):
            mark = click.style("FAIL", fg="red") if check.advice else click.style("ok  ", fg="green")
            click.echo(f"{mark}  {check.subject}: {check.found}")
            if check.advice:
                click.echo(f"      {check.advice}")
                failed += 1
    if failed:
        raise click.ClickException(f"{failed} of the checks failed")
