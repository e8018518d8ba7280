"""Reading a repository's configuration from GitHub, and caching it between jobs."""

import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from bot.github.access import Access
from bot.github.client import Client
from bot.github.errors import Gone
from bot.github.files import read_files
from bot.github.lookups import LookupCache, Lookups
from bot.github.tracker import Tracker
from bot.packs.library import Library
from bot.policy.config.repository import InvalidConfiguration, RepositoryConfig, configure
from bot.policy.context import Context
from bot.policy.render.wording import Wording

# Entries expire in case a push is never delivered. This also limits how large a repository's lookup cache grows.
MAX_AGE_SECONDS = 3600


@dataclass(frozen=True)
class Target:
    """The repository that a job is for, and the installation through which to reach it."""

    installation_id: int
    repository_id: int
    repository: str  # as it was called when the job was made


@dataclass(frozen=True)
class Repository:
    """A repository as it was last read: its issue tracker, its configuration and the lookups cached for it."""

    tracker: Tracker
    configuration: RepositoryConfig | InvalidConfiguration
    me: str | None
    cache: LookupCache = field(default_factory=LookupCache)
    read_only: bool = False  # The command asks for a dry run, whatever the settings say.

    @classmethod
    def read(cls, client: Client, name: str, library: Library, me: str | None) -> Self:
        """Read a repository's files from GitHub. Invalid settings do not raise, but show in `problems`."""
        files = read_files(client, name)
        configuration: RepositoryConfig | InvalidConfiguration
        try:
            configuration = configure(name, files.texts, library)
        except InvalidConfiguration as invalid:
            configuration = invalid
        repository = cls(Tracker(client, name), configuration, me)
        if files.problems:
            return replace(repository, configuration=InvalidConfiguration(files.problems, dry_run=repository.dry_run))
        return repository

    @property
    def problems(self) -> list[str]:
        return self.configuration.problems if isinstance(self.configuration, InvalidConfiguration) else []

    @property
    def dry_run(self) -> bool:
        if isinstance(self.configuration, InvalidConfiguration):
            return self.read_only or self.configuration.dry_run
        return self.read_only or self.configuration.settings.dry_run

    @property
    def config(self) -> RepositoryConfig:
        """The valid configuration. Check `problems` before using it."""
        assert isinstance(self.configuration, RepositoryConfig)
        return self.configuration

    def context(self, number: int, wording: Wording, now: datetime, live_since: datetime) -> Context:
        """Build the context for planning one issue."""
        lookups = Lookups(self.tracker, self.cache, self.me, number)
        return Context(self.config, lookups, wording, self.me, now, live_since)


class RepositoryCache:
    """Caches each repository until its files change, or for an hour at most."""

    def __init__(self, access: Access, library: Library) -> None:
        self._access = access
        self._library = library
        self._kept: dict[Target, tuple[Repository, int, float]] = {}  # with its files' version, and when it expires
        self._locks: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def get(self, target: Target, version: int) -> Repository:
        """Return the repository, reading it again if the cached one has expired or its files have changed."""
        with self._guard:
            lock = self._locks[target.repository_id]
        with lock:  # a burst of issues reads the files once
            if kept := self._kept.get(target):
                repository, kept_version, expires = kept
                if kept_version == version and time.monotonic() < expires:
                    return repository
            repository = self.read(target)
            self._kept[target] = repository, version, time.monotonic() + MAX_AGE_SECONDS
            return repository

    def forget(self, target: Target) -> None:
        self._kept.pop(target, None)

    def read(self, target: Target) -> Repository:
        """Read the repository under its current name, bypassing the cache."""
        client = self._access.client(target.installation_id)
        found = Tracker(client, target.repository).repository()
        if found.id != target.repository_id:  # it was renamed, and another has taken its name
            installed = {each.id: each for each in self._access.repositories(target.installation_id)}
            if target.repository_id not in installed:
                raise Gone(f"the repository that was {target.repository} is no longer installed")
            found = installed[target.repository_id]
        return Repository.read(client, found.name, self._library, self._access.login)
