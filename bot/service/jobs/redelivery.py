"""Asks GitHub to repeat the deliveries that we have no job for. It never repeats one by itself."""

import logging
import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

from bot.github.app import App, Delivery
from bot.github.errors import Gone, Refused
from bot.service.db.store import Store
from bot.service.jobs.queue import Job, Queue

REACH = timedelta(days=3)  # GitHub redelivers nothing older
OVERLAP = timedelta(minutes=10)  # an attempt may enter GitHub's log late
SPACING_SECONDS = 1  # GitHub asks for this much between writes

# Our answer to a delivery that needs no job. One that got 202 and has none was lost with the database.
NOTHING_TO_DO = HTTPStatus.OK
SETTLED = {
    NOTHING_TO_DO,
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
}

log = logging.getLogger(__name__)


def find_missed(app: App, store: Store, queue: Queue) -> None:
    """Read GitHub's log of deliveries since the last run, and queue a job for each one that we missed."""
    now = datetime.now(UTC)
    since = now - REACH
    if checked_at := store.note("deliveries_checked_at"):
        since = max(since, datetime.fromisoformat(checked_at) - OVERLAP)
    attempts: dict[str, list[Delivery]] = defaultdict(list)
    for attempt in sorted(app.deliveries(since), key=lambda attempt: attempt.delivered_at):
        attempts[attempt.guid].append(attempt)
    unsettled = [tries[-1] for tries in attempts.values() if not any(each.status_code in SETTLED for each in tries)]
    for place, missed in enumerate(attempt for attempt in unsettled if not queue.has(attempt.guid)):
        job = Job(kind="redeliver-one", origin=f"{missed.guid}/attempt-{missed.id}", delivery_id=missed.id)
        queue.put(job, delay=place * SPACING_SECONDS)
    # A redelivery that fails is a new attempt in the log, where the next run finds it.
    store.set_note("deliveries_checked_at", now.isoformat())


def redeliver(app: App, delivery_id: int) -> None:
    """Ask GitHub to repeat one delivery."""
    try:
        app.redeliver(delivery_id)
    except (Gone, Refused) as error:
        log.warning("GitHub will not redeliver: %s", error)
    else:
        log.info("asked GitHub to redeliver")
    # These jobs run one at a time, so this keeps them apart even when many are due at once, as after a rate limit.
    time.sleep(SPACING_SECONDS)
