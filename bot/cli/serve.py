"""`triage-bot serve` runs the web server and a worker together."""

import click

from bot.cli.startup import address_options, configured, prepare
from bot.service.processes import run_both
from bot.service.web.server import listen


@click.command()
@address_options
def serve(host: str, port: int) -> None:
    """Run the web server and a worker together."""
    with configured() as config:
        config.create_data_dir()
        prepare(config)
        run_both(config, listen(host, port))
