"""`triage-bot web` runs the web server alone."""

import logging

import click
from sqlalchemy.exc import OperationalError

from bot.cli.startup import address_options, configured, prepare
from bot.service.db.database import cause
from bot.service.web.server import Server, listen

log = logging.getLogger(__name__)


@click.command()
@address_options
def web(host: str, port: int) -> None:
    """Receive webhooks and serve the pages."""
    with configured() as config:
        try:
            prepare(config)
        except OperationalError as error:
            # Start all the same: /readyz and /webhook answer 503 until the database is back.
            log.error("database: %s", cause(error))
        Server(config, listen(host, port)).run()
