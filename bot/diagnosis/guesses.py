"""Leave out the causes that are mere guesses, where the command that would decide serves the reporter better."""

import re

from bot.diagnosis.errors import VAGUE
from bot.diagnosis.signs import Signs
from bot.diagnosis.weighing import Verdict
from bot.packs.pack import Pack
from bot.report.model import Report

# A task that waits for something fails with whatever its last try printed, which seldom tells why.
_WAITED = re.compile(r"\A.*\b(?:[Ww]ait|[Vv]erify)|\battempts\W{1,3}\d|RETRYING|without returning a message")


def without_guesses(verdicts: list[Verdict], report: Report, pack: Pack, signs: Signs) -> list[Verdict]:
    """Rule out the causes of a shared symptom to which nothing points, if the report gives no ground to offer them."""
    return [
        verdict._replace(confidence=None, reason=reason)
        if _rests_on_shared_symptom(verdict, pack) and (reason := _objection(verdict, report, signs))
        else verdict
        for verdict in verdicts
    ]


def _rests_on_shared_symptom(verdict: Verdict, pack: Pack) -> bool:
    """Tell whether all that speaks for the cause is a symptom which has a command of its own to ask for."""
    symptoms = [pack.symptoms[name] for name in verdict.fix.symptoms if isinstance(name, str)]
    shared = [sign for symptom in symptoms if symptom.ask for sign in symptom.signs]
    unhinted = verdict.confidence == "possible" and not verdict.hinted
    return unhinted and all(match.sign in shared for match in verdict.matches)


def _objection(verdict: Verdict, report: Report, signs: Signs) -> str:
    versions = report.versions
    has_setup = report.inventory or versions.installer or versions.installer_series or versions.release
    if not (has_setup or versions.ansible or versions.os):
        return "The report says too little to prefer it to the other causes of this failure."
    failure = report.failure
    if (
        not failure
        or failure.message in (None, "non-zero return code")
        or signs.error in VAGUE
        or any(m.sign.has_words for m in verdict.matches)
    ):
        return ""
    if not signs.passages.has_pasted_failure or _WAITED.search(f"{failure.task}\n{failure.output}"):
        return ""
    return "Only the task's name fits. The error has a message of its own, which this cause is not known to give."
