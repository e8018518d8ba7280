"""Find a failure that the reporter quotes or retells without Ansible's own markers around it."""

import re
from itertools import islice

from bot.report.model import Failure
from bot.report.output.markers import own_text
from bot.report.output.results import compose, read_result
from bot.report.output.runs import Run, split_role

_MAX_LINES = 2_000
_MAX_LINE = 5_000

# This is wording that programs use and people do not.
_ERROR_WORDS = (
    r"has no attribute|' is undefined|No such file or directory|[Cc]onnection refused|Permission denied|x509: "
    r"|No package matching|Traceback \(most recent|Error from server|non-zero return code|MODULE FAILURE"
    r"|The conditional check|AnsibleUndefinedVariable|no filter named|was refused - did you|command not found"
    r"|templating string: |is not a valid attribute|Syntax Error while|Failed to connect to the host via"
)
_ERROR_LINE = re.compile(rf"{_ERROR_WORDS}|^\W{{0,4}}(?:\w*Error|error|ERROR|FATAL|fatal): +[^\s`]+ \S+")
_ERROR_IN_CODE = re.compile(
    r"\b(?:[Ee]rror|ERROR|[Ff]ailed|FAILED|[Ff]atal)(?:: | to | for )"
    r"|\b(?:[Uu]nable to|[Cc]ould not|[Cc]annot) \w|\b[EF]\d{4} \d"
)
_FAILING = re.compile(r"\b(?:fail|stop|die[sd]|error|abort|crash|break|broke|hang|stuck|timed? ?out|times out)", re.I)
_QUOTATION = re.compile(r'`+([^`\n]{1,1000})`+|"([^"\n]{1,1000})"')
_COMPLAINT = re.compile(
    r"\b(?:not|no|cannot|can't|couldn't|didn't|doesn't|unable|failed|error|invalid|undefined|missing|denied|refused"
    r"|timed out|timeout|must|unsupported|unknown|unexpected)\b",
    re.IGNORECASE,
)
_NAMED_TASK = re.compile(r"\b(?:task|step|handler):? $", re.IGNORECASE)
_ROLE_AND_TASK = re.compile(r"[a-z][\w./-]+ : \w")
_TITLE = re.compile(r"[A-Z][a-z]+ \S+ \S")
_BARE_MESSAGE = re.compile(r'"(?:msg|stderr)": ?"')
_LABELLED_MESSAGE = re.compile(
    r'\n *+(?:MSG:\s++|Message:  ++|Details:  ++|msg: |(?=check "\w++":))((?:[^\n`]++\n?){1,30})'
)
# This quick test keeps most lines away from the slower patterns.
_HINTS = re.compile(
    r"fail|error|fatal|stop|die[sd]|abort|crash|br[eo][ak]|hang|stuck|time|not|no |unable|undefined|denied|refused"
    r"|x509|traceback|non-zero|conditional|templating"
)


def described_failure(text: str, runs: list[Run]) -> Failure | None:
    """Return the failure that the reporter's sentences and stray error lines describe, if any."""
    role, task = named_task(text)
    parts = _fragments(text)
    for line, in_code in _lines(text):
        if _ERROR_LINE.search(line) or (in_code and _ERROR_IN_CODE.search(line)):
            parts.append(line)
        elif not in_code:
            parts += [
                words
                for words, before in _quotations(line)
                if words.count(" ") >= 2 and _COMPLAINT.search(words) and not _names_a_task(words, before)
            ]
    # A task that is pasted last, with no result under it, is where the run stood.
    last = runs[-1].tasks[-1] if runs and runs[-1].tasks else None
    if last and last.header and not last.hosts:
        if parts or _FAILING.search(text):
            role, task = last.role, last.name
        parts = parts or [line for line in own_text(last.header).split("\n")[1:5] if _COMPLAINT.search(line)]
    message = compose(parts)
    return Failure(task, message, role, output=message or "") if task or message else None


def named_task(text: str) -> tuple[str | None, str | None]:
    """Return the role and the task that a sentence says is failing."""
    for line, in_code in _lines(text):
        for words, before in [] if in_code or "=>" in line else _quotations(line):
            if _names_a_task(words, before):
                return split_role(words)
    return None, None


def _quotations(line: str) -> list[tuple[str, str]]:
    """Return what a sentence about a failure quotes, each quotation with the words before it."""
    quotations = _QUOTATION.finditer(line) if _FAILING.search(line) else ()
    return [(found[1] or found[2], line[max(0, found.start() - 20) : found.start()]) for found in quotations]


def _names_a_task(words: str, before: str) -> bool:
    if _ROLE_AND_TASK.match(words) or _NAMED_TASK.search(before):
        return True
    return before.endswith((" at ", " on ")) and bool(_TITLE.match(words)) and not _COMPLAINT.search(words)


def _fragments(text: str) -> list[str]:
    """Return the messages of a result whose first line was left out."""
    if bare := _BARE_MESSAGE.search(text):
        parts = read_result("{" + text[bare.start() : bare.start() + 20_000].partition("```")[0])[0]
    else:
        parts = [found[1] for found in islice(_LABELLED_MESSAGE.finditer(f"\n{text}"), 5)]
    return [part for part in parts if _COMPLAINT.search(part) or _ERROR_LINE.search(part)]


def _lines(text: str) -> list[tuple[str, bool]]:
    """Return the lines that might describe a failure, each with whether it is in a code block."""
    lines, in_code = [], False
    for line in text.split("\n", _MAX_LINES)[:_MAX_LINES]:
        indented, line = line.startswith(("    ", "\t")), line[:_MAX_LINE].strip()
        if line.count("```") == 1:
            in_code = not in_code
        elif not line.startswith(("#", ";")) and _HINTS.search(line.lower()):
            lines.append((line, in_code or indented))
    return lines
