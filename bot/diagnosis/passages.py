"""Divide a report into the error that stopped the run, what stands beside it, and what did no harm."""

import re
from functools import cached_property

from bot.diagnosis.remarks import Remarks
from bot.diagnosis.words import Words
from bot.packs.patterns import Searchable
from bot.packs.schema import Sign
from bot.report.model import Failure, Report

# Of a longer report, this much of each end is searched, and the failure that stopped the run.
SEARCHED_CHARACTERS = 250_000
MAX_FAILURES = 200

_COMMENTED_OUT = re.compile(r"\n[#;] ?[a-z]\w*=.*")
# Words that someone searched a log for are not words that the log holds.
_SEARCHED_FOR = re.compile(r"""grep(?: -[\w-]{1,20}| \d{1,4}){0,5} (?:'[^'\n]{1,300}'|"[^"\n]{1,300}")""")
# From 2.19 Ansible quotes the playbook around a warning or a failed task, with messages that were never printed.
_QUOTED_SOURCE = re.compile(r"(\nOrigin: [^\n]{1,500}+)\n{1,2}(?: {0,4}\d{1,5}(?: [^\n]*+)?\n){1,3} *+\^ column \d+")
_NEXT_OUTPUT = r"TASK \[|PLAY |fatal: |failed: |ERROR!|```"
# A warning goes on for as long as its lines are long enough to have been wrapped.
_WARNING = re.compile(
    rf"\[(?:DEPRECATION )?WARNING\]:(?:(?!{_NEXT_OUTPUT}).|(?<=[^\n]{{50}})(?<!\.)\n(?!\n)){{0,2000}}+"
)
_PROGRAMS_WARNING = re.compile(r"\[WARNING [\w-]+\]:(?:(?!\\n|\", |\[ERROR).){0,1000}+")
_PASSED = re.compile(rf"(?:ok|changed|skipping): \[(?:(?!{_NEXT_OUTPUT}).|\n(?= |\}}))*+")
_TRACEBACK = re.compile(r"The full traceback is:(?s:.){0,8000}?(?=fatal: |failed: )")
_ROLE_OF_TASK = re.compile(r"(?=TASK \[(?:(\S+) : )?)")


class Passage:
    """A part of a report in which signs are sought."""

    def __init__(self, text: str) -> None:
        self.searchable = Searchable(text)

    @cached_property
    def words(self) -> Words:
        # No message has the word in the middle, so none is found across the two forms of the text.
        return Words(f"{self.searchable.text}\nendoftext\n{self.searchable.rejoined}")

    def find(self, sign: Sign) -> str | None:
        """Return the sign's message, or what its pattern matches, if the passage has all that the sign asks for."""
        message = next((message for message in sign.message if self.words.has(message)), None)
        if not sign.pattern or (sign.message and not message):
            return message
        found = self.searchable.search(sign.pattern)
        return found and (message or found)


class Passages:
    """The parts of one report. Each is made when it is first needed."""

    def __init__(self, report: Report) -> None:
        self._title = "" if report.earlier_failures else report.title  # it tells of the first failure
        self._stop = stop = report.failure
        # A failure that the reporter only retells has no output of Ansible's around its message.
        self.has_pasted_failure = stop is not None and stop.output != (stop.message or "")
        failures = report.failures[:MAX_FAILURES]
        self.failures = [failure for failure in failures if not _was_passed(failure, stop)]
        self.message = (stop.message or "") if stop else ""
        self.task = stop.task if stop else None
        stop_text = _printed(stop) if stop else ""
        text = ends(report.text) + (f"\n{stop_text}" if len(report.text) > 2 * SEARCHED_CHARACTERS else "")
        for failure in failures:
            if _was_passed(failure, stop) and failure.output and failure.output not in stop_text:
                text = text.replace(failure.output, "")
        self.remarks = Remarks(self._title, report.text)
        text = _QUOTED_SOURCE.sub(r"\1", text)
        self.text = _SEARCHED_FOR.sub("grep", _COMMENTED_OUT.sub("\n", text))
        self.whole = self._with_title_and_message(self.text)

    @cached_property
    def title(self) -> Passage:
        return Passage(self._title)

    @cached_property
    def set_aside(self) -> Passage:
        """The errors that the reporter names only to say that they are solved, or are not theirs."""
        return Passage(self.remarks.set_aside())

    @cached_property
    def error(self) -> Passage:
        """The errors that stopped the run. Hosts can stop at different tasks, so there may be several."""
        others = [failure for failure in self.failures if failure.outcome == "fatal" and failure is not self._stop]
        printed = [_printed(failure) for failure in (self._stop, *others) if failure]
        text = ends("\n\n".join(printed + _TRACEBACK.findall(self.text[-SEARCHED_CHARACTERS // 10 :])[-1:]))
        return Passage(_PROGRAMS_WARNING.sub("", text))

    @cached_property
    def relevant(self) -> Passage:
        """All but Ansible's warnings and the output of tasks that passed.

        A role often prints a service's log in a task of its own before it fails, so the failing role's output stays.
        """
        if not self.has_pasted_failure:
            return self.whole
        pieces = [None, *_ROLE_OF_TASK.split(self.text)]
        failing_role = self._stop and self._stop.role
        kept = (
            text if role and role == failing_role else _PASSED.sub("", text or "")
            for role, text in zip(pieces[::2], pieces[1::2], strict=True)
        )
        return self._with_title_and_message(_WARNING.sub("", "".join(filter(None, kept))))

    def _with_title_and_message(self, text: str) -> Passage:
        return Passage(f"{self._title}\n\n{text}\n\n{self.message}")


def _printed(failure: Failure) -> str:
    return ends(f"{failure.message or ''}\n\n{failure.output}")


def _was_passed(failure: Failure, stop: Failure | None) -> bool:
    """Tell whether the run went on from this failure into another role.

    Within a role, one task often reports another's ignored failure.
    """
    return stop is not None and stop.outcome == "fatal" and failure.outcome != "fatal" and failure.role != stop.role


def ends(text: str) -> str:
    """Return as much of a text as is searched."""
    if len(text) <= 2 * SEARCHED_CHARACTERS:
        return text
    return f"{text[:SEARCHED_CHARACTERS]}\n{text[-SEARCHED_CHARACTERS:]}"
