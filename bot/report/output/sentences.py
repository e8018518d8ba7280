"""Split a report into the lines and quotations from which a retold failure is read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_MAX_TEXT = 200_000
_MAX_LINES = 2_000
_MAX_LINE = 5_000

# These patterns are for text in lower case.
_HANGING = (
    r"\b(?:hang(?:s|ing|ed)?\b|hung\b|stuck|stall(?:s|ed)\b|freez|froze|forever"
    r"|never (?:finish|complete|return|end|g[eo]ts? past))"
    r"|卡在|卡住|завис[ал]|止ま|멈"
)
HANGING = re.compile(_HANGING)
FAILING = re.compile(
    rf"{_HANGING}|\b(?:fail|stop|die[sd]|err(?:or|eur)|abort|crash|break|broken?\b|complain"
    r"|time[ds]? ?out|g[ai]ves? up)|fehler|falla|报错|失败|错误|ошибк|падает|エラー|失敗|실패|오류"
)
COMPLAINT = re.compile(
    r"\b(?:not|no|cannot|\w+n't|unable|failed|fatal|error|invalid|undefined|missing|denied|refused"
    r"|timed out|timeout|must|unsupported|unknown|unexpected)\b",
    re.IGNORECASE,
)
_QUOTATION = re.compile(
    r"""`++([^`\n]{1,1000}+)`+ | "([^"\n]{1,1000}+)" | \*\*(\w[^*\n]{1,300}+)\*\* | [«「]([^«「»」\n]{1,300}+)[»」]
      | (?<!\w)'((?:[^'\n]|(?<=\w)'(?=\w)){1,300}+)' | (?<!\S)\[([^\[\]\n]{1,300}+)\](?!\()""",
    re.VERBOSE,
)


class Line(NamedTuple):
    """This is a line of the report that is neither blank nor a comment."""

    text: str
    in_code: bool
    failing: bool  # it has a word such as "fails" or "stuck"


class Quotation(NamedTuple):
    """This is what a line puts in quotes, brackets or bold type, with the words on either side."""

    words: str
    before: str
    after: str


def read_lines(text: str) -> list[Line]:
    """Return the lines at the start of the text. A heading is kept as an empty line, since it ends what came before."""
    lines, fenced = [], False
    for line in text[:_MAX_TEXT].split("\n", _MAX_LINES)[:_MAX_LINES]:
        indented, line = line.startswith(("    ", "\t")), line[:_MAX_LINE].strip()
        if line.count("```") == 1:
            fenced = not fenced
        elif line:
            line = "" if line.startswith(("#", ";")) else line
            lines.append(Line(line, fenced or indented, bool(FAILING.search(line.lower()))))
    return lines


def quotations(line: str) -> Iterator[Quotation]:
    for found in _QUOTATION.finditer(line):
        before, after = line[max(0, found.start() - 30) : found.start()], line[found.end() : found.end() + 30]
        words = found[found.lastindex or 0].strip("`")
        is_header = words.startswith("[") and words.endswith("]") and " : " in words
        yield Quotation(words[1:-1] if is_header else words, before, after)
