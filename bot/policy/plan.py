"""One look at an issue: the writes that bring it to what should be true of it. A second look plans nothing."""

from bot.policy.actions import Action
from bot.policy.commands.run import run_commands
from bot.policy.context import Context
from bot.policy.lifecycle.steps import heed_replies
from bot.policy.planner import Planner
from bot.policy.snapshot import Snapshot
from bot.policy.triage.other_failure import redirect_other_failures
from bot.policy.triage.plan import triage
from bot.policy.triage.secrets import warn_commenters


def plan_issue(snapshot: Snapshot, context: Context) -> list[Action]:
    issue = snapshot.issue
    if issue.is_pull_request or issue.locked:
        return []
    planner = Planner(snapshot, context)
    run_commands(planner)
    if not planner.silenced:
        warn_commenters(planner)
        heed_replies(planner, since=context.live_since)
        if planner.issue.is_open:
            triage(planner)
            if planner.settings.one_failure_per_issue:
                redirect_other_failures(planner)
    return planner.actions
