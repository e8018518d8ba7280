"""Group what Ansible printed into runs, their tasks and each task's failed results."""

import re
from dataclasses import dataclass, field

from bot.report.output.markers import Printed, cut, own_text
from bot.report.output.results import TERMINAL_WIDTH

_MAX_NAME = 500
_STARRED_NAME = re.compile(r"(.*?)\] ?(?:\*|\\\*|$)")
_BRACKETED_NAME = re.compile(r"(?:[^\[\]\n]|\[[^\[\]\n]*\])*")
_ROLE = re.compile(r"(?:(\S+) )?: (.+)")  # the reporter may have blanked the role out
# With `display_args_to_stdout` a task's arguments follow its name.
_ARGUMENTS = re.compile(r" (?:msg|_raw_params|that|var|name|path)=.*| [a-z_]+=[^=]*, [a-z_]+=.*")
_NAMED_AS_EARLIER = re.compile(r"\][`\"']?,? \(?(?:\w+ ){0,3}(?:after|following) (?:the )?[`\"']?$")
_SENTENCE_END = re.compile(r"[a-z] [`\"]?$")
_RETRY = re.compile(r"(?:\[([^\]]+)\]: )?(?:(?:TASK|HANDLER): )?(.*?)(?: ?\(\d+ retries left|$)")
_END_OF_HEADER = re.compile(r".*?\]\s\*|[^\[\n]*\]\n")  # the stars may be wrapped too, or left out
_PATH = re.compile(r"(\S+):(\d{1,7})\b")
_AD_HOC_HOST = re.compile(r"(\S+) \| $|\[([^\]\s]+)\]: $")
_RECAP = re.compile(
    r"(?<!\S)(\S{1,200}+) *+: ok=\d+ +changed=\d+ +unreachable=(\d+) +failed=(\d+)(?: +skipped=\d+ +rescued=(\d+))?"
)
# These words between two code blocks show that the second does not continue the first.
_ANOTHER_RUN = re.compile(
    r"\b(?:(?:I|[Ww]e) (?:then |also |have )?(?:tried|changed|switched|re-?ran)"
    r"|instead|[Ii]f I|[Ee]arlier|Before that)\b"
)
# These words show that the reporter got past the failure above them.
_GOT_PAST = re.compile(
    r"\b[Nn]ow (?:it|I|the \w+) (?:stops|fails|dies|get|got|see|have|hit|am getting)\b(?! (?:the )?same)"
    r"|\b(?:I|[Ww]e) (?:fixed|(?:re)?solved|got past) (?:it|that|this)\b"
)
_PHASE = re.compile(r"(?:^|[*)]|Complete|Not Started|: ) *+([A-Za-z][\w -]{0,60}?) *+: In Progress", re.MULTILINE)
_RESTART = re.compile(r"restarted by running:\s+([\w./-]+)")


@dataclass
class Result:
    """This is one failure of a task, on one host or for one loop item."""

    printed: Printed
    host: str | None
    ignored: bool = False

    @property
    def unreachable(self) -> bool:
        return "UNREACHABLE" in self.printed.marker


@dataclass
class Task:
    """This holds what the log shows of one task."""

    name: str | None = None
    role: str | None = None
    play: str | None = None
    header: Printed | None = None
    path: str | None = None
    line: int | None = None
    results: list[Result] = field(default_factory=list)  # the failed ones
    errors: list[Printed] = field(default_factory=list)  # ERROR! and [ERROR]
    tracebacks: list[Printed] = field(default_factory=list)  # those that `-vvv` prints above a result
    retry: Printed | None = None  # the latest, unless a success followed
    retrying_hosts: dict[str, None] = field(default_factory=dict)
    hosts: set[str] = field(default_factory=set)  # all that gave a result, failed or not
    passed: set[str] = field(default_factory=set)  # those that got through the whole task, not only a loop's item


@dataclass
class Entry:
    """This is one entry of the failure summary that an installer prints last."""

    hosts: tuple[str, ...] = ()
    play: str | None = None
    rest: Printed | None = None  # the task, message and details


