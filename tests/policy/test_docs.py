"""The reference pages say what the code does. `python -m tests.policy.test_docs` rewrites the command table."""

import re
from pathlib import Path

import yaml

from bot.policy.commands.table import COMMANDS
from bot.policy.config.settings import Settings
from bot.resources import wording

DOCS = Path(__file__).parents[2] / "docs"
TABLE = re.compile(r"^\| Command \| Who \|.*?(?=\n\n)", re.MULTILINE | re.DOTALL)


def table():
    return wording().render("command-table", commands=[(command, command.who) for command in COMMANDS.values()])


def test_the_command_table_is_current():
    assert TABLE.findall((DOCS / "commands.md").read_text()) == [table()]


def test_the_settings_page_shows_every_key_with_its_default():
    shown = re.search(r"```yaml\n(.*?)```", (DOCS / "settings.md").read_text(), re.DOTALL)[1]
    assert yaml.safe_load(shown) == Settings().model_dump()


if __name__ == "__main__":
    page = DOCS / "commands.md"
    page.write_text(TABLE.sub(lambda _: table(), page.read_text()))
