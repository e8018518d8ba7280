"""Deciding which fixes have failed so often on a repository that they are no longer called likely there."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bot.packs.pack import Pack
from bot.policy.markers import Outcome, digest

MIN_FAILURES = 3  # Different people, not different issues.


def entry_version(pack: Pack, id: str) -> str:
    """Return a digest of what an entry says and when. Adding an example or a source does not change it."""
    entry = pack.fixes.get(id) or pack.rules.get(id)
    return digest(entry.model_dump_json(exclude={"examples", "sources"}, exclude_defaults=True)) if entry else ""


def stepped_down(outcomes: Iterable[Outcome], pack: Pack, pinned: Collection[str]) -> frozenset[str]:
    """Return the fixes that enough people say failed, and fewer say helped. Only the entry as it is now counts."""
    by_fix = defaultdict(list)
    for outcome in outcomes:
        by_fix[outcome.fix].append(outcome)
    return frozenset(
        id
        for id, own in by_fix.items()
        if id in pack.fixes
        and id not in pinned
        and len(own) >= MIN_FAILURES
        and _keeps_failing(own, entry_version(pack, id))
    )


def _keeps_failing(outcomes: Collection[Outcome], version: str) -> bool:
    helped, failed = (
        len({outcome.login for outcome in outcomes if (outcome.version, outcome.helped) == (version, wanted)})
        for wanted in (True, False)
    )
    return failed >= MIN_FAILURES and helped < failed
