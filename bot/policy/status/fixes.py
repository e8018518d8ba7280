"""Counting how each fix has fared, from the markers of the comments that offered it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.policy.thread import Thread


@dataclass(frozen=True)
class FixRecord:
    """How often a fix was offered, and what people said of it."""

    id: str
    offered: int  # on this many issues
    helped: int  # here and below, each person counts once on an issue
    failed: int
    failed_on: tuple[int, ...]  # issues, newest first
    stepped_down: bool


def fix_records(threads: Iterable[Thread], stepped_down: Collection[str]) -> tuple[FixRecord, ...]:
    """Return a record for each fix that was offered or has stepped down, those most in need of mending first."""
    offered: Counter[str] = Counter()
    helped: Counter[str] = Counter()
    failed: defaultdict[str, list[int]] = defaultdict(list)
    for thread in threads:
        offered.update({id for own in thread.offering for id in own.shown})
        for outcome in {(one.fix, one.login): one for one in thread.outcomes}.values():
            if outcome.helped:
                helped[outcome.fix] += 1
            else:
                failed[outcome.fix].append(thread.issue.number)
    records = (
        FixRecord(
            id=id,
            offered=offered[id],
            helped=helped[id],
            failed=len(failed[id]),
            failed_on=tuple(sorted(set(failed[id]), reverse=True)),
            stepped_down=id in stepped_down,
        )
        for id in {*offered, *stepped_down}
    )
    return tuple(sorted(records, key=lambda one: (not one.stepped_down, -one.failed, -one.offered, one.id)))
