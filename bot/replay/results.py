"""A whole replay, and what can be counted in it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import get_args

from bot.replay.replayer import Knowledge, Outcome, ReplayedIssue
from bot.report.signature import Signature

OUTCOMES: dict[Outcome, str] = {
    "fix": "Likely fix",
    "possible": "Possible causes",
    "request": "Asked for more",
    "warning": "Warning only",
    "silent": "Silent",
}
_FACTS = {
    "ansible_version": "Ansible version",
    "error_output": "Error output",
    "installer_version": "Installer version",
    "inventory": "Inventory",
    "os": "Operating system",
    "steps": "Command that was run",
}


def fact_name(fact: str) -> str:
    return _FACTS.get(fact, fact.removeprefix("section:"))


@dataclass(frozen=True)
class FailureGroup:
    signature: Signature
    issues: list[ReplayedIssue]

    @property
    def knowledge(self) -> dict[Knowledge, int]:
        """One failure can have a fix in one report and none in the next: versions and inventories differ."""
        counts = Counter(each.knowledge for each in self.issues)
        return {level: counts[level] for level in get_args(Knowledge)}


@dataclass
class Results:
    repository: str
    issues: list[ReplayedIssue] = field(default_factory=list)  # newest first
    notes: list[str] = field(default_factory=list)  # what this run could not know
    stopped: str | None = None  # why it ended early

    def outcomes(self) -> dict[Outcome, int]:
        counts = Counter(each.outcome for each in self.issues)
        return {outcome: counts[outcome] for outcome in OUTCOMES}

    def failure_reports(self) -> list[ReplayedIssue]:
        """Neither questions nor feature requests."""
        return [each for each in self.issues if each.diagnosis.report.kind == "failure"]

    def fixed_failure_reports(self) -> int:
        return sum(each.outcome == "fix" for each in self.failure_reports())

    def missing(self) -> list[tuple[str, int]]:
        """Each fact with the number of issues that lack it, commonest first."""
        return Counter(fact for each in self.issues for fact in each.diagnosis.missing).most_common()

    def failures(self) -> list[FailureGroup]:
        """Commonest first, then the most recently seen."""
        return _grouped(self.issues)

    def unknown_failures(self) -> list[FailureGroup]:
        """Likewise, of the issues for which the bot has neither a fix nor a possible cause."""
        return _grouped([each for each in self.issues if each.knowledge == "unknown"])


def _grouped(issues: list[ReplayedIssue]) -> list[FailureGroup]:
    groups: dict[str, FailureGroup] = {}
    for each in issues:
        if each.signature:
            groups.setdefault(each.signature.digest, FailureGroup(each.signature, [])).issues.append(each)
    return sorted(groups.values(), key=lambda group: -len(group.issues))


def share(part: int, whole: int) -> str:
    """Never rounded to none or all of them when it is not."""
    percent = round(100 * part / whole) if whole else 0
    if 0 < part < whole and percent in (0, 100):
        return "<1%" if percent == 0 else ">99%"
    return f"{percent}%"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
