"""`triage-bot worker` runs a worker alone."""

import click

from bot.cli.startup import configured, prepare
from bot.service.processes import run_worker


@click.command()
def worker() -> None:
    """Run the queued jobs and the schedules."""
    with configured() as config:
        prepare(config)
        if config.app() is None:
            click.echo("No GitHub App yet. Jobs stay queued until /setup saves one.")
        run_worker(config)
