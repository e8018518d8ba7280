"""The handlers of the commands that Prow does not have."""

import re

from bot.diagnosis.fixes import offer_by_id
from bot.policy.commands.call import Call, Refusal
from bot.policy.commands.meaning import available, usual_audience
from bot.policy.commands.table import COMMANDS
from bot.policy.config.spelling import nearest
from bot.policy.conversation.outcomes import fixes_on_show, record, record_outcomes
from bot.policy.conversation.step_down import entry_version
from bot.policy.lifecycle.steps import is_dashboard, next_step, why_spared
from bot.policy.lifecycle.turn import whose_turn
from bot.policy.markers import InfoRequest, PostedFix, Shown
from bot.policy.source import FINDING_IDS
from bot.policy.triage.plan import triage
from bot.policy.triage.why import explain
from bot.report.secrets.find import mask_secrets


def retriage(call: Call) -> None:
    """Read the issue again and answer it. The dashboard quotes other issues' failures, but is not a report."""
    if is_dashboard(call.planner.issue):
        call.says.append(call.planner.render("dashboard-retriage"))
    else:
        triage(call.planner, invited=True)


def switch(call: Call) -> None:
    """Handle `/bot off` and `/bot on`. Nothing is written, because `Thread.silenced` reads the comment itself."""


def needs_info(call: Call) -> None:
    """Ask the reporter for named facts, for what is missing, or in the maintainer's words, and add the label."""
    planner, pack = call.planner, call.planner.pack
    facts = _facts_named(call) if call.argument else planner.diagnosis().missing
    words = "" if facts else mask_secrets(call.argument, pack.vocabulary)
    # With a bare command under their own question, the maintainer has said it all.
    said = not call.argument and planner.has_prose(call.post)
    if not (facts or words or said):
        raise Refusal("nothing-missing", facts=list(pack.requests))
    if not said and not any(own.marker.to == call.post.id for own in planner.ours(InfoRequest)):
        text = planner.render("request", post=call.post, facts=facts, words=words, pack=pack)
        planner.post(text, InfoRequest(to=call.post.id, report=planner.report_digest))
    planner.add_labels(planner.settings.labels.needs_info)


def _facts_named(call: Call) -> tuple[str, ...]:
    """Return the facts that the argument names, or nothing unless every word names one.

    For example, `ansible_version`, `ansible-version` and `ansible` all name the same fact.
    """
    requests = call.planner.pack.requests
    names = {fact.partition("_")[0]: fact for fact in requests} | {fact: fact for fact in requests}
    words = call.argument.lower().replace("-", "_").replace(",", " ").replace("`", " ").split()
    words = [word for word in words if word != "and"]
    return tuple(dict.fromkeys(names[word] for word in words)) if names.keys() >= set(words) else ()


def known_fix(call: Call) -> None:
    """Post the fix with the given id, and add the known-fix label."""
    planner, id = call.planner, _fix_id(call)
    if id not in planner.pack.fixes:
        raise Refusal("no-such-fix", known=nearest(id, planner.pack.fixes))
    posted = (own.marker for own in planner.ours(PostedFix) if own.marker.fix == id)
    if not any(each.retracted_by is None or each.to == call.post.id for each in posted):
        offer = offer_by_id(planner.diagnosis().report, planner.pack, id)
        marker = PostedFix(to=call.post.id, fix=id, shown={id: Shown(version=entry_version(planner.pack, id))})
        planner.post(planner.render("known-fix", post=call.post, offer=offer), marker)
    planner.add_labels(planner.settings.labels.known_fix)


def wrong_fix(call: Call) -> None:
    """Record that the fix with the given id failed, or all the fixes on show, and withdraw them."""
    record(call.planner, _fixes_meant(call), call.post.author, helped=False, comment=call.post)


def fixed(call: Call) -> None:
    """Record that the fix with the given id helped, or the only fix on show."""
    ids = _fixes_meant(call)
    if len(ids) > 1:
        raise Refusal("which-fix", shown=ids)
    record(call.planner, ids, call.post.author, helped=True, comment=call.post)


def _fixes_meant(call: Call) -> list[str]:
    """Return the fix that a command names, which must have been offered here, or else those on show."""
    planner, id = call.planner, _fix_id(call)
    shown = fixes_on_show(planner, call.post) or [id for own in planner.offering[-1:] for id in own.offered]
    # A command without an id may run twice. It must not then take the fixes that replaced the first ones.
    earlier = [fix for fix, by in planner.retracted.items() if by == call.post.id]
    earlier += [outcome.fix for outcome in planner.outcomes if outcome.comment == call.post.id]
    ids = [id] if id else list(dict.fromkeys(earlier)) or shown
    offered = {fix for own in planner.offering for fix in own.shown}
    if planner.answer and call.invocation.command.name == "wrong-fix":
        offered |= FINDING_IDS.intersection(finding.id for finding in planner.diagnosis().findings)
    if not ids or not offered.issuperset(ids):
        raise Refusal("not-suggested", shown=shown)
    return ids


def _fix_id(call: Call) -> str:
    return call.argument.strip("`").lower()


def duplicate(call: Call) -> None:
    """Close the issue as a duplicate of another in the same repository."""
    planner = call.planner
    here = re.escape(planner.context.config.name)
    pattern = rf"(?:of )?(?:#?|{here}#|https?://[^/ ]+/{here}/issues/)([0-9]{{1,9}})(?:#\S*)?"
    if not (match := re.fullmatch(pattern, call.argument, re.IGNORECASE)):
        raise Refusal("usage")
    if not (planner.issue.is_open or call.did_already("closed")):
        raise Refusal("closed")
    number = int(match[1])
    if number == planner.issue.number:
        raise Refusal("duplicate-of-itself")
    original = planner.context.lookups.issue(number)
    if original is None or original.is_pull_request:
        raise Refusal("no-such-issue", number=number)
    planner.close("duplicate", original.id)


def help(call: Call) -> None:
    """Reply with the list of commands."""
    settings = call.planner.settings
    commands = [(each, usual_audience(each, settings)) for each in COMMANDS.values() if available(each, settings)]
    call.says.append(call.planner.render("help", commands=commands, prow=settings.prow))


def why(call: Call) -> None:
    """Reply with the reasons for the bot's answer, or for its silence."""
    planner = call.planner
    # Commands run before the triage, but what this very comment changes must be explained too.
    if planner.issue.is_open and not (planner.silenced or is_dashboard(planner.issue)):
        record_outcomes(planner)
        triage(planner)
    call.says.append(explain(planner))


def status(call: Call) -> None:
    """Reply with whose turn it is and what the sweep will do next."""
    planner, settings = call.planner, call.planner.settings
    text = planner.render(
        "status",
        is_open=planner.issue.is_open,
        turn=whose_turn(planner),
        asked=planner.issue.has_label(settings.labels.needs_info),
        silenced=planner.silenced,
        spared=why_spared(planner.issue, settings),
        step=next_step(planner) if settings.sweep.enabled else None,
        settings=settings,
        now=planner.context.now,
    )
    call.says.append(text)
