"""Keeps one installation's backlog from taking the workers that other installations need.

DBOS picks the next job at random among the issues that have one, so a hundred new issues in one installation would
get nearly every thread. It offers no priority across issues, so this module delays jobs in its table directly.
"""

import time

import sqlalchemy as sa

from bot.service.db.database import Database

DELAY_SECONDS = 2


def share_workers(database: Database, share: int) -> None:
    """While several installations have jobs queued, briefly delay all but `share` of each one's jobs.

    Running jobs count towards the share. An installation that waits alone may use every thread.
    """
    jobs, row = database.workflows, database.workflows.c
    installation, is_queued = row.attributes["installation"].as_string(), row.status == "ENQUEUED"
    if len(database.read(sa.select(installation).where(is_queued).distinct().limit(2))) < 2:
        return
    place = sa.func.row_number().over(partition_by=installation, order_by=(is_queued, row.created_at)).label("place")
    ranked = sa.select(row.workflow_uuid, place).where(row.status.in_(["ENQUEUED", "PENDING"])).subquery()
    surplus = sa.select(ranked.c.workflow_uuid).where(ranked.c.place > share)
    # Every worker does this, and none should wait for the rows that another is delaying.
    free = sa.select(row.workflow_uuid).where(row.workflow_uuid.in_(surplus), is_queued)
    delay = jobs.update().where(row.workflow_uuid.in_(free.with_for_update(skip_locked=True).correlate(None)))
    until = int((time.time() + DELAY_SECONDS) * 1000)
    with database.transaction() as connection:
        connection.execute(delay.values(status="DELAYED", delay_until_epoch_ms=until))
