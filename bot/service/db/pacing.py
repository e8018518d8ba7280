"""Keeps each installation within GitHub's limits, across all workers."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from bot.service.db.database import Database
from bot.service.db.tables import installations, writes

MINUTE, HOUR = 60, 3600
# GitHub allows 80 and 500. The rest is for the writes that no plan counts, such as creating a missing label.
ANSWER_LIMITS = {MINUTE: 70, HOUR: 480}
# A sweep stops at half, so that an answer always finds room.
SWEEP_LIMITS = {window: limit // 2 for window, limit in ANSWER_LIMITS.items()}
# One issue gets only a part, so that a flood of commands on it leaves room for the other issues.
ISSUE_LIMITS = {MINUTE: 50, HOUR: 120}
# A plan with at most this many writes gets room for all or none. A longer one goes in parts no smaller than this.
SMALLEST_PART = 5
# GitHub counts a write when it arrives. We allow this long for that, or a second for each write if that is more.
IN_FLIGHT_SECONDS = 5

_HELD_UNTIL = sa.select(installations.c.held_until).where(installations.c.id == sa.bindparam("id"))


class Room(NamedTuple):
    """How many writes may go now or, if none may, the seconds to wait."""

    writes: int
    wait: float


class Pacer:
    """Counts each installation's recent writes in the database, and remembers when GitHub told it to wait."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock

    def reserve(self, installation_id: int, issue: str, count: int, *, urgent: bool) -> Room:
        """Take room for as many of an issue's `count` writes as the limits allow."""
        ours = writes.c.installation_id == installation_id
        with self._database.transaction() as connection:
            # Writing the installation's row locks it, so no two workers count the same free room.
            connection.execute(self._database.upsert(installations, {"id": installation_id}, id=installation_id))
            now = self._clock()
            connection.execute(writes.delete().where(ours, writes.c.at <= now - HOUR))
            recent = connection.execute(writes.select().where(ours).order_by(writes.c.at.desc())).all()
            of_installation, of_issue = [row.at for row in recent], [row.at for row in recent if row.issue == issue]
            limits = [_Limit(*each, of_installation) for each in (ANSWER_LIMITS if urgent else SWEEP_LIMITS).items()]
            limits += [_Limit(*each, of_issue) for each in ISSUE_LIMITS.items()]
            wanted = min(count, *(limit.most for limit in limits))
            granted = min(wanted, *(limit.room(now) for limit in limits))
            if granted < min(count, SMALLEST_PART):
                return Room(0, max(limit.free_at(wanted) for limit in limits) - now)
            if granted > 0:
                row = {"installation_id": installation_id, "issue": issue, "at": now + max(IN_FLIGHT_SECONDS, granted)}
                connection.execute(writes.insert(), [row] * granted)
        return Room(granted, 0)

    def hold(self, installation_id: int, seconds: float) -> None:
        """Record that GitHub told us to wait. No job of this installation starts until then."""
        until, held = self._clock() + seconds, installations.c.held_until
        row = {"id": installation_id, "held_until": until}
        with self._database.transaction() as connection:
            later = sa.case((held > until, held), else_=until)
            connection.execute(self._database.upsert(installations, row, held_until=later))

    def held_for(self, installation_id: int) -> float:
        rows = self._database.read(_HELD_UNTIL, id=installation_id)
        return max(0.0, rows[0].held_until - self._clock()) if rows else 0.0


class _Limit(NamedTuple):
    """At most so many writes in any window of so many seconds, and the times of the writes that count."""

    window: int
    most: int
    latest_first: Sequence[float]

    def room(self, now: float) -> int:
        return max(0, self.most - sum(at + self.window > now for at in self.latest_first))

    def free_at(self, count: int) -> float:
        """Return the time from which there is room for that many writes."""
        may_stay = self.most - count
        return self.latest_first[may_stay] + self.window if len(self.latest_first) > may_stay else 0
