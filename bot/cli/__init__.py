"""The `triage-bot` command. Each subcommand is imported only when it runs, which keeps `check` quick."""

import atexit
import gc
import os
import sys
from importlib import import_module

import click

COMMANDS = (
    "check",
    "serve",
    "web",
    "worker",
    "action",
    "migrate",
    "jobs",
    "status",
    "sweep",
    "replay",
    "knowledge",
    "doctor",
)


class BadInput(click.ClickException):
    """An error in the command's arguments or input, which exits with status 2."""

    exit_code = 2


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"bot.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="triage-bot")
def cli() -> None:
    """Answer issues on Ansible-based installer repositories."""


def main() -> None:
    """Run the command line, and print any error in its use as one line."""
    gc.set_threshold(50_000)  # imports and packs build many objects that all stay, so early collections are wasted
    atexit.register(gc.freeze)  # and so are the last ones
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")  # looking for them reads every installed package
    try:
        sys.exit(cli(prog_name="triage-bot", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        click.echo(f"triage-bot: {' '.join(error.format_message().split())}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
