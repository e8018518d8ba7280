"""One repository as we last read it: where it is, how it is configured, and what we remember of it."""

import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from bot.github.app import App
from bot.github.client import Client
from bot.github.errors import Gone
from bot.github.files import read_files
from bot.github.lookups import Lookups, Memory
from bot.github.tracker import Tracker
from bot.packs.library import Library
from bot.policy.config.repository import InvalidConfiguration, Repository, configure
from bot.policy.context import Context
from bot.policy.render.wording import Wording

# In case a push is never delivered. It also bounds what a site's memory can grow to.
MAX_AGE_SECONDS = 3600


@dataclass(frozen=True)
class Target:
    installation_id: int
    repository_id: int
    repository: str  # as it was called when the job was made


@dataclass(frozen=True)
class Site:
    tracker: Tracker
    configuration: Repository | InvalidConfiguration
    me: str | None
    memory: Memory = field(default_factory=Memory)

    @classmethod
    def read(cls, client: Client, name: str, library: Library, me: str | None) -> Self:
        files = read_files(client, name)
        configuration: Repository | InvalidConfiguration
        try:
            configuration = configure(name, files.texts, library)
        except InvalidConfiguration as invalid:
            configuration = invalid
        site = cls(Tracker(client, name), configuration, me)
        if files.problems:
            return replace(site, configuration=InvalidConfiguration(files.problems, dry_run=site.dry_run))
        return site

    @property
    def problems(self) -> list[str]:
        return self.configuration.problems if isinstance(self.configuration, InvalidConfiguration) else []

    @property
    def dry_run(self) -> bool:
        if isinstance(self.configuration, InvalidConfiguration):
            return self.configuration.dry_run
        return self.configuration.settings.dry_run

    @property
    def repository(self) -> Repository:
        """For a site without problems."""
        assert isinstance(self.configuration, Repository)
        return self.configuration

    def context(self, number: int, wording: Wording, now: datetime, live_since: datetime) -> Context:
        lookups = Lookups(self.tracker, self.memory, self.me, number)
        return Context(self.repository, lookups, wording, self.me, now, live_since)


class Sites:
    """Keeps each site until its files change."""

    def __init__(self, app: App, library: Library) -> None:
        self._app = app
        self._library = library
        self._kept: dict[Target, tuple[Site, int, float]] = {}  # with its files' version, and when it expires
        self._locks: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def get(self, target: Target, version: int) -> Site:
        with self._guard:
            lock = self._locks[target.repository_id]
        with lock:  # a burst of issues reads the files once
            if kept := self._kept.get(target):
                site, kept_version, expires = kept
                if kept_version == version and time.monotonic() < expires:
                    return site
            site = self.read(target)
            self._kept[target] = site, version, time.monotonic() + MAX_AGE_SECONDS
            return site

    def forget(self, target: Target) -> None:
        self._kept.pop(target, None)

    def read(self, target: Target) -> Site:
        client = self._app.client(target.installation_id)
        found = Tracker(client, target.repository).repository()
        if found.id != target.repository_id:  # it was renamed, and another has taken its name
            installed = {each.id: each for each in self._app.repositories(target.installation_id)}
            if target.repository_id not in installed:
                raise Gone(f"the repository that was {target.repository} is no longer installed")
            found = installed[target.repository_id]
        return Site.read(client, found.name, self._library, self._app.profile().login)
