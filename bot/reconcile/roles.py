"""Finding out who has the triage role, for runs that only read and whose credentials may not see roles."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.github.errors import NotFound, Refused
from bot.github.lookups import Lookups
from bot.reconcile.repository import Repository


class Roles:
    """Finds out who has the triage role, with one request for each person or one listing of everyone."""

    def __init__(self, repository: Repository) -> None:
        self.hidden = False  # a token without push access is shown no roles, which leaves only OWNERS
        self._repository = repository
        self._everyone: set[str] | None = None
        self._asked: dict[str, bool] = {}

    def read_all(self) -> None:
        """List everyone with the role now, so that later questions need no request.

        This only saves requests. Where GitHub will not serve the listing, each answer can still be had singly.
        """
        if self._everyone is None and not self.hidden:
            with suppress(NotFound, Refused), self._unless_hidden():
                self._everyone = self._repository.tracker.triagers()

    def has_triage(self, login: str) -> bool:
        key = login.casefold()
        if self._everyone is not None:
            return key in self._everyone
        if key not in self._asked and not self.hidden:
            with self._unless_hidden():
                self._asked[key] = self._repository.tracker.has_triage_role(login)
        return self._asked.get(key, False)

    @contextmanager
    def _unless_hidden(self) -> Iterator[None]:
        try:
            yield
        except Refused:
            if self._repository.me is not None:
                raise
            self.hidden = True


class RoleLookups(Lookups):
    """Lookups for one issue that share their knowledge of roles with those for other issues."""

    def __init__(self, repository: Repository, number: int, roles: Roles) -> None:
        super().__init__(repository.tracker, repository.cache, repository.me, number)
        self._roles = roles

    def has_triage_role(self, login: str, *, fresh: bool = False) -> bool:
        return self._roles.has_triage(login)
