"""Find which of a pack's signs a report shows, and whether the error that stopped the run lets them count."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from bot.diagnosis.errors import OVERRIDING, error_kind
from bot.diagnosis.fix_index import fix_index
from bot.diagnosis.passages import Passages, ends
from bot.diagnosis.words import Words
from bot.packs.conditions.values import Clue
from bot.packs.pack import Pack
from bot.packs.schema import ErrorKind, Fix, Sign
from bot.report.model import Failure, Report
from bot.report.output.sentences import FAILING

MIN_TELLING_WORDS = 5
_TIMING = re.compile(r"- \d+\.\d\ds\s*$")  # `profile_tasks` lists the slowest tasks after the recap
# Tasks of every sort print these, so without its task such a message points to no cause.
_SAID_BY_ANY_TASK = re.compile(
    r"has no attribute|unknown authority|connect to the server|handle the request|find the requested service$"
    r"|Invalid data passed|converting YAML|look up a name|parse config file"
)
# These are for text in lower case. "I stopped docker" tells of no failure, while "it stopped at" does.
_FAILING = re.compile(rf"(?!stop(?!s|ped (?:at|on|in|during|with)\b))(?:{FAILING.pattern})|error|retr[yi]|\bnever")
_FAILING_OR_TASK = re.compile(rf"{_FAILING.pattern}|task|step|handler| \| | : ")

# A sign stands in the failure that stopped the run, or beside it in the report. It does not count if it stands only
# in a warning or a passing task's output, which is harmless, if an error of another kind contradicts it, if the
# reporter sets it aside, or if its task is only mentioned in passing.
Place = Literal["failure", "beside", "harmless", "contradicted", "set aside", "mentioned"]


class SignMatch(NamedTuple):
    """A sign that was found in a report."""

    sign: Sign
    place: Place
    clue: Clue
    lacks_task: bool = False  # the sign also names a task, and the report names none

    @property
    def counts(self) -> bool:
        return self.place in ("failure", "beside")

    @property
    def weight(self) -> int:
        """A message says more than a task's name or a kind of error, and a sign with several parts says most."""
        sign = self.sign
        return bool(sign.task) + bool(sign.error) + 2 * sign.has_words + (self.place == "failure")


class _FailedTask(NamedTuple):
    name: Words
    error: ErrorKind | None
    stopped_the_run: bool


class Signs:
    """The signs of one report. Each is sought once."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.passages = Passages(report)
        self.log = self.passages.whole.searchable
        self.error = error_kind(report.failure)
        self._seen: dict[int, tuple[Sign, SignMatch | None]] = {}

    def candidates(self, pack: Pack) -> list[Fix]:
        """Return the fixes whose signs are worth looking for."""
        tasks = [task.name for task in self._tasks]
        return fix_index(pack).candidates(tasks, self.passages.whole.words, self.log, self.error)

    def matches(self, signs: Iterable[Sign]) -> list[SignMatch]:
        """Return the signs that the report shows and that count."""
        return [match for match in self.found(signs) if match.counts and not match.lacks_task]

    def found(self, signs: Iterable[Sign]) -> list[SignMatch]:
        """Return the signs that the report shows, whether or not they count."""
        found = []
        for sign in signs:
            if id(sign) not in self._seen:  # a shared symptom's signs are asked for by each of its causes
                self._seen[id(sign)] = sign, self._look_for(sign)
            if match := self._seen[id(sign)][1]:
                found.append(match)
        return found

    @cached_property
    def _tasks(self) -> list[_FailedTask]:
        stop = self._report.failure
        named = {(failure.task, failure.outcome): failure for failure in self.passages.failures if failure.task}
        if not named:  # the reporter may have typed the task's name
            title = self.passages.title.searchable.text
            return [_FailedTask(Words(_without_banners(title, self.passages.text)), self.error, False)]
        return [
            _FailedTask(
                name=Words(ends(task or "")),
                error=error_kind(failure) if outcome == "fatal" else self.error,
                stopped_the_run=stop is not None and task == stop.task,
            )
            for (task, outcome), failure in named.items()
        ]

    def _look_for(self, sign: Sign) -> SignMatch | None:
        if sign.error and self.error not in sign.error:
            return None
        tasks = [(name, task) for name in sign.task for task in self._tasks if task.name.has(name)]
        if sign.task and not tasks:
            return self._without_task(sign)
        words = self.passages.whole.find(sign) if sign.has_words else None
        if sign.has_words and not words:
            return None
        if tasks and not sign.anywhere and all(self._is_only_mentioned(name) for name, _ in tasks):
            return self._without_task(sign) or SignMatch(sign, "mentioned", Clue("task", tasks[0][0]))
        if words:
            return SignMatch(sign, self._place_of_words(sign), Clue("text", words))
        if sign.error:
            return SignMatch(sign, "failure", Clue("error", self.error or ""))
        possible = [task for _, task in tasks if not _contradicts(task.error, sign)]
        place: Place = "failure" if any(task.stopped_the_run for task in possible) else "beside"
        return SignMatch(sign, place if possible else "contradicted", Clue("task", tasks[0][0]))

    def _is_only_mentioned(self, name: str) -> bool:
        """Tell whether a task's name stands in the prose, but not as the task that failed.

        Many tasks are named in everyday words, such as "restart master", and one word such as `etcd` says nothing.
        """
        if any(failure.task for failure in self.passages.failures) or self.passages.title.words.has(name):
            return False
        return " " not in name or not self._lines_about_failing.has(name)

    @cached_property
    def _lines_about_failing(self) -> Words:
        cues = _FAILING_OR_TASK if self._report.failure else _FAILING
        return Words("\n".join(line for line in self.passages.text.splitlines() if cues.search(line.lower())))

    def _without_task(self, sign: Sign) -> SignMatch | None:
        """Match a sign by its words alone, if they are telling and the reporter quotes an error without its task."""
        if not sign.has_words or self._names_a_task:
            return None
        words = self.passages.whole.find(sign)
        if not words or len(words.split()) < MIN_TELLING_WORDS or error_kind(Failure(None, words)) != "other":
            return None
        if _SAID_BY_ANY_TASK.search(words):
            return None
        return SignMatch(sign, self._place_of_words(sign), Clue("text", words), lacks_task=True)

    @cached_property
    def _names_a_task(self) -> bool:
        return any(failure.task for failure in self._report.failures) or "TASK [" in self.passages.text

    def _place_of_words(self, sign: Sign) -> Place:
        if sign.message and sign.pattern:  # the pattern only gives the context, which may stand anywhere
            sign = sign.model_copy(update={"pattern": None})
        in_error = self.passages.error.find(sign)
        if not (in_error and self.passages.has_pasted_failure) and self.passages.set_aside.find(sign):
            return "set aside"
        if in_error:
            return "failure"
        if sign.anywhere or not self.passages.has_pasted_failure:
            return "beside"
        if not self.passages.relevant.find(sign):
            return "harmless"
        return "contradicted" if _contradicts(self.error, sign) else "beside"


def _contradicts(error: ErrorKind | None, sign: Sign) -> bool:
    return error in OVERRIDING and error not in (*sign.error, *sign.compatible_with)


def _without_banners(title: str, text: str) -> str:
    """Leave out the tasks' banners and timings, which show only that they ran. The run may hang at the last banner."""
    lines = [line for line in text.splitlines() if not _TIMING.search(line[-20:])]
    banners = {number for number, line in enumerate(lines) if "TASK [" in line and line.rstrip().endswith("*")}
    passed = banners - {max(banners, default=0)}
    return "\n".join([title, *(line for number, line in enumerate(lines) if number not in passed)])
