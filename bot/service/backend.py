"""Puts together everything that reads or writes the database."""

from bot.service.config import Config
from bot.service.db.database import Database
from bot.service.db.heartbeat import Heartbeats
from bot.service.db.history import Histories
from bot.service.db.pacing import Pacer
from bot.service.db.paused import PausedIssues
from bot.service.db.repeats import Repeats
from bot.service.db.store import Store
from bot.service.jobs.claims import Claims
from bot.service.jobs.queue import Queue
from bot.service.metrics import Metrics
from bot.service.progress import Progress


class Backend:
    """The database and the objects that use it. Each process builds one."""

    def __init__(self, config: Config, *, durable: bool = True) -> None:
        self.config = config
        self.database = Database(config, durable=durable)
        self.queue = Queue(self.database)
        self.claims = Claims(self.database)
        self.paused = PausedIssues(self.database)
        self.repeats = Repeats(self.database)
        self.store = Store(self.database)
        self.histories = Histories(self.database)
        self.pacer = Pacer(self.database)
        self.heartbeats = Heartbeats(self.database, config.takeover_seconds)
        self.progress = Progress(self.database, self.queue, self.heartbeats, self.store)
        self.metrics = Metrics(self.database, self.queue, self.heartbeats, self.progress)
