"""Leave out the causes that are mere guesses, where the command that would decide serves the reporter better."""

import re

from bot.diagnosis.errors import VAGUE, could_be_any_programs
from bot.diagnosis.run import passed_everywhere
from bot.diagnosis.signs import Signs
from bot.diagnosis.weighing import Verdict
from bot.packs.pack import Pack
from bot.report.model import Report

# A task that waits for something fails with whatever its last try printed, which seldom tells why.
_WAITED = re.compile(r"\A.*\b(?:[Ww]ait|[Vv]erify)|\battempts\W{1,3}\d|RETRYING|without returning a message")
# A program that refuses its arguments or its configuration would do so on every try.
_MISUSED = re.compile(
    r"unknown (?:command|flag)|flag provided but not defined"
    r"|^[\w.\[\]]{1,100}: (?:Invalid|Required|Unsupported) value\b",
    re.MULTILINE,
)
# This is the line with which a service gives up, as Go's loggers and option parsers write it.
_LAST_WORDS = re.compile(
    r"(?:\bF\d{4} [\d:.]+ +\d+ \S+\]|level=fatal|flag provided but not defined:|unknown flag:|Invalid MasterConfig)"
    r" (.{1,500})"
)
_POINTS_ELSEWHERE = re.compile(
    r"dial |refused|timed? ?out|deadline|EOF|x509|tls: (?:bad|hand)|lookup |unavailable|Unauthorized|forbidden|https?://",
    re.IGNORECASE,
)


def without_guesses(verdicts: list[Verdict], report: Report, pack: Pack, signs: Signs) -> list[Verdict]:
    """Rule out the causes to which nothing points, if the report gives no ground for them, and mark the rest."""
    return [_judged(verdict, report, pack, signs) for verdict in verdicts]


def _judged(verdict: Verdict, report: Report, pack: Pack, signs: Signs) -> Verdict:
    if verdict.confidence != "possible" or verdict.unconfirmed:
        return verdict
    if not verdict.hinted:
        verdict = verdict._replace(guess=_rests_on_shared_symptom(verdict, pack))
        if reason := _objection(verdict, report, signs):
            return verdict._replace(confidence=None, reason=reason)
    return verdict._replace(guess=verdict.guess or _fits_loosely(verdict))


def _fits_loosely(verdict: Verdict) -> bool:
    """Tell whether the entry covers a range of errors, and neither the inventory nor the version points to it."""
    return len(verdict.fix.symptoms) > 1 and not verdict.fits_reporter


def _rests_on_shared_symptom(verdict: Verdict, pack: Pack) -> bool:
    """Tell whether all that speaks for the cause is a symptom which has a command of its own to ask for."""
    symptoms = [pack.symptoms[name] for name in verdict.fix.symptoms if isinstance(name, str)]
    shared = [sign for symptom in symptoms if symptom.ask for sign in symptom.signs]
    return all(match.sign in shared for match in verdict.matches)


def _objection(verdict: Verdict, report: Report, signs: Signs) -> str:
    remarks = signs.passages.remarks
    if verdict.fix.general:
        unmarked = report.failure and could_be_any_programs(report.failure)
        if unmarked and (passed_everywhere(signs.passages.text) or not remarks.tell_of_a_failed_run()):
            return "It explains why a task fails, and nothing shows that this error is a task's."
    elif remarks.blame_elsewhere(verdict.fix):
        return "Nothing points to it, and the reporter gives reason to think that the installer itself is at fault."
    if not verdict.guess:
        return ""
    versions = report.versions
    has_setup = report.inventory or versions.installer or versions.installer_series or versions.release
    if not (has_setup or versions.ansible or versions.os):
        return "The report says too little to prefer it to the other causes of this failure."
    if not any(match.sign.has_words for match in verdict.matches) and has_own_message(report, signs):
        return "Only the task's name fits. The error has a message of its own, which this cause is not known to give."
    if _shows_why_a_service_ended(signs):
        return "The report shows why the service ended, and this cause is not known to give that message."
    return ""


def has_own_message(report: Report, signs: Signs) -> bool:
    """Tell whether the pasted error says by itself what went wrong, and is not just the end of a wait."""
    failure = report.failure
    if not failure or failure.message in (None, "non-zero return code") or signs.error in VAGUE:
        return False
    waited = _WAITED.search(f"{failure.task}\n{failure.output}") and not refused_its_arguments(report)
    return signs.passages.has_pasted_failure and not waited


def refused_its_arguments(report: Report) -> bool:
    """Tell whether the failing program refused its command line or its configuration, and so did none of its work."""
    return bool(report.failure and _MISUSED.search(report.failure.message or ""))


def _shows_why_a_service_ended(signs: Signs) -> bool:
    reasons = _LAST_WORDS.findall(signs.passages.relevant.searchable.text)
    return bool(reasons) and not any(_POINTS_ELSEWHERE.search(reason) for reason in reasons)
