"""Keeps each installation within GitHub's limits, across all workers."""

import time
from collections.abc import Callable, Sequence

import sqlalchemy as sa

from bot.service.db.database import Database
from bot.service.db.tables import installations, writes

MINUTE, HOUR = 60, 3600
# GitHub allows 80 and 500. The rest is for the writes that no plan counts, such as creating a missing label.
ANSWER_LIMITS = {MINUTE: 70, HOUR: 480}
# A sweep stops at half, so that an answer always finds room.
SWEEP_LIMITS = {window: limit // 2 for window, limit in ANSWER_LIMITS.items()}
# GitHub counts a write when it arrives, which is a little after we reserve it.
IN_FLIGHT_SECONDS = 5

_HELD_UNTIL = sa.select(installations.c.held_until).where(installations.c.id == sa.bindparam("id"))


class Pacer:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock

    def reserve(self, installation_id: int, count: int, *, urgent: bool) -> float:
        """Take room for some writes and return 0, or take none and return the seconds until there is room."""
        ours = writes.c.installation_id == installation_id
        with self._database.transaction() as connection:
            # Writing the installation's row locks it, so no two workers count the same free room.
            connection.execute(self._database.upsert(installations, {"id": installation_id}, id=installation_id))
            now = self._clock()
            connection.execute(writes.delete().where(ours, writes.c.at <= now - HOUR))
            latest = connection.scalars(sa.select(writes.c.at).where(ours).order_by(writes.c.at.desc())).all()
            wait = _wait_for_room(latest, count, ANSWER_LIMITS if urgent else SWEEP_LIMITS, now)
            if count and not wait:
                reservation = {"installation_id": installation_id, "at": now + IN_FLIGHT_SECONDS}
                connection.execute(writes.insert(), [reservation] * count)
        return wait

    def hold(self, installation_id: int, seconds: float) -> None:
        """GitHub told us to wait: nothing is sent for this installation until then."""
        until, held = self._clock() + seconds, installations.c.held_until
        row = {"id": installation_id, "held_until": until}
        with self._database.transaction() as connection:
            later = sa.case((held > until, held), else_=until)
            connection.execute(self._database.upsert(installations, row, held_until=later))

    def held_for(self, installation_id: int) -> float:
        rows = self._database.read(_HELD_UNTIL, id=installation_id)
        return max(0.0, rows[0].held_until - self._clock()) if rows else 0.0


def _wait_for_room(latest_first: Sequence[float], count: int, limits: dict[int, int], now: float) -> float:
    wait = 0.0
    for window, limit in limits.items():
        may_stay = max(0, limit - count)
        if len(latest_first) > may_stay:
            wait = max(wait, latest_first[may_stay] + window - now)
    return wait
