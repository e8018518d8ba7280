"""The table of all commands. Permissions, `/bot help` and the reference page all come from here."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Who(StrEnum):
    """The people who may give a command."""

    ANYONE = "anyone"
    REPORTER = "reporter, maintainers"
    MAINTAINER = "maintainers"


class Phase(IntEnum):
    """The order in which one comment's commands run. As in Prow, it does not depend on which line comes first."""

    REOPEN = 0
    CHANGE = 1
    REMOVE = 2
    CLOSE = 3
    EXPLAIN = 4


@dataclass(frozen=True)
class Command:
    """One row of the table: a command's syntax, who may give it, and what it does."""

    name: str
    arguments: str  # as in a usage line: [optional]
    who: Who
    effect: str
    prow: bool = False  # Prow has it too
    open_only: bool = False
    once: bool = False  # only its first use in a comment counts
    phase: Phase = Phase.CHANGE

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.arguments}".strip()


MAX_COMMANDS = 20  # in one comment
FAMILIES = ("kind", "priority", "area", "triage", "sig", "wg", "committee", "language")
STAGES = ("active", "frozen", "stale", "rotten")

_ANYONE, _REPORTER, _MAINTAINER = Who

# fmt: off
_ROWS = (
    Command("retriage", "", _REPORTER, "Read the issue again now, even an old one", open_only=True, once=True),
    Command("needs-info", "[WHAT]", _MAINTAINER, "Ask for named facts or in free words, and start the reporter's clock",
            open_only=True, once=True),
    Command("remove-needs-info", "", _MAINTAINER, "Waive the request for good"),
    Command("known-fix", "ID", _MAINTAINER, "Post that fix"),
    Command("wrong-fix", "[ID]", _REPORTER, "Record that this fix failed, or all on show, and withdraw it for good"),
    Command("fixed", "[ID]", _REPORTER, "Record that this fix, or the only one on show, helped"),
    Command("learn", "[COMMENT-URL]", _MAINTAINER, "Draft a fix from this failure and its answer", once=True),
    Command("duplicate", "#N", _MAINTAINER, "Close as a duplicate of that issue", once=True, phase=Phase.CLOSE),
    Command("bot off", "", _REPORTER, "Silence the bot on this issue, except for commands"),
    Command("bot on", "", _REPORTER, "Undo `/bot off`"),
    Command("bot status", "", _ANYONE, "Say whose turn it is and what happens when", once=True),
    Command("bot why", "", _ANYONE, "Say why the bot answered as it did or stayed silent, and what it ruled out",
            once=True, phase=Phase.EXPLAIN),
    Command("bot help", "", _ANYONE, "List the commands", once=True),
    Command("close", "[not-planned]", _REPORTER, "Close the issue. Anyone may close a stale or rotten one",
            prow=True, phase=Phase.CLOSE),
    Command("reopen", "", _REPORTER, "Reopen the issue", prow=True, phase=Phase.REOPEN),
    Command("lifecycle", "|".join(STAGES), _ANYONE, "Set that lifecycle label and drop the other three", prow=True),
    Command("remove-lifecycle", "|".join(STAGES), _ANYONE, "Remove that lifecycle label", prow=True),
    Command("assign", "[@LOGIN ...]", _ANYONE, "Assign them, or yourself", prow=True),
    Command("unassign", "[@LOGIN ...]", _ANYONE, "Unassign them, or yourself", prow=True),
    Command("retitle", "TITLE", _MAINTAINER, "Change the title", prow=True, open_only=True, once=True),
    Command("milestone", "TITLE|clear", _MAINTAINER, "Set or clear the milestone", prow=True, once=True),
    Command("help", "", _ANYONE, "Add the help-wanted label", prow=True, open_only=True),
    Command("remove-help", "", _ANYONE, "Remove the help-wanted and good-first-issue labels",
            prow=True, open_only=True, phase=Phase.REMOVE),
    Command("good-first-issue", "", _ANYONE, "Add the good-first-issue and help-wanted labels",
            prow=True, open_only=True),
    Command("remove-good-first-issue", "", _ANYONE, "Remove the good-first-issue label", prow=True, open_only=True),
    Command("label", "NAME", _MAINTAINER, "Add that label. Anyone may add one of `additional_labels`", prow=True),
    Command("remove-label", "NAME", _MAINTAINER, "Remove that label. Anyone may remove one of `additional_labels`",
            prow=True, phase=Phase.REMOVE),
    *(
        command
        for family in FAMILIES
        for command in (
            Command(family, "VALUE ...", _ANYONE,
                    f"Add `{family}/VALUE`" + (". Only maintainers may add `accepted`" if family == "triage" else ""),
                    prow=True),
            Command(f"remove-{family}", "VALUE ...", _ANYONE, f"Remove `{family}/VALUE`",
                    prow=True, phase=Phase.REMOVE),
        )
    ),
)
# fmt: on

COMMANDS = {command.name: command for command in _ROWS}
