"""Decide what became of each failed task, and which one stopped the run."""

import re
from dataclasses import replace
from textwrap import dedent

from bot.report.model import Failure, Outcome
from bot.report.output.markers import Printed, own_text
from bot.report.output.results import compose, read_result
from bot.report.output.runs import Entry, Result, Run, Task, split_role

MAX_FAILURES = 200
_MAX_RESULTS = 20  # read for one task; the hosts of the others still count

_PLACE = re.compile(
    r"Origin: (\S{1,500}?):(\d{1,7})\b|appears to (?:have been|be) in '([^'\n]{1,500})': line (\d{1,7})"
)
_SUMMARY_LABEL = re.compile(r"(?<!\w)(?:Message|Details):\s")
_NEXT_NUMBER = re.compile(r"\s\d{1,3}\.\Z|\n *+\d{1,3}\Z")
_UNINDENTED = re.compile(r"\n(?=\S)")
_EXCEPTION = re.compile(r"^(?!WARNING)(?:\w++\.)*+[A-Z]\w++: .+", re.MULTILINE)
_ERROR_END = re.compile(
    r"\n\n(?!\n*+(?:The error |The offending |Origin: |Syntax Error|Task failed\.|<<< caused by|\d++ [ -]|\s))"
)


def judge(runs: list[Run]) -> tuple[Failure | None, tuple[Failure, ...]]:
    """Return the failure that stopped the run, and every failure in order.

    Where several runs are pasted, the report is taken to be about the first that failed, unless the reporter says
    that they got past it.
    """
    fatal: list[Failure] = []
    cut_off: list[Failure] = []
    every: list[Failure] = []
    last_failed = next((run for run in reversed(runs) if any(t.results or t.errors for t in run.tasks)), None)
    for run in runs:
        if run.succeeded and not run.summary and run is not runs[-1]:
            continue
        failures = _failures(run, room=MAX_FAILURES - len(every))
        if run.got_past and run is not last_failed:
            failures = [replace(failure, outcome="rescued") for failure in failures]
        every += failures
        fatal += [failure for failure in failures if failure.outcome == "fatal"][-1:]
        if not run.succeeded:
            cut_off += failures[-1:]
        if len(every) >= MAX_FAILURES:
            break
    stopping = fatal[0] if fatal else cut_off[-1] if cut_off else None
    if stopping is None:
        return None, tuple(every)
    # People quote the last lines first and the whole log further down.
    merged = stopping
    for other in every:
        if other is not stopping and _repeats(merged, other):
            merged = _merge(merged, other)
    kept = [merged if f is stopping else f for f in every if f is stopping or not _repeats(merged, f)]
    return merged, tuple(kept)


def _repeats(one: Failure, other: Failure) -> bool:
    """Tell whether two failures are the same one, pasted twice."""
    if one.task and other.task:
        same_role = one.role == other.role or not (one.role and other.role)
        return same_role and (one.task, one.outcome) == (other.task, other.outcome)
    return one.message is not None and other.message is not None and one.message[:200] == other.message[:200]


def _merge(one: Failure, other: Failure) -> Failure:
    return replace(
        one,
        task=one.task or other.task,
        role=one.role or other.role,
        hosts=tuple(dict.fromkeys(one.hosts + other.hosts)),
        message=compose([one.message or "", *_unless_repeated(other.message, one.message)]),
        output=f"{one.output}\n{other.output}",
        play=one.play or other.play,
        path=one.path or other.path,
        line=one.line or other.line,
        phase=one.phase or other.phase,
        restart=one.restart or other.restart,
    )


def _unless_repeated(message: str | None, known: str | None) -> list[str]:
    """Return the message, unless it only repeats the known one with other spacing."""
    words = "".join((known or "").split())
    return [message] if message and not all("".join(line.split()) in words for line in message.split("\n")) else []


def _failures(run: Run, room: int) -> list[Failure]:
    """Return the failures of one run, at most `room` of them.

    The tasks are read backwards, because what a host does later shows whether its failure was rescued.
    """
    failures: list[Failure] = []
    carried_on: set[str] = set()
    failed_later: set[str] = set()
    for task in reversed(run.tasks):
        counted = [result for result in task.results if not result.ignored]
        if counted:
            rescued = all(_rescued(result, run, carried_on, failed_later) for result in counted)
            failures.append(_failed_task(task, counted, "rescued" if rescued else "fatal"))
            failed_later.update(result.host for result in counted if result.host)
        if len(counted) < len(task.results):
            failures.append(_failed_task(task, [result for result in task.results if result.ignored], "ignored"))
        if task.errors and not task.results:
            failures.append(_error(task))
        elif task.retry and not task.results:
            failures.append(_retrying(task, task.retry))
        carried_on |= task.hosts
        if len(failures) >= room:
            break
    failures.reverse()
    for entry in run.summary[:room]:
        _add_entry(failures, entry)
    return [replace(failure, phase=run.phase, restart=run.restart) for failure in failures]


