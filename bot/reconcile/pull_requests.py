"""The pull requests of a plan. They go before its other writes, because its reply tells what became of them."""

from collections.abc import Sequence

from bot.github.app import PULL_REQUEST_PERMISSIONS, App, lacking_permissions
from bot.github.pulls import WRITES
from bot.github.tracker import Tracker
from bot.github.writer import Writer
from bot.policy.actions import Action, Propose, Proposed
from bot.reconcile.repository import Repository, Target
from bot.reconcile.state import State


def propose(
    app: App, state: State, target: Target, repository: Repository, number: int, plan: Sequence[Action]
) -> dict[str, Proposed]:
    """By branch. Given these, the same look plans its reply and no pull request."""
    if not (proposals := [action for action in plan if isinstance(action, Propose)]):
        return {}
    # Asked first, since with only one of the two a branch would be left behind.
    if lacking := lacking_permissions(PULL_REQUEST_PERMISSIONS, app.permissions_on(repository.tracker.name)):
        return {proposal.branch: Proposed("unpermitted", " and ".join(lacking)) for proposal in proposals}
    state.reserve_writes(target.installation_id, WRITES * len(proposals), urgent=True)
    writer = Writer(Tracker(app.fresh_client(target.installation_id), repository.tracker.name), repository.cache)
    for proposal in proposals:
        writer.apply(number, proposal)
    return writer.proposed
