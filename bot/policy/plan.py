"""Planning the writes that bring one issue to the state it should be in.

Every entry point gets its answer from `plan_issue`. Planning again after the writes have been made yields nothing.
"""

from dataclasses import dataclass

from bot.policy.actions import Action, Propose
from bot.policy.commands.run import run_commands
from bot.policy.context import Context
from bot.policy.conversation.outcomes import record_outcomes
from bot.policy.diagnosed_thread import DiagnosedThread
from bot.policy.doubles import remove_doubles
from bot.policy.lifecycle.steps import heed_replies, is_dashboard
from bot.policy.planner import Planner
from bot.policy.snapshot import Snapshot
from bot.policy.triage.other_failure import redirect_other_failures
from bot.policy.triage.plan import triage
from bot.policy.triage.secrets import warn_commenters
from bot.source.revision import Revision


@dataclass(frozen=True)
class Plan:
    """What to write on one issue, and what was learned while deciding it."""

    actions: tuple[Action, ...]
    proposals: tuple[Propose, ...]  # Pull requests to open. With their results in the context, plan again.
    thread: DiagnosedThread  # The issue as it will be once the actions are applied.
    missing_source: Revision | None  # With this source at hand, the comment may have more to say.


def plan_issue(snapshot: Snapshot, context: Context, *, retriage: bool = False) -> Plan:
    """Plan an issue's commands, then its triage. With `retriage`, plan as if `/retriage` had been given last."""
    planner = Planner(snapshot, context)
    if not (snapshot.issue.is_pull_request or snapshot.issue.locked):
        remove_doubles(planner)
        run_commands(planner)
        if not planner.silenced:
            _plan_unprompted(planner)
        if retriage:
            triage(planner, invited=True)
    return Plan(tuple(planner.actions), tuple(planner.proposals), planner, planner.missing_source)


def _plan_unprompted(planner: Planner) -> None:
    """Plan all that the bot does without being told to."""
    warn_commenters(planner)
    record_outcomes(planner)
    heed_replies(planner, since=planner.context.live_since)
    if planner.issue.is_open and not is_dashboard(planner.issue):
        triage(planner)
        if planner.settings.one_failure_per_issue:
            redirect_other_failures(planner)
