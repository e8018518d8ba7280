"""Collect the issues of a replay, and count their outcomes, missing facts and failures."""

from collections import Counter
from dataclasses import dataclass, field

from bot.replay.replayer import Knowledge, Outcome, ReplayedIssue
from bot.report.signature import Signature

OUTCOMES: dict[Outcome, str] = {
    "fix": "Likely fix",
    "possible": "Possible causes",
    "request": "Asked for more",
    "warning": "Warning only",
    "silent": "Silent",
}
KNOWLEDGE: dict[Knowledge, str] = {"fix": "Likely fix", "possible": "Possible causes", "unknown": "No known fix"}
_FACTS = {
    "ansible_version": "Ansible version",
    "error_output": "Error output",
    "installer_version": "Installer version",
    "inventory": "Inventory",
    "os": "Operating system",
    "steps": "Command that was run",
}


def fact_name(fact: str) -> str:
    """Return the name that a reader sees for a fact, or for a section of the issue template."""
    return _FACTS.get(fact, fact.removeprefix("section:"))


@dataclass(frozen=True)
class FailureGroup:
    """These issues report the same failure."""

    signature: Signature
    issues: list[ReplayedIssue]

    @property
    def knowledge(self) -> dict[Knowledge, int]:
        """Count the issues that have a likely fix, possible causes or neither.

        The same failure can have a fix in one report and none in the next, because versions and inventories differ.
        """
        counts = Counter(each.knowledge for each in self.issues)
        return {level: counts[level] for level in KNOWLEDGE}


@dataclass
class Results:
    """This is everything that one replay of a repository found."""

    repository: str
    issues: list[ReplayedIssue] = field(default_factory=list)  # The newest comes first.
    notes: list[str] = field(default_factory=list)  # These say what the run could not know.
    stopped: str | None = None  # This says why the run ended early, if it did.

    def outcomes(self) -> dict[Outcome, int]:
        """Count the issues with each outcome, including the outcomes that no issue has."""
        counts = Counter(each.outcome for each in self.issues)
        return {outcome: counts[outcome] for outcome in OUTCOMES}

    def failure_reports(self) -> list[ReplayedIssue]:
        """Return the issues that are neither questions nor feature requests."""
        return [each for each in self.issues if each.diagnosis.report.kind == "failure"]

    def fixed_failure_reports(self) -> int:
        """Count the failure reports that get a likely fix."""
        return sum(each.outcome == "fix" for each in self.failure_reports())

    def missing(self) -> list[tuple[str, int]]:
        """Return each fact with the number of issues that lack it, commonest first."""
        return Counter(fact for each in self.issues for fact in each.diagnosis.missing).most_common()

    def failures(self) -> list[FailureGroup]:
        """Group the issues by failure. The commonest comes first, and among equals the most recently seen."""
        return _grouped(self.issues)

    def unknown_failures(self) -> list[FailureGroup]:
        """Group in the same way only the issues for which the bot has neither a fix nor a possible cause."""
        return _grouped([each for each in self.issues if each.knowledge == "unknown"])


def _grouped(issues: list[ReplayedIssue]) -> list[FailureGroup]:
    groups: dict[str, FailureGroup] = {}
    for each in issues:
        if each.signature:
            groups.setdefault(each.signature.digest, FailureGroup(each.signature, [])).issues.append(each)
    return sorted(groups.values(), key=lambda group: -len(group.issues))


def share(part: int, whole: int) -> str:
    """Format a percentage. It reads 0% only for none, and 100% only for all."""
    percent = round(100 * part / whole) if whole else 0
    if 0 < part < whole and percent in (0, 100):
        return "<1%" if percent == 0 else ">99%"
    return f"{percent}%"


def counted(number: int, noun: str) -> str:
    """Put a number before its noun, as in "1 issue" and "1,200 issues"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
