"""Prepare Markdown tables that have a column for each program, so that their versions are read correctly."""

import re

_TABLE = re.compile(r"^([^|\n]*+\|.*+)\n[ |:]*+-[ |:-]*+\n((?:[^|\n]*+\|.*+\n?)++)", re.MULTILINE)
_STARTS_WITH_VERSION = re.compile(r"[ |`*]*(?:v|release-|stable-)?\d+\.[\dx]")


def without_version_tables(prose: str) -> str:
    """Put each column's heading before its version. A table with several such rows is a list of what is supported."""

    def rewritten(table: re.Match[str]) -> str:
        rows = table[2].splitlines()
        if not any(map(_STARTS_WITH_VERSION.match, rows)):
            return table[0]
        cells = zip(table[1].strip(" |").split("|"), rows[0].strip(" |").split("|"), strict=False)
        return "".join(f"{heading.strip()}: {cell.strip()}\n" for heading, cell in cells) if len(rows) == 1 else ""

    return _TABLE.sub(rewritten, prose)
