"""The options and start-up steps shared by the commands that use the database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from croniter import croniter
from sqlalchemy.exc import SQLAlchemyError

from bot.cli import BadInput
from bot.service import logs
from bot.service.config import Config, ConfigError
from bot.service.db.database import Database, cause


def address_options(command: Callable[..., None]) -> Callable[..., None]:
    host = click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
    port = click.option(
        "--port", type=click.IntRange(0, 65535), default=8000, envvar="PORT", show_default=True, show_envvar=True
    )
    return host(port(command))


@contextmanager
def configured() -> Iterator[Config]:
    """Yield the configuration. An error in it, or from the database, ends the command with a one-line message."""
    logs.start()
    try:
        yield Config.load()
    except ConfigError as error:
        raise BadInput(str(error)) from None
    except SQLAlchemyError as error:
        raise click.ClickException(f"database: {cause(error)}") from None


def prepare(config: Config) -> None:
    """Find what is misconfigured before anything starts, then migrate."""
    config.app()
    if not croniter.is_valid(config.sweep_schedule, second_at_beginning=True):
        raise ConfigError("TRIAGE_SWEEP_SCHEDULE is not a cron expression such as '17 3 * * *'")
    database = Database(config)
    database.migrate()
    database.engine.dispose()
