"""Remove the line numbers from an inventory that was copied from `cat -n`, `grep -n` or an editor."""

import re

_NUMBERED_HEADER = re.compile(r"\n *+\d{1,5}+[\t :|│]++\[[\w-]++(?::vars|:children)?\]")
_NUMBERED_LINES = re.compile(r"(?:\n *+\d{1,5}+(?:[\t :|│].*+|(?=\n))){3,}+")
_NUMBER = re.compile(r"\n *+(\d++)[\t :|│]*+")


def without_line_numbers(text: str) -> str:
    if not _NUMBERED_HEADER.search(f"\n{text}"):
        return text
    return _NUMBERED_LINES.sub(_unnumbered, f"\n{text}")[1:]


def _unnumbered(block: re.Match[str]) -> str:
    if not _NUMBERED_HEADER.search(block[0]):
        return block[0]
    numbers = [int(number) for number in _NUMBER.findall(block[0])]
    # The numbers show whether lines were left out, and then nothing may be called absent.
    whole = numbers == list(range(1, len(numbers) + 1))
    return ("" if whole else "\n...") + _NUMBER.sub("\n", block[0])
