"""Putting a repository's status together, and presenting it as Markdown or as JSON."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import timedelta
from itertools import islice
from typing import Any

from bot.policy.context import Context
from bot.policy.conversation.step_down import stepped_down
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.lifecycle.waiting import Waiting, in_order, waiting
from bot.policy.render.wording import Wording
from bot.policy.status.excerpts import without_trace_of_secrets
from bot.policy.status.failures import RecurringFailure, Release, recurring_failures
from bot.policy.status.fixes import FixRecord, fix_records
from bot.policy.status.totals import Totals, totals

# These keep the Markdown to about one screen, and far below GitHub's limit on the size of an issue.
WAITING_SHOWN = 10
FAILURES_SHOWN = 5  # and as many again that are new, because a regression starts small
FIXES_SHOWN = 5


@dataclass(frozen=True)
class Status:
    """What a repository's maintainers should look at next."""

    repository: str
    days: int | None  # The failures, fixes and totals are those of the issues opened in this many days.
    release: Release | None
    waiting: tuple[Waiting, ...]  # in no order
    failures: tuple[RecurringFailure, ...]
    fixes: tuple[FixRecord, ...]
    totals: Totals


def status_of(
    threads: Sequence[DiagnosedThread], context: Context, release: Release | None, days: int | None
) -> Status:
    """Work out the status from all of a repository's issues."""
    config = context.config
    recent = [one for one in threads if days is None or context.now - one.issue.created_at <= timedelta(days)]
    before_release = [one for one in threads if one.issue.created_at < release.published_at] if release else None
    pinned = config.settings.pinned_fixes
    demoted = {id for pack in config.packs.values() for id in stepped_down(context.outcomes, pack, pinned)}
    return Status(
        repository=config.name,
        days=days,
        release=release,
        waiting=tuple(filter(None, map(waiting, threads))),
        failures=recurring_failures(recent, before_release),
        fixes=fix_records(recent, demoted),
        totals=totals(recent),
    )


def as_markdown(status: Status, wording: Wording, *, issues_url: str | None = None) -> str:
    """Return the first few of each list, and the totals. Issues are linked only if `issues_url` is given."""
    commonest, rarer = status.failures[:FAILURES_SHOWN], status.failures[FAILURES_SHOWN:]
    return wording.render(
        "repository-status",
        status=status,
        waiting=[_row(one) for one in islice(in_order(status.waiting), WAITING_SHOWN)],
        failures=[*commonest, *[one for one in rarer if one.new][:FAILURES_SHOWN]],
        fixes=status.fixes[:FIXES_SHOWN],
        issues_url=issues_url,
    )


def as_json(status: Status) -> dict[str, Any]:
    """Return the whole status as the JSON object that `triage-bot status` prints. Its keys are public."""
    release = status.release
    return {
        "repository": status.repository,
        "days": status.days,
        "release": release and {"tag": release.tag, "published_at": release.published_at.isoformat()},
        "waiting": [_row(one) | {"since": one.since.isoformat()} for one in in_order(status.waiting)],
        "failures": [asdict(one) for one in status.failures],
        "fixes": [asdict(one) for one in status.fixes],
        "totals": asdict(status.totals),
    }


def _row(one: Waiting) -> dict[str, Any]:
    return {
        "number": one.thread.issue.number,
        "title": without_trace_of_secrets(one.thread.report.title),
        "url": one.thread.issue.url,
        "since": one.since,
        "complete": not one.missing,
        "missing": list(one.missing),
    }
