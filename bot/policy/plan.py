"""One look at an issue: the writes that bring it to what should be true of it. A second look plans nothing."""

from bot.policy.actions import Action
from bot.policy.commands.run import run_commands
from bot.policy.context import Context
from bot.policy.lifecycle.steps import heed_replies
from bot.policy.planner import Draft
from bot.policy.snapshot import Snapshot
from bot.policy.triage.other_failure import redirect_other_failures
from bot.policy.triage.plan import triage
from bot.policy.triage.secrets import warn_commenters


def plan_look(snapshot: Snapshot, context: Context) -> list[Action]:
    issue = snapshot.issue
    if issue.is_pull_request or issue.locked:
        return []
    draft = Draft(snapshot, context)
    run_commands(draft)
    if not draft.silenced:
        warn_commenters(draft)
        heed_replies(draft, since=context.live_since)
        if draft.issue.is_open:
            triage(draft)
            if draft.settings.one_failure_per_issue:
                redirect_other_failures(draft)
    return draft.actions
