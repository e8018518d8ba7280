"""Showing the bot's Markdown to someone at a terminal."""

import re
import sys

import click


def print_markdown(text: str) -> None:
    """Print the text as GitHub would show it, or as plain Markdown if the output is not a terminal."""
    if not sys.stdout.isatty():
        click.echo(text)
        return
    from rich.console import Console
    from rich.markdown import Markdown

    text = re.sub(r"^<details><summary>(.*)</summary>$", r"**\1**", text, flags=re.MULTILINE)
    text = re.sub(r"^(?:</details>|> \[!\w+\]|<sub>)|</sub>$", "", text, flags=re.MULTILINE)
    Console().print(Markdown(text))
