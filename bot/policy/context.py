"""Everything that a plan depends on, apart from the issue itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.policy.actions import Proposed
from bot.policy.config.repository import RepositoryConfig
from bot.policy.history import History, NoHistory
from bot.policy.markers import Outcome
from bot.policy.render.wording import Wording
from bot.policy.seal import WORKFLOW_LOGIN
from bot.policy.snapshot import Lookups, User
from bot.policy.source import Sources, no_sources


@dataclass(frozen=True)
class Context:
    """The repository's configuration, the time, and the means to look up further facts while planning."""

    config: RepositoryConfig
    lookups: Lookups
    wording: Wording
    me: str | None  # The bot's login. A read-only run with a token does not know it, and takes any bot for this one.
    now: datetime
    live_since: datetime  # Issues and comments from before this time are left alone.
    history: History = field(default_factory=NoHistory)
    outcomes: Sequence[Outcome] = ()  # of the fixes offered on the repository's other issues
    sources: Sources = no_sources
    proposed: Mapping[str, Proposed] = field(default_factory=dict)  # This job's pull requests, by branch.

    @property
    def shares_login(self) -> bool:
        """Whether a reaction or an event under the bot's login may be another workflow's."""
        return self.me == WORKFLOW_LOGIN

    def is_me(self, user: User) -> bool:
        return user.is_bot and (self.me is None or user.same_as(User(self.me)))
