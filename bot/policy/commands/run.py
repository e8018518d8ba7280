"""Running the commands that have no receipt yet, in comment order: at least once, and harmless to repeat."""

from collections.abc import Callable

from bot.policy.commands import learn, own, prow
from bot.policy.commands.call import Call, Refusal
from bot.policy.commands.meaning import audience
from bot.policy.commands.parser import Invocation
from bot.policy.commands.table import FAMILIES, MAX_COMMANDS
from bot.policy.flood import may_answer
from bot.policy.lifecycle.steps import is_aging
from bot.policy.markers import Reply
from bot.policy.planner import Draft
from bot.policy.snapshot import Comment
from bot.policy.thread import DONE, REFUSED
from bot.report.secrets.find import find_secrets

HANDLERS: dict[str, Callable[[Call], None]] = {
    "retriage": own.retriage,
    "needs-info": own.needs_info,
    "remove-needs-info": prow.remove_our_labels,
    "known-fix": own.known_fix,
    "wrong-fix": own.wrong_fix,
    "learn": learn.learn,
    "duplicate": own.duplicate,
    "bot off": own.switch,
    "bot on": own.switch,
    "bot status": own.status,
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


def run_commands(draft: Draft) -> None:
    for post in draft.posts:
        if post.author.login is None or not draft.is_new(post.created_at):
            continue
        invocations = draft.invocations(post)
        if invocations and not (draft.we_reacted(post, DONE) or draft.we_reacted(post, REFUSED)):
            _run_comment(draft, post, invocations)


def _run_comment(draft: Draft, post: Comment, invocations: list[Invocation]) -> None:
    before, refusals = draft.issue, []
    says: list[str] = []
    if len(invocations) > MAX_COMMANDS:
        refusals.append(draft.render("refusal", reason="too-many-commands", limit=MAX_COMMANDS))
        invocations = []
    for invocation in _in_order(invocations):
        call = Call(draft, post, invocation, before, says)
        try:
            _admit(call)
            HANDLERS[invocation.command.name](call)
        except Refusal as refusal:
            refusals.append(_explain(call, refusal))
    replied = any(own.marker.to == post.id for own in draft.ours(Reply))
    if (refusals or says) and not replied and not post.author.is_bot and may_answer(draft, post.author, Reply):
        text = draft.render("reply", post=post, refusals=list(dict.fromkeys(refusals)), says=says)
        draft.post(text, Reply(to=post.id))
    draft.react(post, REFUSED if refusals else DONE)


def _in_order(invocations: list[Invocation]) -> list[Invocation]:
    kept = [
        each
        for index, each in enumerate(invocations)
        if not (each.command.once and any(earlier.command is each.command for earlier in invocations[:index]))
    ]
    return sorted(kept, key=lambda each: each.command.phase)


def _admit(call: Call) -> None:
    draft, command = call.draft, call.invocation.command
    who = audience(call.invocation, draft.settings, stale=is_aging(call.before, draft.settings))
    if not draft.belongs(call.post.author, who, fresh=True):
        raise Refusal("not-allowed", who=who)
    required = command.arguments and not command.arguments.startswith("[")
    if (call.argument and not command.arguments) or (required and not call.argument):
        raise Refusal("usage")
    if command.open_only and not draft.issue.is_open:
        raise Refusal("closed")


def _explain(call: Call, refusal: Refusal) -> str:
    # Most refusals repeat some of the argument.
    reason = "secret" if find_secrets(call.argument, call.draft.pack.vocabulary) else refusal.reason
    command = call.invocation.command
    return call.draft.render("refusal", reason=reason, command=command, argument=call.argument, **refusal.details)
