"""What the reconciler needs of whoever it acts as on GitHub."""

from collections.abc import Mapping
from typing import Protocol

from bot.github.client import Client
from bot.github.payloads import RepositoryInfo


class Access(Protocol):
    """An identity on GitHub, with the clients that act as it. `App` is one."""

    @property
    def login(self) -> str:
        """The login under which its comments appear."""

    def client(self, installation_id: int) -> Client: ...

    def fresh_client(self, installation_id: int) -> Client:
        """Return a client that has any permission granted since the last one was made."""

    def installation_for(self, repository: str) -> int: ...

    def permissions_on(self, repository: str) -> Mapping[str, str]: ...

    def repositories(self, installation_id: int) -> list[RepositoryInfo]: ...
