"""The pull requests of a plan. They go before its other writes, because its reply tells what became of them."""

from collections.abc import Sequence

from bot.github.app import PULL_REQUEST_PERMISSIONS, App, lacking_permissions
from bot.github.pulls import WRITES
from bot.github.tracker import Tracker
from bot.github.writer import Writer
from bot.policy.actions import Action, Propose, Proposed
from bot.reconcile.repository import Site, Target
from bot.reconcile.state import Shared


def propose(
    app: App, shared: Shared, target: Target, site: Site, number: int, plan: Sequence[Action]
) -> dict[str, Proposed]:
    """By branch. Given these, the same look plans its reply and no pull request."""
    if not (proposals := [action for action in plan if isinstance(action, Propose)]):
        return {}
    # Asked first, since with only one of the two a branch would be left behind.
    if lacking := lacking_permissions(PULL_REQUEST_PERMISSIONS, app.permissions_on(site.tracker.name)):
        return {proposal.branch: Proposed("unpermitted", " and ".join(lacking)) for proposal in proposals}
    shared.reserve_writes(target.installation_id, WRITES * len(proposals), urgent=True)
    writer = Writer(Tracker(app.fresh_client(target.installation_id), site.tracker.name), site.memory)
    for proposal in proposals:
        writer.apply(number, proposal)
    return writer.proposed
