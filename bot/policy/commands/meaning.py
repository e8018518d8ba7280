"""What a command means under a repository's settings: who may give it, and which labels it names."""

from bot.policy.commands.parser import Invocation
from bot.policy.commands.table import FAMILIES, STAGES, Command, Who
from bot.policy.config.settings import Labels, Settings


def available(command: Command, settings: Settings) -> bool:
    """Say whether the bot handles this command. It leaves Prow's commands alone where Prow runs."""
    return not (command.prow and settings.prow)


def usual_audience(command: Command, settings: Settings) -> Who:
    """Return who may give a command in general, as `/bot help` lists it."""
    return Who.MAINTAINER if command.name in settings.commands.maintainers_only else command.who


def audience(invocation: Invocation, settings: Settings, *, stale: bool = False) -> Who:
    """Return who may give this use of a command. For some of Prow's, that depends on the argument or the issue."""
    name = invocation.command.name
    if name in settings.commands.maintainers_only:
        return Who.MAINTAINER
    labels = {label.casefold() for label in labels_named(invocation, settings.labels)}
    if name == "close" and stale:
        return Who.ANYONE
    if name in FAMILIES and labels & {"triage/accepted", settings.labels.accepted.casefold()}:
        return Who.MAINTAINER
    if name in ("label", "remove-label") and labels & {x.casefold() for x in settings.commands.additional_labels}:
        return Who.ANYONE
    return invocation.command.who


def adds(invocation: Invocation) -> bool:
    """Say whether a label command adds its labels rather than removes them."""
    return not invocation.command.name.startswith("remove-")


def labels_named(invocation: Invocation, labels: Labels) -> tuple[str, ...]:
    """Return the labels that a command adds or removes."""
    argument = invocation.argument
    match invocation.command.name.removeprefix("remove-"), adds(invocation):
        case "lifecycle", _ if argument.lower() in STAGES:
            return (getattr(labels, argument.lower()),)
        case family, _ if family in FAMILIES:
            values = argument.lower().replace(",", " ").split()
            return tuple(f"{family}/{value.removeprefix(f'{family}/')}" for value in values)
        case "label", _:
            return (argument,)
        case "needs-info", _:
            return (labels.needs_info,)
        case "help", True:
            return (labels.help_wanted,)
        case ("help", False) | ("good-first-issue", True):
            return (labels.help_wanted, labels.good_first_issue)
        case "good-first-issue", False:
            return (labels.good_first_issue,)
    return ()
