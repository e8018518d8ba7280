"""The handlers of the commands that Prow also has. They have the same effects as in Prow."""

import re

from bot.policy.commands.call import Call, Refusal
from bot.policy.commands.meaning import labels_named
from bot.policy.commands.table import FAMILIES
from bot.policy.config.spelling import nearest
from bot.report.secrets.find import find_secrets

MAX_ASSIGNEES = 10
MAX_TITLE = 256

_LOGIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,38}")
_NOT_PLANNED = re.compile(r"not[-_ ]planned", re.IGNORECASE)
_CLOSING_KEYWORD = re.compile(r"\b(clos(e[sd]?)|fix(e[sd])?|resolve[sd]?)[\s:]+([\w.-]+/[\w.-]+)?#\d", re.IGNORECASE)
# Losing the last label of one of these families brings back `needs-FAMILY`.
_REQUIRED_FAMILIES = ("kind", "priority", "sig", "triage")


def close(call: Call) -> None:
    """Close the issue, as not planned if any `/close` in the comment says so."""
    if call.argument and not _NOT_PLANNED.fullmatch(call.argument):
        raise Refusal("usage")
    arguments = (each.argument for each in call.planner.invocations(call.post) if each.command.name == "close")
    call.planner.close("not_planned" if any(map(_NOT_PLANNED.fullmatch, arguments)) else "completed")


def reopen(call: Call) -> None:
    call.planner.reopen()


def lifecycle(call: Call) -> None:
    call.planner.set_lifecycle_label(_labels(call)[0])


def add_our_labels(call: Call) -> None:
    """Add labels that the settings name. They are created if the repository lacks them."""
    call.planner.add_labels(*_labels(call))


def remove_our_labels(call: Call) -> None:
    """Remove labels that the settings name. It is no error if they are not set."""
    call.planner.remove_labels(*_labels(call))


def add_labels(call: Call) -> None:
    """Add the named labels that the repository has, and refuse the others, which GitHub would create."""
    planner, wanted = call.planner, _labels(call)
    existing = {name.casefold(): name for name in planner.context.lookups.labels()}
    found = [existing[name.casefold()] for name in wanted if name.casefold() in existing]
    family = call.invocation.command.name
    planner.add_labels(*found)
    if found and family in _REQUIRED_FAMILIES:
        planner.remove_labels(f"needs-{family}")
    if unknown := [name for name in wanted if name.casefold() not in existing]:
        siblings = sorted(name for key, name in existing.items() if key.startswith(f"{family}/"))
        known = siblings if family in FAMILIES else nearest(unknown[0], existing.values())
        raise Refusal("no-such-label", labels=unknown, known=known)


def remove_labels(call: Call) -> None:
    """Remove the named labels, and refuse those that are not set."""
    planner, named = call.planner, _labels(call)
    absent = [name for name in named if not (planner.issue.has_label(name) or call.did_already("unlabeled", name))]
    planner.remove_labels(*named)
    family = call.invocation.command.name.removeprefix("remove-")
    last = len(absent) < len(named) and not any(x.casefold().startswith(f"{family}/") for x in planner.issue.labels)
    if family in _REQUIRED_FAMILIES and last:
        planner.add_labels(*(name for name in planner.context.lookups.labels() if name.casefold() == f"needs-{family}"))
    if absent:
        raise Refusal("label-not-set", labels=absent)


def _labels(call: Call) -> tuple[str, ...]:
    if labels := labels_named(call.invocation, call.planner.settings.labels):
        return labels
    raise Refusal("usage")


def assign(call: Call) -> None:
    """Assign the named users, or the command's author. Those whom GitHub would not assign are refused."""
    planner = call.planner
    new = [login for login in _logins(call) if not planner.is_assigned(login)]
    if len(planner.issue.assignees) + len(new) > MAX_ASSIGNEES:
        raise Refusal("too-many-assignees", limit=MAX_ASSIGNEES)
    refused = [login for login in new if not planner.context.lookups.assignable(login)]
    planner.assign(login for login in new if login not in refused)
    if refused:
        raise Refusal("not-assignable", logins=refused)


def unassign(call: Call) -> None:
    call.planner.unassign(_logins(call))


def _logins(call: Call) -> list[str]:
    logins = [word.removeprefix("@") for word in call.argument.replace(",", " ").split()] or [call.author]
    if not all(map(_LOGIN.fullmatch, logins)):
        raise Refusal("usage")
    return list({login.lower(): login for login in logins}.values())


def retitle(call: Call) -> None:
    """Change the title, unless the new one is too long, holds a secret or has a keyword that closes an issue."""
    if len(call.argument) > MAX_TITLE:
        raise Refusal("title-too-long", limit=MAX_TITLE)
    if _CLOSING_KEYWORD.search(call.argument):
        raise Refusal("title-closes")
    if find_secrets(call.argument, call.planner.pack.vocabulary):
        raise Refusal("secret")
    call.planner.retitle(call.argument)


def milestone(call: Call) -> None:
    """Set the milestone by its title, whatever its case and spacing, or clear it."""
    if call.argument.lower() == "clear":
        call.planner.set_milestone(None, None)
        return
    numbers = call.planner.context.lookups.milestones()
    alike = [title for title in numbers if " ".join(title.casefold().split()) == call.argument.casefold()]
    if not alike:
        raise Refusal("no-such-milestone", known=sorted(numbers))
    title = call.argument if call.argument in alike else alike[0]
    call.planner.set_milestone(title, numbers[title])
