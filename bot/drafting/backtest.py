"""Measuring a draft's worth: how many of the newer reports would entries drafted from the older ones have matched?"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.diagnosis.diagnose import diagnose
from bot.drafting.entries import Drafter
from bot.drafting.failures import MIN_REPORTS, PastReport
from bot.policy.snapshot import Snapshot

NEWER_SHARE = 0.25


@dataclass(frozen=True)
class Backtest:
    """The counts of a backtest. Only the issues that show a failure take part."""

    older: int
    entries: int  # drafted from the older reports
    newer: int
    matched: int  # the newer reports that would have been offered one of those entries
    had_fix: int  # the newer reports for which the pack has a fix anyway


def backtest(reports: Iterable[PastReport], drafter: Drafter) -> Backtest | None:
    """Draft from what was written before the newest quarter of the reports, and read those as they were opened.

    Return None if there are too few reports to divide.
    """
    newest_first = sorted(reports, key=lambda each: (each.created_at, each.number), reverse=True)
    count = max(1, int(len(newest_first) * NEWER_SHARE))
    newer, older = newest_first[:count], newest_first[count:]
    if len(older) < MIN_REPORTS:
        return None
    drafted, _ = replace(drafter, threads=drafter.threads.until(newer[-1].created_at)).draft(older)
    pack, ids = drafter.pack_with(drafted), {each.entry.id for each in drafted}

    def is_matched(past: PastReport) -> bool:
        report = drafter.config.read(Snapshot(drafter.threads.issues[past.number]))
        return any(offer.entry.id in ids for offer in diagnose(report, pack).offers)

    matched = sum(map(is_matched, newer)) if drafted else 0
    return Backtest(len(older), len(drafted), len(newer), matched, sum(each.has_fix for each in newer))
