"""Runs `triage-bot` with one guard patched out, to show that the fault run notices: GUARD COMMAND…"""

import sys
from pkgutil import resolve_name

# For each guard: where it is, its name there, and what replaces it.
GUARDS = {
    "retries": ("bot.service.jobs.attempts", "OUTAGE_DELAYS", ()),
    "late-writes": ("bot.service.db.repeats:Repeats", "has", lambda *_: False),
    "ownership": ("bot.service.jobs.state:DatabaseState", "confirm_ownership", lambda *_: None),
    "overruling": ("bot.policy.planner:Planner", "_is_overruled", lambda *_: False),
}

if __name__ == "__main__":
    from bot.cli import main

    place, name, replacement = GUARDS[sys.argv.pop(1)]
    assert hasattr(resolve_name(place), name), f"{place} has no {name}"
    setattr(resolve_name(place), name, replacement)
    main()
