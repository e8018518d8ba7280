"""Diagnose a report with a knowledge pack."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.diagnosis.check_output import read_check_output, without_echo
from bot.diagnosis.facts import evaluator_for
from bot.diagnosis.findings import find_mistakes
from bot.diagnosis.fixes import shortlist, weigh_causes
from bot.diagnosis.guesses import without_guesses
from bot.diagnosis.model import Diagnosis, NearCause
from bot.diagnosis.placeholders import fill
from bot.diagnosis.signs import Signs
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.pack import Pack
from bot.packs.schema import Symptom
from bot.report.model import Report


def diagnose(
    report: Report,
    pack: Pack,
    *,
    retracted: Collection[str] = (),
    outputs: Mapping[str, str] | None = None,
    stepped_down: Collection[str] = (),
) -> Diagnosis:
    """Find what a report lacks, the mistakes in its inventory, and the causes that fit its failure.

    `retracted` names the entries that were marked as wrong, and `stepped_down` the fixes that may only be possible.
    `outputs` gives, by the id of a fix, what the reporter wrote after its check was offered.
    """
    if report.kind == "feature":
        return Diagnosis(report, pack)
    text, checks = report.text, {}
    for id, output in (outputs or {}).items():
        if fix := pack.fixes.get(id):
            text = without_echo(fix, text)
            if result := read_check_output(fix, output):
                checks[id] = result
    signs = Signs(replace(report, text=text))
    evaluator = evaluator_for(report, pack, signs.log)
    verdicts = weigh_causes(pack, signs, evaluator, checks, retracted, stepped_down)
    verdicts = without_guesses(verdicts, report, pack, signs)
    withdrawn = [pack.fixes[id].fix for id in retracted if id in pack.fixes]
    mistakes = find_mistakes(report, pack, signs, evaluator)
    diagnosis = Diagnosis(
        report,
        pack,
        findings=tuple(one for one in mistakes if one.id not in retracted and not one.repeats(withdrawn)),
        offers=shortlist(verdicts, signs, evaluator),
        ruled_out_by_output=tuple(id for id, result in checks.items() if not result.confirms),
        near_causes=tuple(NearCause(one.fix, one.confidence is None, one.reason) for one in verdicts if one.reason),
    )
    if report.kind == "question":  # it may quote an error, but its author did not ask for guesses
        return replace(diagnosis, offers=diagnosis.likely)
    missing = tuple(fact for fact in dict.fromkeys((*pack.requires, *report.wanted)) if fact not in report.given)
    return replace(diagnosis, missing=missing, symptom=_shared_symptom(pack, signs, evaluator))


def _shared_symptom(pack: Pack, signs: Signs, evaluator: Evaluator) -> Symptom | None:
    """Return the shared symptom that fits best, with the report's values filled into its sentences."""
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
