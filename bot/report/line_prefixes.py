"""Remove what a log file, a CI system, Terraform, Vagrant or the journal puts before each line of Ansible's output."""

import re
from itertools import islice

from bot.report.marker_pattern import MARKER

# Ansible's own log file has this only on the first line of each message.
_LOG_FILE_PREFIX = re.compile(
    r"20\d\d-\d\d-\d\d \d\d:\d\d:\d\d,\d+ p=\d+ u=\S{1,64} (?:n=\S{1,64} )?[A-Z]{0,8}\| {0,2}"
)
# Copied from GitLab's page, each line starts with its number as a link.
_LINKED_NUMBER = re.compile(r"^\[(\d{1,6}+)\]\(https?://[^\s#]{1,300}+#L\1\)", re.MULTILINE)
# A prefix ends with a number or a separator. A list's bullet and a table's first bar do not count.
_PREFIX = re.compile(r"(?:.{0,110}\dZ?|.{1,110}[:|>)\]]) (?= *\Z)")
_MAX_LINES_TRIED = 50
_MAX_PREFIXES = 3


def without_line_prefixes(text: str) -> str:
    """Remove each prefix that a line of Ansible's shares with a line beside it, whatever the numbers in it."""
    text = _LINKED_NUMBER.sub("", _LOG_FILE_PREFIX.sub("", text))
    for _ in range(_MAX_PREFIXES):
        if not (prefix := _shared_prefix(text)):
            break
        text = _without(prefix, text)
    return text


def _without(prefix: re.Pattern[str], text: str) -> str:
    """Remove the prefix from runs of lines. A line by itself may be a host of a YAML inventory, named like the VM."""
    run = rf"{prefix.pattern}.*+(?:{prefix.pattern}.*+)++"
    return re.sub(run, lambda lines: prefix.sub("\n", lines[0]), f"\n{text}")[1:]


def _shared_prefix(text: str) -> re.Pattern[str] | None:
    text = f"\n{text}"
    for found in islice(filter(_may_follow_a_prefix, MARKER.finditer(text)), _MAX_LINES_TRIED):
        start = text.rfind("\n", 0, found.start())
        if lead := _PREFIX.match(text, start + 1, found.start()):
            prefix = re.compile(r"\n" + re.sub(r"\d+", r"\\d++", re.escape(lead[0][:-1])) + r"(?: |(?=\n)|\Z)")
            above, below = text.rfind("\n", 0, start), text.find("\n", found.end())
            if any(prefix.match(text, line) for line in (above, below) if line >= 0):
                return prefix
    return None


def _may_follow_a_prefix(marker: re.Match[str]) -> bool:
    """Tell whether something stands before the marker, other than the host of a result such as `n1 | FAILED!`."""
    before = marker.string[max(0, marker.start() - 3) : marker.start()]
    names_a_host = marker.lastgroup in ("bare", "unreachable") and before.endswith(("| ", "]: "))
    return before.endswith(" ") and not names_a_host
