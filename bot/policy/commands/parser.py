"""Find the commands in a comment: lines that start with one, outside quotes, code and HTML comments."""

import re
from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from bot.policy.commands.table import COMMANDS, Command
from bot.report.text import without_mail_copy

_LINE = re.compile(r"/([A-Za-z-]+)(?:\s+(.*))?")
_TAG = "\ue000"  # a private-use character, which Markdown treats as a letter
_TAGGED = re.compile(f"{_TAG}([0-9]+){_TAG}")
_INERT = ("blockquote", "code", "pre")
_MARKDOWN = MarkdownIt("commonmark")


@dataclass(frozen=True)
class Invocation:
    """One command as a comment gives it, with its argument."""

    command: Command
    argument: str = ""


@dataclass(frozen=True)
class Parsed:
    """The commands of one comment, and whether it says anything else."""

    invocations: tuple[Invocation, ...]
    has_prose: bool  # it says something besides its commands


def parse(body: str) -> Parsed:
    """Find the commands in a comment's Markdown."""
    lines = re.split(r"\r\n|\r|\n", without_mail_copy(body).replace(_TAG, ""))
    found = {number: invocation for number, line in enumerate(lines) if (invocation := _read_line(line))}
    live = _in_running_text(lines, set(found)) if found else set()
    return Parsed(
        invocations=tuple(invocation for number, invocation in found.items() if number in live),
        has_prose=any(line.strip() for number, line in enumerate(lines) if number not in live),
    )


def _read_line(line: str) -> Invocation | None:
    match = _LINE.fullmatch(line.partition("<!--")[0])
    if not match:
        return None
    name, words = match[1].lower(), (match[2] or "").split()
    if name == "bot":
        words[:1] = [word.rstrip("?") for word in words[:1]]  # People type `/bot why?`.
        # With any other word it is a malformed `/bot help`, whose refusal points to the list.
        name = f"bot {words.pop(0).lower()}" if words and f"bot {words[0].lower()}" in COMMANDS else "bot help"
    return Invocation(COMMANDS[name], " ".join(words)) if name in COMMANDS else None


def _in_running_text(lines: list[str], numbers: set[int]) -> set[int]:
    """Return which of these lines are outside quotes, code and HTML comments.

    It tags the lines, renders the comment as GitHub would, and sees where the tags land.
    """
    tagged = (f"{_TAG}{number}{_TAG}{line}" if number in numbers else line for number, line in enumerate(lines))
    html = _MARKDOWN.render("\n".join(tagged).replace("&", "+"))  # an entity could spell a tag
    reader = _RunningText()
    reader.feed(html.replace("<![", "<!"))  # HTMLParser raises on a marked section that it does not know
    return reader.numbers


class _RunningText(HTMLParser):
    """Collects the tagged line numbers that appear outside quotes and code."""

    def __init__(self) -> None:
        super().__init__()
        self.numbers: set[int] = set()
        self._depth: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        self._depth[tag] = max(self._depth[tag] - 1, 0)

    def handle_data(self, data: str) -> None:
        if not any(self._depth[tag] for tag in _INERT):
            self.numbers.update(map(int, _TAGGED.findall(data)))
