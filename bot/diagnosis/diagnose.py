"""From a report's facts to what the bot concludes."""

from collections.abc import Collection

from bot.diagnosis.facts import evaluator_for
from bot.diagnosis.findings import find_mistakes
from bot.diagnosis.fixes import fitting_offers, shortlist
from bot.diagnosis.model import Diagnosis
from bot.diagnosis.placeholders import fill
from bot.diagnosis.signs import Signs
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.pack import Pack
from bot.packs.schema import Symptom
from bot.report.model import Report


def diagnose(report: Report, pack: Pack, *, retracted: Collection[str] = ()) -> Diagnosis:
    if report.kind == "feature":
        return Diagnosis(report, pack)
    signs = Signs(report)
    evaluator = evaluator_for(report, pack, signs.log)
    offers = shortlist(fitting_offers(pack, signs, evaluator), retracted)
    withdrawn = [pack.fixes[id].fix for id in retracted if id in pack.fixes]
    mistakes = find_mistakes(report, pack, signs, evaluator)
    findings = tuple(finding for finding in mistakes if finding.id not in retracted and not finding.repeats(withdrawn))
    if report.kind == "question":  # it may quote an error, but its author did not ask for guesses
        return Diagnosis(report, pack, (), findings, tuple(offer for offer in offers if offer.confidence == "likely"))
    missing = tuple(fact for fact in dict.fromkeys((*pack.requires, *report.wanted)) if fact not in report.given)
    return Diagnosis(report, pack, missing, findings, offers, _shared_symptom(pack, signs, evaluator))


def _shared_symptom(pack: Pack, signs: Signs, evaluator: Evaluator) -> Symptom | None:
    weights = {
        name: max(match.weight for match in matches)
        for name, symptom in pack.symptoms.items()
        if (matches := signs.matches(symptom.signs))
    }
    if not weights:
        return None
    symptom = pack.symptoms[max(weights, key=weights.__getitem__)]
    return symptom.model_copy(
        update={name: fill(getattr(symptom, name) or "", evaluator) for name in ("note", "where")}
    )
