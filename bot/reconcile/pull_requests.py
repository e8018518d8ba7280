"""Opening the pull requests that `/learn` proposes."""

from collections.abc import Sequence

from bot.github.access import Access
from bot.github.app import PULL_REQUEST_PERMISSIONS, lacking_permissions
from bot.github.pulls import WRITES, open_pull_request
from bot.github.tracker import Tracker
from bot.policy.actions import Propose, Proposed
from bot.reconcile.repository import Repository, Target
from bot.reconcile.state import State


def open_pull_requests(
    access: Access, state: State, target: Target, repository: Repository, proposals: Sequence[Propose]
) -> dict[str, Proposed]:
    """Open a plan's pull requests and return their results by branch. A dry run opens none."""
    if not proposals or repository.dry_run:
        return {}
    # Both permissions are checked first, since with only one of them a branch would be left behind.
    if lacking := lacking_permissions(PULL_REQUEST_PERMISSIONS, access.permissions_on(repository.tracker.name)):
        return {proposal.branch: Proposed("unpermitted", " and ".join(lacking)) for proposal in proposals}
    state.reserve_writes(target.installation_id, WRITES * len(proposals), urgent=True)
    tracker = Tracker(access.fresh_client(target.installation_id), repository.tracker.name)
    results = {}
    for proposal in proposals:
        state.confirm_ownership()
        results[proposal.branch] = open_pull_request(tracker, proposal)
    return results
