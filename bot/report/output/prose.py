"""Find a failure that the reporter quotes or retells without Ansible's own markers around it."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from bot.report.model import Failure
from bot.report.output.logs import logged_complaint
from bot.report.output.markers import own_text
from bot.report.output.results import compose, read_result
from bot.report.output.runs import Run, Task
from bot.report.output.sentences import COMPLAINT, FAILING, HANGING, Line, quotations, read_lines
from bot.report.output.task_names import named_task, names_a_task
from bot.report.text import SHELL_PROMPT, ends

# This is wording that programs use and people do not.
_ERROR_WORDS = (
    r"has no attribute|' is undefined|No such file or directory|[Cc]onnection refused|Permission denied|x509: "
    r"|No package matching|Traceback \(most recent|Error from server|non-zero return code|MODULE FAILURE"
    r"|The conditional check|AnsibleUndefinedVariable|no (?:filter|test) named|was refused - did you|command not found"
    r"|templating string: |is not a valid attribute|Syntax Error while|Failed to connect to the host via"
    r"|Status code was -?\d+ and not|No module named |because the control process exited"
    r"|Error response from daemon: |The error was: |Unable to (?:re)?start service |Missing sudo password"
    r"|Could not find or access '|couldn't resolve module|Failed to download metadata|\[ERROR \w[^\]]{0,80}\]: "
    r"|Timeout (?:\(\d+s\)|when) waiting for |E: Unable to |Failed to pull image \W|Transaction (?:check|test) error"
    r"|Undefined variable in template string|Could not find the requested service |Unable to find any of "
    r"|E: Version '|\.\w+ is forbidden|: (?:Required|[Ii]nvalid|Unsupported) value\b"
    r"|: (?:[Oo]peration not permitted|[Nn]o route to host|executable file not found|i/o timeout)"
    r"|[Uu]nable to load (?:CA|client|server) |cannot validate certificate|Shared connection to \S+ closed"
    r"|flag provided but not defined: |unknown flag: --|No more mirrors to try|sh: (?:\d+: )?\S+: not found"
    r"|Unable to acquire the dpkg |Could not get lock /|Interactive authentication required|No package \S+ available"
    r"|\breason:NetworkPluginNotReady|failed \(\d++: [A-Z]|\[Errno -?\d++\] [A-Z]|Destination directory /\S++ does not"
    r"|' has no installation candidate|failed with error code \d|The error appears to (?:be|have been) in '"
)
_ERROR_LINE = re.compile(
    rf"{_ERROR_WORDS}|^\W{{0,4}}(?:\w*Error|error|ERROR|FATAL?|fatal): +[^\s`]+ \S+|^[A-Z]\w+Error: \S"
    r"|^[a-z][\w.-]{1,40}+: (?:FATAL|ERROR): +\S+ \S"  # a program that gives its name first
    r"|\b[EF]\d{4} [\d:.]{8,20}+ ++(?:\d++ )?\S++ \S"  # a line of a Go program's log
    r"|\d\.\d{6} [CE] \| [\w/]++: \S"  # a line of etcd's log
    r"|^(?:panic:|curl: \(\d++\)|FATAL) \w++:? \S|Could not find a version that satisfies "
    r"|\blevel=fatal msg=\S|\] FATAL: \S+ \S|\binvoked oom-killer: "
    r"|\b(?:open|stat|mkdir) /\S++ (?:no such file or directory|permission denied)|probe failed with statuscode"
    r"|\bWarning\s++(?:(?:Failed\w*+|Unhealthy|BackOff)\s|[A-Z]\w++ ++\d++[smhd])"  # an event of Kubernetes
    r"|\b0/\d++ nodes are available: |\bNormal\s++FailedBinding\s"  # the scheduler's and the volume controller's
    r"|\b(?:User|user) \"[^\"]{1,100}+\" cannot "  # a refusal by Kubernetes
    r"|^\W{0,2}\d{4}-\d\d-\d\d[ T][\d:.,]{8,20}+.{0,300}? err(?:or)?=[\"a-z]"  # a log's field for the error
    r"|^(?:[A-Z][a-z]{2} ++\d++ )?\d\d:\d\d:\d\d[\d.]*+: (?:Timed out|Failed|Unable) "  # a test's log
    r"|[.,:] [Aa]borting\W{0,3}$"
    r"|(?<=[a-z]\.)[A-Z][A-Za-z]{1,40}Error: \S"  # an exception with its module's name
    r"|^[`\"]?[a-z]\w{0,80}_\w{1,80}+[`\"]? is undefined(?:\.?$| (?:in|on|when|during|after)\b)"
)
_ERROR_IN_CODE = re.compile(
    r"\b(?:[Ee]rror|ERROR|[Ff]ailed|FAILED|[Ff]atal)(?:: | to | for )"
    r"|\b(?:[Uu]nable to(?! find image \S+ locally)|[Cc]ould not|[Cc]annot) \w|\b[EF]\d{4} \d"
)
# This quick test keeps most lines away from the slower patterns.
_HINTS = re.compile(
    r"fail|error|fata|not|no |n't|unable|undefined|denied|refused|x509|traceback|zero|condition|templat"
    r"|missing|required|errno|timeout|timed out|aborting|err=|forbidden|warning| [ce] \| |unknown| value|nodes are"
    r"|\.go:\d|oom-|panic|curl: "
)
_ANNOUNCEMENT = re.compile(
    r"\b(?:(?:error|message)s?(?: is| was| below)?|(?:fail|stop|end|die|abort|error)\w{0,3} with|says|saying)"
    r"\**(?: ?:\**|$)"
    r"|\bwith ?:$|\b(?:with|on) (?:this|the following) ?:|\bwith the (?:error|message) (?=[A-Z])"
    r"|\bcomplain(?:s|ed|ing) (?:that )?(?!about)|\berror says (?:that )?|, saying (?:that )?"
    r"|\bfail\w{0,3} with (?=(?-i:[A-Z][a-z]+) to )",
    re.IGNORECASE,
)
_PRINTS = re.compile(
    r"\b(?:gives|prints|returns|throws|logs|get|got)(?: me| this)? ?:$|\bg[eo]t (?:the|this) message:?$"
)
_CALLED_A_MESSAGE = re.compile(
    r"\b(?:saying|says|(?:the|with) (?:error|message)|(?:fail|stop|abort|die)\w{0,3} with|error is[a-z ]{0,25}):? $"
)
_LEADS_TO_QUOTATION = re.compile(r"\b(?:with|g[eo]t|says|saying):? $")
_OWN_WORDS = re.compile(r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b|\?$|^!?\[.*\]\(|^<img")
# This is how Go programs end: each caller puts what it was doing before the reason.
_CHAIN_OF_ERRORS = re.compile(r"[a-z][\w/ -]{1,80}+: \S.{0,300}?: [a-z]+ [a-z]+")
_PICTURE = re.compile(r"<img [^>]*+>|!\[[^\]]*+\]\([^)]*+\)")
_SENTENCE_GOES_ON = re.compile(r"\][^\]]*\w\.\s*$")
_PROMPT = re.compile(rf"{SHELL_PROMPT}|# |ansible-playbook ")
_ONLY_A_HEADER = re.compile(r"TASK:? ?\[[^\n]{1,250}\][ *]*+")  # as a title, it says where the run ended
_MAX_BLOCK = 12  # lines
_BARE_MESSAGE = re.compile(r'"(?:msg|(?:module_)?stderr)": ?"')
_LABELLED_MESSAGE = re.compile(
    r'\n *+(?:MSG:\s++|STDERR:\s++|Message:  ++|Details:  ++|msg: |(?=check "\w++":))'
    r"((?:(?:[^\n`]++|`(?=\w))++\n?){1,30})"
)


def described_failure(text: str, runs: list[Run]) -> Failure | None:
    """Return the failure that the reporter's sentences and stray error lines describe, if any.

    Its `output` is empty if a sentence names the task and nothing that Ansible printed is given.
    """
    lines = read_lines(text)
    role, task = named_task(lines)
    parts = [*_fragments(text), *_errors(lines)]
    header = ""
    last = runs[-1].tasks[-1] if runs and runs[-1].tasks else None
    if last and last.header and _stopped_at(last, runs[-1], text, has_error=bool(parts)):
        role, task = last.role, last.name
        title, *below = own_text(last.header).split("\n", 5)[:5]
        # What follows a sentence that names the task is the reporter's next sentence, and no error.
        stands_alone = "***" in title or not last.header.before.strip()
        if not last.hosts and (stands_alone or not _SENTENCE_GOES_ON.search(title)):
            parts = parts or [line for line in below if COMPLAINT.search(line) and not _is_remark(line)]
        if stands_alone:
            header = last.header.marker + title
    message = compose(parts) or (None if task else compose(logged_complaint(lines)))
    return Failure(task, message, role, output=message or header) if task or message else None


def hanging_task(text: str, runs: list[Run]) -> Failure | None:
    """Return the last task pasted, if it has no result and the reporter says that the run hangs."""
    last = runs[-1].tasks[-1] if runs and runs[-1].tasks and not runs[-1].ended else None
    if last and last.header and not last.hosts and not last.results and HANGING.search(ends(text).lower()):
        return Failure(last.name, None, last.role, output=last.header.marker + last.header.body.partition("\n")[0])
    return None


def _stopped_at(last: Task, run: Run, text: str, *, has_error: bool) -> bool:
    """Tell whether the run stopped at the last task pasted. If some hosts finished it, only a hang can have."""
    if last.hosts:
        return not run.ended and bool(HANGING.search(ends(text).lower()))
    if has_error or _ONLY_A_HEADER.fullmatch(text):
        return True
    return bool(FAILING.search(ends(text).lower())) or "User interrupted" in text


def _is_remark(line: str) -> bool:
    return bool(_OWN_WORDS.search(line)) or "User interrupted" in line


def _errors(lines: list[Line]) -> Iterator[str]:
    """Yield the lines and quotations that are a program's error, by their wording or because the reporter says so."""
    announced = False
    for index, (text, in_code, failing) in enumerate(lines):
        if _PICTURE.fullmatch(text):
            announced = False  # the picture was the error
            continue
        if announced and in_code:
            yield _announced_block(lines[index : index + _MAX_BLOCK])
        if _HINTS.search(text.lower()) and (_ERROR_LINE.search(text) or (in_code and _ERROR_IN_CODE.search(text))):
            quoted = (words for words, before, _ in quotations(text) if _LEADS_TO_QUOTATION.search(before))
            yield from [words for words in quoted if not in_code and _ERROR_LINE.search(words)] or [text]
            yield from _reason(lines[index : index + _MAX_BLOCK])
        elif announced and _could_be_error(text):
            yield text.strip('`"')
        elif failing and not in_code:
            yield from _quoted_errors(text)
        announcement = _ANNOUNCEMENT.search(text, max(0, len(text) - 30)) if failing and not in_code else None
        announced = bool(announcement and announcement.end() == len(text)) or bool(_PRINTS.search(text[-30:]))


