"""`triage-bot migrate` brings the database up to date."""

import click

from bot.cli.startup import configured
from bot.service.db.database import Database


@click.command()
def migrate() -> None:
    """Create the database's tables, or bring them up to date."""
    with configured() as config:
        database = Database(config)
        database.migrate()
        click.echo(f"Up to date: {database}")
