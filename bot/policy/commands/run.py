"""Running the commands on an issue, in the order of their comments.

The bot reacts to a comment once its commands have run. A run may stop before that, so every handler must be harmless to
repeat.
"""

from collections.abc import Callable

from bot.policy.commands import learn, own, prow
from bot.policy.commands.call import Call, Refusal
from bot.policy.commands.meaning import audience
from bot.policy.commands.parser import Invocation
from bot.policy.commands.table import FAMILIES, MAX_COMMANDS
from bot.policy.flood import may_answer
from bot.policy.lifecycle.steps import is_aging
from bot.policy.markers import Reply
from bot.policy.planner import Planner
from bot.policy.snapshot import Comment
from bot.policy.thread import DONE, REFUSED
from bot.report.secrets.find import find_secrets

HANDLERS: dict[str, Callable[[Call], None]] = {
    "retriage": own.retriage,
    "needs-info": own.needs_info,
    "remove-needs-info": prow.remove_our_labels,
    "known-fix": own.known_fix,
    "wrong-fix": own.wrong_fix,
    "fixed": own.fixed,
    "learn": learn.learn,
    "duplicate": own.duplicate,
    "bot off": own.switch,
    "bot on": own.switch,
    "bot status": own.status,
    "bot why": own.why,
    "bot help": own.help,
    "close": prow.close,
    "reopen": prow.reopen,
    "lifecycle": prow.lifecycle,
    "remove-lifecycle": prow.remove_our_labels,
    "assign": prow.assign,
    "unassign": prow.unassign,
    "retitle": prow.retitle,
    "milestone": prow.milestone,
    "help": prow.add_our_labels,
    "remove-help": prow.remove_our_labels,
    "good-first-issue": prow.add_our_labels,
    "remove-good-first-issue": prow.remove_our_labels,
    **dict.fromkeys(("label", *FAMILIES), prow.add_labels),
    **dict.fromkeys((f"remove-{name}" for name in ("label", *FAMILIES)), prow.remove_labels),
}


def run_commands(planner: Planner) -> None:
    """Run the commands of each new post that the bot has not yet reacted to."""
    for post in planner.posts:
        if planner.has_commands_to_run(post):
            _run_comment(planner, post, planner.invocations(post))


def _run_comment(planner: Planner, post: Comment, invocations: list[Invocation]) -> None:
    """Run one post's commands, post at most one reply, and react to show that they have run."""
    before, refusals = planner.issue, []
    says: list[str] = []
    if len(invocations) > MAX_COMMANDS:
        refusals.append(planner.render("refusal", reason="too-many-commands", limit=MAX_COMMANDS))
        invocations = []
    for invocation in _in_order(invocations):
        call = Call(planner, post, invocation, before, says)
        try:
            _check_allowed(call)
            HANDLERS[invocation.command.name](call)
        except Refusal as refusal:
            refusals.append(_explain(call, refusal))
    replied = any(own.marker.to == post.id for own in planner.ours(Reply))
    if (
        (refusals or says)
        and not replied
        and not planner.settings.is_robot(post.author)
        and may_answer(planner, post.author, Reply)
    ):
        text = planner.render("reply", post=post, refusals=list(dict.fromkeys(refusals)), says=says)
        planner.post(text, Reply(to=post.id))
    planner.react(post, REFUSED if refusals else DONE)


def _in_order(invocations: list[Invocation]) -> list[Invocation]:
    """Sort a comment's commands by phase, and drop the repeats of those that count only once."""
    kept = [
        each
        for index, each in enumerate(invocations)
        if not (each.command.once and any(earlier.command is each.command for earlier in invocations[:index]))
    ]
    return sorted(kept, key=lambda each: each.command.phase)


def _check_allowed(call: Call) -> None:
    """Refuse a command if its author, its arguments or the issue's state do not allow it."""
    planner, command = call.planner, call.invocation.command
    who = audience(call.invocation, planner.settings, stale=is_aging(call.before, planner.settings))
    if not planner.belongs(call.post.author, who, fresh=True):
        raise Refusal("not-allowed", who=who)
    required = command.arguments and not command.arguments.startswith("[")
    if (call.argument and not command.arguments) or (required and not call.argument):
        raise Refusal("usage")
    if command.open_only and not planner.issue.is_open:
        raise Refusal("closed")


def _explain(call: Call, refusal: Refusal) -> str:
    # Most refusals quote the argument, which must not be repeated if it holds a secret.
    reason = "secret" if find_secrets(call.argument, call.planner.pack.vocabulary) else refusal.reason
    command = call.invocation.command
    return call.planner.render("refusal", reason=reason, command=command, argument=call.argument, **refusal.details)
