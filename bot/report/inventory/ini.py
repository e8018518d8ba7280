"""Read INI inventories among prose, with or without fences, even where rendering has joined their lines.

Nothing marks where an unfenced inventory ends, and rendering turns its comments into prose. So the further a line is
from the last entry, the more it has to look like one.
"""

import re
from collections.abc import Collection, Iterator
from enum import IntEnum
from itertools import takewhile

from bot.report.inventory.builder import Budget, InventoryBuilder
from bot.report.inventory.lines import (
    ASSIGNMENT,
    SNAKE_CASE_ASSIGNMENT,
    HostEntry,
    assignments,
    host_entries,
    is_elision,
)
from bot.report.inventory.values import open_brackets, unquoted, words

MAX_LINE = 100_000
_LINE_COST = 20
_MAX_PROSE = 8  # lines in a row that may still be comments whose marks were lost
_MAX_WRAPPED = 100  # lines of one value

# After these, Ansible prints a host or a task in square brackets.
_PRINTED = ("ok: ", "changed: ", "skipping: ", "failed: ", "fatal: ", "TASK ", "PLAY ", "HANDLER ")
_HEADER = re.compile(
    r"\[(?<![^\s`:*]\[)"
    + "".join(rf"(?<!{word}\[)" for word in _PRINTED)
    + r"([A-Za-z_][\w.-]{0,99}+)(?::(vars|children|hosts))?\](?![^\s`#;*])"
)
_FENCE = re.compile(r"```|^~~~")
_HEADING = re.compile(r"#{2,6} [^#=]{1,60}$")
_GROUP = re.compile(r"[A-Za-z_][\w.-]*+")
_COMMENT_MARKS = ("#", ";")
_MARKUP = "`* \t"


class _Gap(IntEnum):
    """This says what has come since the last header or entry."""

    NOTHING = 0
    BLANK = 1
    HEADING = 2  # or a comment that looks like one
    PROSE = 3


def read_ini(text: str, known_groups: Collection[str], budget: Budget) -> list[InventoryBuilder]:
    """Return a builder for each stretch of sections that no prose or fence interrupts.

    The builder is empty if the stretch turns out not to be an inventory.
    """
    reader = _Reader(text, known_groups, budget)
    position = 0
    while (header := _HEADER.search(text, position)) and budget.spend(_LINE_COST):
        before = text[max(0, header.start() - 200) : header.start()].rpartition("\n")[2]
        position = header.end()
        # A heading or a root prompt may have an inventory joined on to it, which then starts with its children.
        commented = before.lstrip().startswith(_COMMENT_MARKS) and not (header[2] == "children" and before.strip("#; "))
        if not commented and reader.opens(header, before):
            position = max(position, reader.read_from(header.start()))
    for builder in reader.builders:
        builder.lacks_hosts |= budget.exhausted
        if not _is_inventory(builder, known_groups):
            builder.hosts, builder.children = {}, {}
    return reader.builders


def _is_inventory(builder: InventoryBuilder, known_groups: Collection[str]) -> bool:
    """Tell an inventory from a log or prose, which have words in square brackets too."""
    if builder.vars or builder.host_vars or any(builder.children.values()):
        return True
    return any(
        group in known_groups or HostEntry(host, []).unmistakable
        for group, hosts in builder.hosts.items()
        for host in hosts
    )


def _could_be_list(entries: list[HostEntry]) -> bool:
    """Tell whether these words may be hosts. A few plain words may be, but more of them are a sentence."""
    return sum(not entry.unmistakable for entry in entries) <= 3


