"""The handlers of the commands that Prow does not have."""

import re

from bot.diagnosis.fixes import offer_by_id
from bot.policy.commands.call import Call, Refusal
from bot.policy.commands.meaning import available, usual_audience
from bot.policy.commands.table import COMMANDS
from bot.policy.config.spelling import nearest
from bot.policy.lifecycle.steps import next_step, why_spared
from bot.policy.lifecycle.turn import whose_turn
from bot.policy.markers import FixFound, InfoRequest, PostedFix
from bot.policy.triage.plan import retract, shows_a_fix, triage
from bot.report.secrets.find import mask_secrets


def retriage(call: Call) -> None:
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
    if not any(marker.retracted_by is None or marker.to == call.post.id for marker in posted):
        offer = offer_by_id(planner.diagnosis().report, planner.pack, id)
        planner.post(planner.render("known-fix", post=call.post, offer=offer), PostedFix(to=call.post.id, fix=id))
    planner.add_labels(planner.settings.labels.known_fix)


def wrong_fix(call: Call) -> None:
    """Retract the fix with the given id, or all the fixes that the issue shows."""
    planner, answer, id = call.planner, call.planner.answer, _fix_id(call)
    posted = planner.ours(PostedFix)
    retracted = {own.marker.fix: own.marker.retracted_by for own in posted if own.marker.retracted_by is not None}
    retracted |= answer.marker.retracted if answer else {}
    shown = [own.marker.fix for own in posted if own.marker.retracted_by is None]
    shown += answer.marker.offered if answer else ()
    # A command without an id may run twice. It must not then retract the fixes that replaced the first ones.
    ids = [id] if id else [fix for fix, by in retracted.items() if by == call.post.id] or shown
    if not ids or not {*shown, *retracted}.issuperset(ids):
        raise Refusal("not-suggested", shown=shown)
    if answer:
        retract(planner, answer, {fix: call.post.id for fix in ids if fix not in answer.marker.retracted})
    _withdraw(call, ids)
    if not shows_a_fix(planner, planner.diagnosis()):
        planner.remove_labels(planner.settings.labels.known_fix)


def _withdraw(call: Call, ids: list[str]) -> None:
    """Replace the text of the bot's other comments that recommend one of these fixes."""
    planner = call.planner
    kinds: tuple[type[PostedFix | FixFound], ...] = (PostedFix, FixFound)
    for kind in kinds:
        for own in planner.ours(kind):
            if own.marker.fix in ids and own.marker.retracted_by is None:
                text = planner.render("withdrawn", id=own.marker.fix, post=call.post)
                planner.edit(own.comment, text, own.marker.model_copy(update={"retracted_by": call.post.id}))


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
