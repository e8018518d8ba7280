"""Where the web process stores deliveries. Workers move them on into the queue.

Queueing a DBOS job and syncing the disk for it cost several times the rest of a request. A plain row is cheap, and
the deliveries that arrive during one sync share the next.
"""

import threading
from concurrent.futures import Future
from queue import SimpleQueue

from bot.service.db.database import Database
from bot.service.db.tables import inbox
from bot.service.jobs.queue import Job


class Inbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = database.insert(inbox).on_conflict_do_nothing()
        self._waiting: SimpleQueue[tuple[Job, Future[None]]] = SimpleQueue()
        threading.Thread(target=self._keep_storing, name="inbox", daemon=True).start()

    def store(self, job: Job) -> None:
        """Return once the job is on disk, or raise the database's error."""
        receipt: Future[None] = Future()
        self._waiting.put((job, receipt))
        receipt.result()

    def _keep_storing(self) -> None:
        while True:
            batch = [self._waiting.get()]
            while not self._waiting.empty():
                batch.append(self._waiting.get())
            try:
                self._commit([job for job, _ in batch])
            except Exception as error:
                for _, receipt in batch:
                    receipt.set_exception(error)
            else:
                for _, receipt in batch:
                    receipt.set_result(None)

    def _commit(self, jobs: list[Job]) -> None:
        # In one order everywhere, or two web processes could each hold a repeated id that the other wants.
        rows = [
            {"id": job.id, "received_at": job.received_at.timestamp(), "job": job.model_dump_json()}
            for job in sorted(jobs, key=lambda job: job.id)
        ]
        with self._database.transaction() as connection:
            connection.execute(self._insert, rows)
