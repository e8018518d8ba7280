"""Find the name of the failing task where its header was not pasted."""

import re

from bot.report.model import Failure
from bot.report.output.runs import split_role
from bot.report.output.sentences import COMPLAINT, Line, Quotation, quotations

RoleAndTask = tuple[str | None, str | None]

# Other errors, such as one in an included file, point at a task that is not the one that was running.
_ABOUT_THIS_TASK = re.compile(r"The task includes an option|The conditional check|field '\w+' has an|Task failed")
_POINTED_AT = re.compile(r"- name: ([^\n]{1,300}+)\n\s{0,200}+\^ (?:here|column)")
_ROLE_FOLDER = re.compile(r".*\broles/(.+?)/(?:tasks|handlers)/")

_LABEL = re.compile(r"\A(?:- name: |Task: ?)")
_TASK_BEFORE = re.compile(r"\b(?:task|step|handler)(?: named| called)?:? $", re.IGNORECASE)
_TASK_AFTER = re.compile(r" (?:task|step|handler)\b", re.IGNORECASE)
# Many roles name their tasks "Part | What it does".
_PART_AND_TASK = re.compile(r"(?:[A-Z][\w-]{1,40}+ )?[A-Za-z][\w-]{1,40}+ \| [A-Z][a-z]+ \w")
_FAILS_AFTER = re.compile(
    r" (?:is |sometimes |always |often |randomly |therefore |then |now |still )?"
    r"(?:fail(?:s|ed|ing)|hangs|stops|dies|times out)\b"
)
_HAPPENS_AT = re.compile(
    r"\b(?:[Ii]t|[Tt]his) (?:happen|occur)(?:s|r?ed) (?:at|in|on|during) (?:the )?(?:task |step )?[`\"]"
)
_ROLE_AND_TASK = re.compile(r"[a-z][\w./-]+ : \w")
# Most tasks' names are orders, and so start with one of these.
_ORDER = (
    r"(?:Add|Apply|Approve|Check|Configure|Copy|Create|Delete|Deploy|Download|Enable|Ensure|Fetch|Gather|Generate|Get"
    r"|Import|Initialize|Install|Join|Label|Remove|Restart|Run|Set|Start|Stop|Sync|Validate|Verify|Wait|Write)"
    r" (?!of |on |with |step|phase|stage|time|https?:)\w"
)
_TITLE = re.compile(rf"[A-Z][a-z]+ \S+ \S|{_ORDER}")
_UNQUOTED = re.compile(
    r"\b(?:(?:at|on|in|task|step):? (?=[a-z][\w./-]{1,80}+ : \w)"
    rf"|(?:task|step):? (?={_ORDER})"
    rf"|(?:at|on|task|step|FAILED|[Ff]ailed):? (?=(?:[A-Z][\w-]{{1,40}}+ )?[\w-]{{1,40}}+ \| [A-Z])"
    r"|(?:fails|hangs|stops) (?:at|on) ++(?=[A-Z][\w-]{1,40}+ \| [a-z])"
    rf"|(?:fails|failed|hangs|stuck|stops|[Ee]rror(?= at))(?: at:?|:) (?={_ORDER})"
    r"|the task (?=[A-Z][a-z]+ [^.,]{1,80} fail(?:s|ed)\b)"
    r"|(?:at|on|in) (?:the )?(?:task|step)(?::| -) ++(?=[A-Z]))"
    r"(?!TASK)([^\n\"`]{1,300}?)"
    r"(?:\.?$|\. |,(?=[a-z])|,? (?:with (?:the |this |an )?(?:error|message)|saying|(?:and )?fail(?:s|ed)\b))"
)
_LEADING = re.compile(
    r"(?:Task:? )?([a-z][\w./-]{1,80}+ : \w[^\n\"`]{1,200}?) (?:task )?(?:always |sometimes )?"
    r"(?:fail(?:s|ed)|hangs|times out)\b"
)
_ORDER_FAILS = re.compile(rf"(?:^|\b[Tt]he )({_ORDER}[^\n\"`,.:]{{1,100}}?) (?:task|step) (?:is )?(?:fail|hang|die)")
# Other orders, as in "Install on Fedora fails", are as often the reporter's own words.
_WAIT_FAILS = re.compile(r"((?:Wait for|Verify that) [^\n\"`,:]{1,100}?) (?:fails|hangs|times out)\b")
_STOPS_AT_TASK = re.compile(
    r"\b(?:stops|fails|hangs|dies) (?:at|on|in) the (?!very |first |last |same |\w++ (?:of|where|when|that) )"
    r"((?:[\w-]++ ){3,9}?[\w-]++) task\b"
)
_BARE_HEADER = re.compile(r"[`*\[]{0,4}+(?!file |path )([a-z][\w./-]{1,80}+) : (\w[^\]\n]{1,200}+)\]?[ `*]*+")
_TYPED_HEADER = re.compile(
    r"\W{0,4}(?:(fail(?:ed|ing)) )?task(?! path:)(?: name)?\W{0,4} [\W_]{0,3}(\w[^\]\n]{1,200})\]?", re.I
)
_TYPED_RESULT = re.compile(r"\W{0,4}(?:fatal|failed|error|msg|message|stderr)\W{0,3}[:!]", re.IGNORECASE)
_COUNTDOWN = re.compile(r"([A-Z][^:\n]{1,200}) \(\d+ retries left\)")
_DURATION = re.compile(r" [ -]*+\d+\.\d\ds$")  # `profile_tasks` prints it after the name
_NAMES_NO_TASK = re.compile(r"=>|: ok=\d|\b(?:should|would be|could we)\b")  # a result, a recap or a wish