def _reason(lines: list[Line]) -> list[str]:
    """Return the line that completes an error in a code block: the one after a colon, or a log's last words."""
    block = [line.text for line in takewhile(lambda line: line.in_code, lines)]
    if block[1:] and block[0].endswith("error:"):
        return [block[1]]
    return [last for last in block[1:][-1:] if _CHAIN_OF_ERRORS.match(last)]


def _announced_block(lines: list[Line]) -> str:
    """Return the code block that the reporter calls the error, without commands, if any line reads like one."""
    block = [line.text for line in takewhile(lambda line: line.in_code, lines) if not _PROMPT.match(line.text)]
    return "\n".join(block) if any(map(_could_be_error, block)) else ""


def _quoted_errors(sentence: str) -> list[str]:
    quoted = [
        quotation.words.strip()
        for quotation in quotations(sentence)
        if quotation.words.count(" ") >= 2 and not names_a_task(quotation)
        if _CALLED_A_MESSAGE.search(quotation.before)
        or re.match(r" (?:error|message)\b", quotation.after)
        or (COMPLAINT.search(quotation.words) and f"**{quotation.words}**" not in sentence)  # bold is only emphasis
    ]
    announcement = None if quoted else _ANNOUNCEMENT.search(sentence)
    rest = sentence[announcement.end() :].strip() if announcement else ""
    return [rest] if _could_be_error(rest) else quoted


def _could_be_error(text: str) -> bool:
    return text.count(" ") >= 2 and bool(COMPLAINT.search(text)) and not _is_remark(text) and "TASK [" not in text


def _fragments(text: str) -> list[str]:
    """Return the messages of a result whose first line was left out."""
    if bare := _BARE_MESSAGE.search(text):
        parts = read_result("{" + text[bare.start() : bare.start() + 20_000].partition("```")[0])[0]
    else:
        parts = [found[1] for found in islice(_LABELLED_MESSAGE.finditer(f"\n{text}"), 5)]
    return [part for part in parts if COMPLAINT.search(part) or _ERROR_LINE.search(part) or part.startswith('check "')]