@dataclass
class Run:
    """This holds what the log shows of one run of `ansible-playbook`."""

    tasks: list[Task] = field(default_factory=list)
    summary: list[Entry] = field(default_factory=list)
    ended: bool = False
    left_off: bool = False  # the reporter goes on to another run, though this one's recap was not pasted
    got_past: bool = False  # the reporter says that they have since got further
    failed: dict[str, bool] = field(default_factory=dict)  # by host, from the recap
    never_rescued: set[str] = field(default_factory=set)
    phase: str | None = None
    restart: str | None = None

    @property
    def succeeded(self) -> bool:
        return bool(self.failed) and not any(self.failed.values())


def read_runs(text: str) -> list[Run]:
    builder = _RunBuilder()
    for printed in cut(text):
        builder.see(printed)
    return builder.runs


def split_role(title: str) -> tuple[str | None, str]:
    """Split a title such as `etcd : Install openssl` into the role and the task's name."""
    title = title.strip()
    match = _ROLE.fullmatch(title)
    return (match[1], match[2].strip()) if match else (None, title)


def _title(printed: Printed) -> str:
    """Return the name between the square brackets of a header, which may be wrapped or cut off."""
    line, _, rest = printed.body[:_MAX_NAME].partition("\n")
    if "]" not in line and _END_OF_HEADER.match(rest):
        wrapped = own_text(printed).partition("\n")[2].partition("\n")[0][:_MAX_NAME]
        # A terminal fills the line, even in the middle of a word. Anything else wraps at a space.
        full = len(printed.before + printed.marker + line) == TERMINAL_WIDTH
        line = line + wrapped if full else f"{line.rstrip()} {wrapped.lstrip()}"
    line = line.rstrip()
    balanced = _BRACKETED_NAME.match(line)
    if balanced and line.startswith("]", balanced.end()):
        return balanced[0]
    starred = _STARRED_NAME.match(line)
    return starred[1] if starred else line.rstrip("* ")


def _host(subject: str) -> str:
    """Return the host that a result is for. A delegated task counts for the original host."""
    return subject.partition(" -> ")[0].strip()


def _remark_after(printed: Printed) -> str:
    """Return what the reporter wrote between the end of this code block and the next."""
    return printed.body.partition("\n```")[2].partition("```")[0][:2_000]