class _Reader:
    """This reads INI sections line by line, and remembers enough to tell their entries from prose."""

    def __init__(self, text: str, known_groups: Collection[str], budget: Budget) -> None:
        self.text, self.known_groups, self.budget = text, known_groups, budget
        self.position = 0
        self.builders: list[InventoryBuilder] = []
        self.group, self.kind = "", ""
        self.gap, self.prose_lines = _Gap.PROSE, 0
        self.names: set[str] = set()  # of the hosts and groups met so far
        self.shapes: set[str] = set()
        self.unsure: list[HostEntry] = []  # lone words, which are hosts if the inventory goes on after them
        self.joined = False  # a header shared its line with its content
        self.lost_comments = False

    @property
    def builder(self) -> InventoryBuilder:
        return self.builders[-1]

    def opens(self, header: re.Match[str], before: str) -> bool:
        """Tell whether this header starts a section.

        Among other words, it does so only if it is a known one and fitting content follows.
        """
        first = not before.strip(_MARKUP)
        known = bool(header[2]) or header[1] in self.known_groups or header[1] in self.names
        rest = header.string[header.end() : header.end() + 300].partition("\n")[0].strip(_MARKUP)
        if not rest or rest.startswith(_COMMENT_MARKS):
            return first or known
        # Within an inventory, a line that starts with a header needs no more proof.
        expected = first and (bool(header[2]) or self.gap < _Gap.PROSE)
        if not (known or expected):
            return False
        if _HEADER.match(rest):
            return True
        if header[2] == "vars":
            return bool(ASSIGNMENT.match(rest))
        if header[2] == "children":
            return expected or rest.split()[0] in self.known_groups or rest.split()[0] in self.names
        entries, stray = host_entries(rest)
        if not entries:
            return False
        return (known and self._surely_host(entries[0])) or (first and not stray and _could_be_list(entries))

    def read_from(self, start: int) -> int:
        """Read until the inventory ends, and return where."""
        self.position, self.prose_lines = start, 0
        while self.position < len(self.text) and self.prose_lines <= _MAX_PROSE and not self.budget.exhausted:
            line_start = self.position
            line, *fence = _FENCE.split(self._next_line(), 1)
            for header, content in self._segments(line):
                if header:
                    self._open(header, line_start)
                if self.builders:
                    self._content(content.strip(_MARKUP) if header else content.strip("` "), bool(header))
            if fence:
                self._keep_unsure()
                self.position = line_start + len(line)
                break
        self.unsure.clear()
        self.gap = _Gap.PROSE
        return self.position

    def _next_line(self) -> str:
        end = self.text.find("\n", self.position, self.position + MAX_LINE)
        end = min(len(self.text), self.position + MAX_LINE) if end < 0 else end
        line, self.position = self.text[self.position : end].strip(), end + 1
        self.budget.charge(_LINE_COST + len(line))
        return line

    def _segments(self, line: str) -> Iterator[tuple[re.Match[str] | None, str]]:
        """Split a line into its headers, each with the content that follows it."""
        header, position = None, 0
        if "[" in line and not line.startswith(_COMMENT_MARKS):
            comment = line.find(" #") if " #" in line else len(line)
            for found in _HEADER.finditer(line, 0, comment):
                if self.budget.spend(_LINE_COST) and self.opens(
                    found, line[max(0, found.start() - 20) : found.start()]
                ):
                    if header or line[: found.start()].strip(_MARKUP):
                        yield header, line[position : found.start()]
                    header, position = found, found.end()
        yield header, line[position:]

    def _open(self, header: re.Match[str], start: int) -> None:
        self._keep_unsure()
        if self.gap is _Gap.PROSE or (self.gap is _Gap.HEADING and header[2] == "children"):
            self.builders.append(InventoryBuilder(self.budget, start))
        self.group, self.kind = header[1], header[2] or "hosts"
        sections = {"hosts": self.builder.hosts, "children": self.builder.children, "vars": self.builder.vars}
        sections[self.kind].setdefault(self.group, {})
        self._entered()

    def _entered(self) -> None:
        self.gap, self.prose_lines, self.builder.end = _Gap.NOTHING, 0, self.position

    def _content(self, line: str, beside_header: bool) -> None:
        if not line:
            self.gap = max(self.gap, _Gap.NOTHING if beside_header else _Gap.BLANK)
        elif is_elision(line):
            self.builder.lacks_vars = True
            self.builder.lacks_hosts |= self.kind != "vars"
        elif line.startswith(_COMMENT_MARKS):
            if self.gap is _Gap.BLANK and _HEADING.match(line):
                self.gap = _Gap.HEADING
        else:
            self.joined |= beside_header
            if self.kind == "vars":
                read = self._variables(line)
            elif self.kind == "children":
                read = self._children(line, beside_header)
            else:
                read = self._hosts(line, beside_header) or self._setting(line)
            if not read:
                self._unread(line)

    def _unread(self, line: str) -> None:
        """Note a line that is not an entry. If it looks like a damaged one, the inventory is incomplete."""
        if "=" in line and self.gap is _Gap.NOTHING:
            self.builder.lacks_vars = True
            self.builder.lacks_hosts |= self.kind != "vars"
        self.unsure.clear()
        self.gap = _Gap.PROSE
        self.prose_lines += 1

    def _setting(self, line: str) -> bool:
        """Take a line of ansible.cfg or of a yum repository, whose sections look like groups."""
        if self.group in self.known_groups or self.gap > _Gap.BLANK or not ASSIGNMENT.match(line):
            return False
        # Inside an inventory Ansible takes it for a host's name, and that is worth seeing.
        if len(words(line)) == 1 and self.builder.children:
            self.builder.add_hosts(self.group, unquoted(line)[:255], {})
        self._entered()
        return True

    def _variables(self, line: str) -> bool:
        if not ASSIGNMENT.match(line):
            return False
        if self.gap is _Gap.PROSE:
            if not (SNAKE_CASE_ASSIGNMENT.match(line) or line.partition("=")[0].islower()):
                return False
            self.lost_comments = True
        line = self._with_continuation(line)
        self.builder.lacks_vars |= open_brackets(line) > 0
        self.builder.vars[self.group].update(assignments(line, joined=self.joined))
        self._entered()
        return True

    def _with_continuation(self, line: str) -> str:
        """Return the line with the further lines over which its list or mapping was wrapped."""
        lines, position, depth = [line], self.position, open_brackets(line)
        while depth > 0 and len(lines) < _MAX_WRAPPED and not self.budget.exhausted:
            more = self._next_line()
            if not more or SNAKE_CASE_ASSIGNMENT.match(more) or _FENCE.match(more) or _HEADER.match(more):
                break
            lines.append(more)
            depth += open_brackets(more)
        if depth <= 0:
            return " ".join(lines)
        self.position = position
        return line

    def _children(self, line: str, beside_header: bool) -> bool:
        names = words(line)
        if not all(_GROUP.fullmatch(name) for name in names):
            return False
        sure = beside_header or all(name in self.known_groups for name in names)
        if not sure and (len(names) > 1 or self.gap is _Gap.PROSE or (self.gap and line.istitle())):
            return False
        self.builder.children[self.group].update(dict.fromkeys(names))
        self.names.update(names)
        self._entered()
        return True

    def _hosts(self, line: str, beside_header: bool) -> bool:
        entries = self._entries(self._with_continuation(line) if "=" in line else line, beside_header)
        if not entries or not self._belongs(entries[0]):
            return False
        if self.gap and self.joined and self.lost_comments and len(entries) == 1:
            # Rendering sets a commented-out host apart just like this, so it may or may not be live.
            self.builder.lacks_hosts = True
        elif self.gap and self.builder.hosts[self.group] and not self._surely_host(entries[0]):
            self.unsure += entries
        else:
            self.unsure += entries
            self._keep_unsure()
            self._entered()
        return True

    def _entries(self, line: str, beside_header: bool) -> list[HostEntry]:
        """Return the hosts on a line that holds nothing else, or those that come before a remark."""
        entries, stray = host_entries(line)
        sure = list(takewhile(self._surely_host, entries))
        if not stray and (sure == entries or len(entries) == 1 or (beside_header and _could_be_list(entries))):
            return entries
        remark = len(sure) == len(entries) and not stray[:1].isalpha()
        if sure and self.gap is _Gap.NOTHING and (beside_header or remark or sure[-1].assignments or "=" in line):
            self.builder.lacks_vars |= "=" in line
            return sure
        return []

    def _belongs(self, entry: HostEntry) -> bool:
        """Tell whether this is a host of the current group, and not a word of the text below it."""
        empty = not self.builder.hosts[self.group]
        if entry.assignments or entry.name in self.names or entry.shape in self.shapes:
            return True
        if entry.name.istitle() and entry.name.isalpha():  # "Thanks", or a heading that lost its marks
            return empty and self.gap is _Gap.NOTHING
        return self.gap <= (_Gap.HEADING if empty else _Gap.BLANK)

    def _surely_host(self, entry: HostEntry) -> bool:
        return entry.unmistakable or entry.name in self.names

    def _keep_unsure(self) -> None:
        """Accept the lone words that were held back as hosts, now that the inventory has gone on after them."""
        for entry in self.unsure:
            self.builder.add_hosts(self.group, entry.name, entry.variables)
            self.names.add(entry.name)
            self.shapes.add(entry.shape)
        self.unsure.clear()