def offending_task(failure: Failure) -> RoleAndTask:
    """Return the role and the task at which the error's excerpt of the playbook points."""
    text = f"{failure.message}\n{failure.output}"
    found = _POINTED_AT.search(text) if _ABOUT_THIS_TASK.search(text) else None
    if found is None:
        return None, None
    folder = _ROLE_FOLDER.match(failure.path or "")
    name = found[1].partition(" # ")[0].strip()
    return folder[1] if folder else None, name[1:-1] if name[:1] in "\"'" and name[:1] == name[-1:] else name


def named_task(lines: list[Line]) -> RoleAndTask:
    """Return the role and the task that the reporter says is failing."""
    for line, following in zip(lines, [*lines[1:], Line("", in_code=False, failing=False)], strict=False):
        if name := _typed_name(line, following) or _name_in_sentence(line, following):
            return split_role(_DURATION.sub("", name).strip("*`\"' "))
    return None, None


def names_a_task(quotation: Quotation) -> bool:
    words, before, after = quotation
    if _LABEL.match(words) or _ROLE_AND_TASK.match(words) or _PART_AND_TASK.match(words) or _TASK_BEFORE.search(before):
        return True
    if _FAILS_AFTER.match(after) and _TITLE.match(words.replace("-", "")) and not COMPLAINT.search(words):
        return True
    if _TASK_AFTER.match(after):
        return " " in words  # a single word is a module, a role or a tag
    return before.endswith((" at ", " on ")) and bool(_TITLE.match(words)) and not COMPLAINT.search(words)


def _typed_name(line: Line, following: Line) -> str | None:
    """Return the name on a line of its own, such as `task: Start etcd` above an error."""
    header = _TYPED_HEADER.fullmatch(line.text)
    if header and (header[1] or (_TYPED_RESULT.match(following.text) and not line.text.endswith(":"))):
        return header[2]
    if header and following.in_code and _ROLE_AND_TASK.match(header[2]) and COMPLAINT.search(following.text):
        return header[2]
    bare = _BARE_HEADER.fullmatch(line.text)
    # A title has no line after it. There, only the spelling of the role tells it from a label.
    if bare and (following.text.startswith(("fatal: [", "failed: [")) or _is_only_a_task(bare[1], line, following)):
        return f"{bare[1]} : {bare[2]}"
    countdown = _COUNTDOWN.match(line.text) if "retries left" in line.text else None
    return countdown[1] if countdown else None


def _is_only_a_task(role: str, line: Line, following: Line) -> bool:
    return "/" in role and not (line.failing or line.in_code or following.text)


def _name_in_sentence(line: Line, following: Line) -> str | None:
    failing = line.failing or bool(_HAPPENS_AT.search(line.text))
    if line.in_code or not (failing or following.failing) or _NAMES_NO_TASK.search(line.text):
        return None
    for quotation in quotations(line.text):
        # Where only the next line speaks of failing, this one has to say that the run got this far.
        arrives = re.search(r"\b(?:at|to|as|reach\w+) (?:the )?(?:task|step)", quotation.before)
        if names_a_task(quotation) and (failing or arrives):
            return _LABEL.sub("", quotation.words)
    if not line.failing:
        return None
    unquoted = _UNQUOTED.search(line.text) or _LEADING.match(line.text) or _ORDER_FAILS.search(line.text)
    unquoted = unquoted or _WAIT_FAILS.match(line.text) or _STOPS_AT_TASK.search(line.text)
    return unquoted[1] if unquoted else None