class _RunBuilder:
    """This builds the runs from the pieces of a log, which it must be given in order."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.play: str | None = None

    def see(self, printed: Printed) -> None:
        match printed.kind:
            case "play":
                self.play = _title(printed)
                self._start(Task(play=self.play))
            case "task":
                self._header(printed)
            case "path":
                self._path(printed)
            case "fatal" | "failed" | "bare":
                self._result(printed)
            case "ok" | "skipping":
                self._success(printed)
            case "retry":
                self._retry(printed)
            case "ignoring":
                self._ignore()
            case "error":
                self._error(printed)
            case "exception":
                self.task.errors.append(printed)
            case "traceback":
                self.task.tracebacks.append(printed)
            case "recap":
                self._recap(printed)
            case "status":
                self._status(printed)
            case "summary" | "summary_play" | "summary_task":
                self._summary(printed)
        if self.runs and self.run.tasks and (self.run.tasks[-1].results or self.run.tasks[-1].errors):
            remark = _remark_after(printed)
            self.run.got_past |= bool(_GOT_PAST.search(remark))
            self.run.left_off |= self.run.got_past or bool(self.run.tasks[-1].results and _ANOTHER_RUN.search(remark))

    @property
    def run(self) -> Run:
        if not self.runs:
            self.runs.append(Run())
        return self.runs[-1]

    @property
    def task(self) -> Task:
        """Return the current task, starting one without a name if the log shows no header."""
        if self.run.ended or self.run.left_off or not self.run.tasks:
            self._start(Task())
        return self.run.tasks[-1]

    def _start(self, task: Task) -> None:
        if self.run.ended or self.run.left_off:
            self.runs.append(Run())
        self.run.tasks.append(task)

    def _header(self, printed: Printed) -> None:
        title = _title(printed)
        if title.startswith("**"):  # the reporter made it bold
            title = title.strip("*")
        # Ansible 1 wrote `TASK: [role | name]`.
        ansible_1 = ":" in printed.marker
        role, name = split_role(title.replace(" | ", " : ", 1) if ansible_1 else title)
        name = name if ansible_1 else _ARGUMENTS.sub("", name)
        last = self.run.tasks[-1] if self.run.tasks else None
        in_a_sentence = _SENTENCE_END.search(printed.before) and "] **" not in printed.body[:_MAX_NAME]
        if last and last.results and not last.name and in_a_sentence:  # "this happens in TASK [...]"
            last.role, last.name = role, name
        elif not (last and not last.hosts and _NAMED_AS_EARLIER.search(printed.before)):
            self._start(Task(name or None, role, self.play, printed))

    def _path(self, printed: Printed) -> None:
        if found := _PATH.match(printed.body, 0, _MAX_NAME):
            self.task.path, self.task.line = found[1], int(found[2])

    def _result(self, printed: Printed) -> None:
        host = _host(printed.subject)
        if printed.kind == "bare":
            named = _AD_HOC_HOST.search(printed.before) if printed.before.endswith(("| ", "]: ")) else None
            host = (named[1] or named[2]) if named else ""
        if printed.before.endswith("| ") and printed.kind == "bare" and self.task.header:
            self.run.left_off = True  # this is an ad hoc command, which the reporter ran afterwards
        elif host in self.task.passed:
            self._start(Task(play=self.play))  # the header of the task that failed was left out
        self.task.results.append(Result(printed, host or None))
        if host:
            self.task.hosts.add(host)

    def _success(self, printed: Printed) -> None:
        task, host = self.task, _host(printed.subject)
        task.hosts.add(host)
        if "=>" not in printed.body[:10]:
            task.passed.add(host)
        task.retrying_hosts.pop(host, None)
        if printed.kind == "ok" and not task.retrying_hosts:
            task.retry = None

    def _retry(self, printed: Printed) -> None:
        line, _, rest = printed.body[:_MAX_NAME].partition("\n")
        if "retries left" not in line:  # it is wrapped, or cut short with dots
            wrapped = f"{line.rstrip()} {rest.lstrip()}".partition("\n")[0]
            line = wrapped if "retries left" in wrapped else line.rstrip(".… ")
        found = _RETRY.match(line)
        assert found
        role, name = split_role(found[2].rstrip("*`"))
        known = self.task.name
        # A header may hold an unrendered variable, or the task's arguments; a retry line may be cut short.
        if not (known and ("{{" in known or known.startswith(name) or name.startswith(known))):
            self._start(Task(name or None, role, self.play))
        self.task.retry = printed
        if found[1]:
            self.task.retrying_hosts[_host(found[1])] = None
            self.task.hosts.add(_host(found[1]))

    def _ignore(self) -> None:
        """Mark the results to which `...ignoring` applies.

        It follows each host's result, except in a loop, where the failed items of all hosts come first.
        """
        results = self.task.results
        for result in reversed(results):
            if result.ignored or (result is not results[-1] and result.printed.kind != "failed"):
                break
            result.ignored = True

    def _error(self, printed: Printed) -> None:
        task = self.task
        if task.hosts and not printed.body.startswith("Task failed"):
            self._start(Task(play=self.play))
        self.task.errors.append(printed)

    def _recap(self, printed: Printed) -> None:
        run = self.run
        run.ended, self.play = True, None
        for host, unreachable, failed, rescued in _RECAP.findall(printed.body):
            run.failed[host] = unreachable != "0" or failed != "0"
            if rescued == "0":
                run.never_rescued.add(host)

    def _status(self, printed: Printed) -> None:
        run, text = self.run, own_text(printed)[:5_000]
        run.ended = True
        if ": In Progress" in text and (phases := _PHASE.findall(text)):
            run.phase = phases[-1]
        if restart := _RESTART.search(text):
            run.restart = restart[1]

    def _summary(self, printed: Printed) -> None:
        value = printed.body[:20_000].partition("\n")[0].strip()
        summary = self.run.summary
        if printed.kind == "summary" or not summary or summary[-1].rest:
            summary.append(Entry())
        if printed.kind == "summary":
            summary[-1].hosts = tuple(value.replace(",", " ").split())
        elif printed.kind == "summary_play":
            summary[-1].play = value[:_MAX_NAME]
        elif summary[-1].play or "Message:" in printed.body[:1_000]:
            summary[-1].rest = printed
            self.run.ended = True
        else:
            summary.pop()
