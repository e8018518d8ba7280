"""GitHub never sends a delivery twice by itself, so we ask again for those that we have no job for."""

import logging
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

from bot.github.app import App, Delivery
from bot.github.errors import Gone, Refused
from bot.service import logs
from bot.service.db.store import Store
from bot.service.jobs.queue import Queue

REACH = timedelta(days=3)  # GitHub redelivers nothing older
OVERLAP = timedelta(minutes=10)  # an attempt may enter GitHub's log late

# Our answer to a delivery that needs no job. One that got 202 and has none was lost with the database.
NOTHING_TO_DO = HTTPStatus.OK
SETTLED = {
    NOTHING_TO_DO,
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
}

log = logging.getLogger(__name__)


def redeliver_missed(app: App, store: Store, queue: Queue) -> None:
    now = datetime.now(UTC)
    since = now - REACH
    if checked_at := store.note("deliveries_checked_at"):
        since = max(since, datetime.fromisoformat(checked_at) - OVERLAP)
    attempts: dict[str, list[Delivery]] = defaultdict(list)
    for attempt in sorted(app.deliveries(since), key=lambda attempt: attempt.delivered_at):
        attempts[attempt.guid].append(attempt)
    for guid, tries in attempts.items():
        if not (any(attempt.status_code in SETTLED for attempt in tries) or queue.has(guid)):
            _redeliver(app, tries[-1])
    # A redelivery that fails is a new attempt in the log, where the next run finds it.
    store.set_note("deliveries_checked_at", now.isoformat())


def _redeliver(app: App, delivery: Delivery) -> None:
    with logs.context(delivery=delivery.guid):
        try:
            app.redeliver(delivery.id)
        except (Gone, Refused) as error:
            log.warning("GitHub will not redeliver: %s", error)
        else:
            log.info("asked GitHub to redeliver")