def _rescued(result: Result, run: Run, carried_on: set[str], failed_later: set[str]) -> bool:
    """Tell whether the host recovered from this failure, by the recap or else by its later tasks."""
    if result.host in run.failed:
        # An `always` section runs on a host that has failed for good.
        in_doubt = result.host in failed_later and result.host not in run.never_rescued
        return not run.failed[result.host] or in_doubt
    return result.host in carried_on and not result.unreachable


def _failed_task(task: Task, results: list[Result], outcome: Outcome) -> Failure:
    parts: list[str] = []
    output = [_error_text(error) for error in task.errors[:_MAX_RESULTS]]
    for result in results[:_MAX_RESULTS]:
        messages, text = read_result(own_text(result.printed), len(result.printed.before + result.printed.marker))
        parts += messages
        output.append(result.printed.marker + text)
    parts += [error.body.partition("\n")[0] for error in task.errors[:_MAX_RESULTS] if error.kind == "exception"]
    parts += [_exception(traceback) for traceback in task.tracebacks[:_MAX_RESULTS]]
    message = compose(parts) or compose(output[: len(task.errors)])
    hosts = tuple(dict.fromkeys(result.host for result in results if result.host))
    return _failure(task, message, "\n".join(output), outcome, hosts)


def _exception(traceback: Printed) -> str:
    """Return the exception with which a traceback ends. It is empty if Ansible warns that it may be unrelated."""
    text = own_text(traceback)
    raised: list[str] = [] if "may *not* be related" in text else _EXCEPTION.findall(dedent(text.partition("\n")[2]))
    return raised[-1] if raised else ""


def _error_text(error: Printed) -> str:
    return _ERROR_END.split(own_text(error), 1)[0].strip()


def _error(task: Task) -> Failure:
    errors = [(error.marker, _error_text(error)) for error in task.errors[:_MAX_RESULTS]]
    message = compose(text.partition("\nOrigin: ")[0].removesuffix("\nTask failed.") for _, text in errors)
    return _failure(task, message, "\n".join(marker + text for marker, text in errors), "fatal", ())


def _retrying(task: Task, retry: Printed) -> Failure:
    text = own_text(retry)
    line, verbose, result = text.partition("Result was: ")
    message = compose(read_result(result)[0]) if verbose else None
    output = retry.marker + (text if verbose else line.partition("\n")[0])
    return _failure(task, message, output, "retrying", tuple(task.retrying_hosts))


def _failure(task: Task, message: str | None, output: str, outcome: Outcome, hosts: tuple[str, ...]) -> Failure:
    path, line = task.path, task.line
    if not path and (place := _PLACE.search(output)):
        path, line = place[1] or place[3], int(place[2] or place[4])
    return Failure(task.name, message, task.role, hosts, outcome, output, task.play, path, line)


def _add_entry(failures: list[Failure], entry: Entry) -> None:
    """Merge an entry of the failure summary into the failure that it repeats, or add it as a new one."""
    if entry.rest is None:
        return
    text = _NEXT_NUMBER.sub("", own_text(entry.rest).rstrip())
    title, *sections = _SUMMARY_LABEL.split(text)
    role, name = split_role(title.strip().partition("\n")[0][:500].strip("*` "))
    message = compose(_section(section, flush=not entry.rest.before) for section in sections[:2])
    listed = Failure(name or None, message, role, entry.hosts, output=f"Task: {name}\n{message or ''}", play=entry.play)
    for index in reversed(range(len(failures))):
        seen = failures[index]
        unnamed = seen.task is None or "{{" in seen.task + name
        if seen.outcome != "ignored" and (seen.task == name or (unnamed and set(seen.hosts) <= set(entry.hosts))):
            failures[index] = replace(_merge(seen, listed), outcome="fatal")
            return
    failures.append(listed)


def _section(text: str, *, flush: bool) -> str:
    """Return the text of a summary's `Message:` or `Details:`.

    It ends at the first line that is not indented or, if the paste lost all indentation, at a blank line.
    """
    text = (text.strip().partition("\n\n")[0] if flush else _UNINDENTED.split(text.strip(), 1)[0]).strip()
    if text.startswith("{") and (messages := read_result(text)[0]):  # a module gave its whole result as the message
        return "\n".join(messages)
    first, _, rest = text.removeprefix("???").partition("\n")  # the summary's mark for a result with no message
    return f"{first.strip('* ')}\n{dedent(rest)}"
