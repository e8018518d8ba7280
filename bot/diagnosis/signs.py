"""Which of a pack's signs a report shows."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from bot.diagnosis.fix_index import fix_index
from bot.diagnosis.words import Words, completed
from bot.packs.conditions.values import Clue
from bot.packs.pack import Pack
from bot.packs.patterns import Searchable
from bot.packs.schema import Fix, Sign
from bot.report.model import Failure, Report

# Of a longer report, this much of each end is searched, and the failure that stopped the run.
SEARCHED_CHARACTERS = 250_000

_COMMENTED_OUT = re.compile(r"\n[#;] ?[a-z]\w*=.*")


class SignMatch(NamedTuple):
    sign: Sign
    in_failure: bool  # in the failure that stopped the run, and not only somewhere else in the report
    clue: Clue

    @property
    def weight(self) -> int:
        """A message says more than a task's name, and both say more than either."""
        return bool(self.sign.task) + 2 * bool(self.sign.message or self.sign.pattern) + self.in_failure


class _Passage:
    def __init__(self, text: str) -> None:
        self.searchable = Searchable(text)

    @cached_property
    def words(self) -> Words:
        return Words(self.searchable.text)

    def error(self, sign: Sign) -> str | None:
        """The sign's message, if it is here."""
        message = next((message for message in sign.message if self.words.has(message)), None)
        if not sign.pattern or (sign.message and not message):
            return message
        found = self.searchable.search(sign.pattern)
        return found and (message or found)


class Signs:
    def __init__(self, report: Report) -> None:
        stop = report.failure
        stop_text = _ends(f"{stop.message or ''}\n{stop.output}") if stop else ""
        text = _ends(report.text) + (f"\n{stop_text}" if len(report.text) > 2 * SEARCHED_CHARACTERS else "")
        text = _COMMENTED_OUT.sub("\n", text)
        passed = [failure for failure in report.failures[:200] if _was_passed(failure, stop)]
        for failure in passed:
            if failure.output and failure.output not in stop_text:
                text = text.replace(failure.output, "")
        self._whole = _Passage(f"{report.title}\n{text}\n{stop.message or '' if stop else ''}")
        self._stop = _Passage(stop_text)
        self._stop_task = Words(stop.task or "" if stop else "")
        tasks = {failure.task for failure in report.failures if failure.task and not _was_passed(failure, stop)}
        # With no failing task pasted, the reporter may have typed its name.
        self._tasks = Words(_ends(" 0 ".join(sorted(tasks)))) if tasks else Words(_without_banners(report.title, text))
        self._seen: dict[int, SignMatch | None] = {}
        self.log = self._whole.searchable

    def candidates(self, pack: Pack) -> list[Fix]:
        """The fixes whose signs are worth looking for."""
        return fix_index(pack).candidates(self._tasks, self._whole.words, self.log)

    def matches(self, signs: Iterable[Sign]) -> list[SignMatch]:
        found = []
        for sign in signs:
            if id(sign) not in self._seen:  # a shared symptom's signs are asked for by each of its causes
                self._seen[id(sign)] = self._look_for(sign)
            if match := self._seen[id(sign)]:
                found.append(match)
        return found

    def _look_for(self, sign: Sign) -> SignMatch | None:
        task = next((task for task in sign.task if self._tasks.has(task)), None)
        if sign.task and not task:
            return None
        if task and not (sign.message or sign.pattern):
            return SignMatch(sign, any(map(self._stop_task.has, sign.task)), Clue("task", task))
        error = self._whole.error(sign)
        if not error:
            return None
        return SignMatch(sign, bool(self._stop.error(sign)), Clue("text", completed(error, self.log.text)))


def _was_passed(failure: Failure, stop: Failure | None) -> bool:
    """The run went on from it into another role. Within a role, one task often reports another's ignored failure."""
    return stop is not None and stop.outcome == "fatal" and failure.outcome != "fatal" and failure.role != stop.role


def _without_banners(title: str, text: str) -> str:
    """A task's banner shows only that it ran. The last one may be where the run hangs, so it stays."""
    lines = text.splitlines()
    banners = {number for number, line in enumerate(lines) if "TASK [" in line and line.rstrip().endswith("*")}
    passed = banners - {max(banners, default=0)}
    return "\n".join([title, *(line for number, line in enumerate(lines) if number not in passed)])


def _ends(text: str) -> str:
    if len(text) <= 2 * SEARCHED_CHARACTERS:
        return text
    return f"{text[:SEARCHED_CHARACTERS]}\n{text[-SEARCHED_CHARACTERS:]}"
