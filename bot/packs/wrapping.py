"""Rejoin the lines that Ansible, a terminal or a mail client has wrapped, so that they can be searched whole."""

import re
from collections.abc import Iterator
from itertools import pairwise

MIN_WIDTH = 40
MAX_WIDTH = 320
_ALIKE = 8  # lines that share this many first characters are items of a list

# A line that starts like this is no continuation of the one above it.
_NEW_LINE = re.compile(
    r"""\s*+(?: $ | ``` | [$#>*-]\  | \d{1,2}\.\ [A-Z] | [{}\]],?$ | \[[\w:]+\]$ | \[(?:DEPRECATION\ )?WARNING\b
      | (?:TASK|PLAY|RUNNING\ HANDLER|fatal:|failed:|ok:|changed:|skipping:)\ \[ | PLAY\ RECAP | FAILED\ - | ERROR!
      | [A-Z][a-z]{2}\ +\d+\ \d\d: | [IWEF]\d{4}\ \d | \.\.\.ignoring )
    | \ ++["']?[\w.-]++["']?:(?:\ |$) | \ {2,}+" | [a-z]++_\w++=
    | \s*+\S++\ {2,}+\S++\ {2,}+\S++\ {2,}+\S  # a row of a table
    """,
    re.VERBOSE,
)


def rejoined(text: str) -> str:
    """Return the wrapped lines of the text, each made whole. The other lines are left out.

    A break at the full width may stand for a space or fall inside a word, so such a line is given both ways.
    """
    whole: list[str] = []
    for lines in _blocks(text):
        width = max(map(len, lines))
        if MIN_WIDTH <= width <= MAX_WIDTH:
            for pieces in _wrapped(lines, width):
                whole += dict.fromkeys([_join_words(pieces), _join_columns(pieces, width)])
    return "\n".join(whole)


def _blocks(text: str) -> Iterator[list[str]]:
    """Group the lines that may belong together."""
    lines: list[str] = []
    for line in [*text.split("\n"), ""]:
        if _NEW_LINE.match(line):
            if len(lines) > 1:
                yield lines
            lines = []
        if line.strip():
            lines.append(line)


def _wrapped(lines: list[str], width: int) -> Iterator[list[str]]:
    """A line was wrapped if the first word of the next one would not have fitted on it."""
    pieces = lines[:1]
    for line, following in pairwise(lines):
        starts_alike = line[:_ALIKE] == following[:_ALIKE] and not line[:_ALIKE].isspace()
        if starts_alike or len(line) + 1 + len(following.split(maxsplit=1)[0]) <= width:
            if len(pieces) > 1:
                yield pieces
            pieces = []
        pieces.append(following)
    if len(pieces) > 1:
        yield pieces


def _join_words(pieces: list[str]) -> str:
    """Ansible breaks a line at a space or after a hyphen."""
    return re.sub(r"(?<=\w-)\n", "", "\n".join(piece.strip() for piece in pieces)).replace("\n", " ")


def _join_columns(pieces: list[str], width: int) -> str:
    """A terminal breaks a line at its last column, and a space there is often lost in copying."""
    return "".join(piece if len(piece) == width else f"{piece.rstrip()} " for piece in pieces).rstrip()
