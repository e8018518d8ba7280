"""Reading the files that are named on the command line."""

import click

from bot.cli import BadInput
from bot.encoding import decode


def read_text(path: str, max_megabytes: int | None = None) -> str:
    """Read a file, or standard input for `-`, as UTF-8 or as the UTF-16 that PowerShell writes."""
    limit = max_megabytes * 1024 * 1024 if max_megabytes else None
    try:
        with click.open_file(path, "rb") as file:
            content: bytes = file.read(limit + 1 if limit else -1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if limit and len(content) > limit:
        raise BadInput(f"{path} is larger than the limit of {max_megabytes} MB")
    return decode(content)
