"""Decide whether one cause is likely, possible or ruled out for a report, and say why."""

from typing import NamedTuple, get_args

from bot.diagnosis.check_output import CheckResult
from bot.diagnosis.errors import VAGUE
from bot.diagnosis.model import Confidence
from bot.diagnosis.placeholders import fill
from bot.diagnosis.quoting import code
from bot.diagnosis.remarks import DISPUTED
from bot.diagnosis.signs import SignMatch, Signs
from bot.diagnosis.unmet import unmet
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.conditions.values import Clue
from bot.packs.pack import Pack
from bot.packs.schema import Fix, Grade

_NOT_IN_ERROR = "The report shows {}, but not in the error that stopped the run."
_UNCONFIRMED = "The error fits, but nothing in the report shows that the reporter's set-up is the reason for it."
_NOT_SETUP = ("text", "installer")
_INVENTORY_OR_VERSION = ("variable", "unset", "group", "installer")


class Rank(NamedTuple):
    """What causes are sorted by. Higher is better, field by field."""

    confirmed_by_output: bool = False
    hints: int = 0
    sign: int = 0
    applies: bool = False
    frequency: int = 0
    evidence: int = 0


class Verdict(NamedTuple):
    """What became of a cause of which the report shows a sign."""

    fix: Fix
    confidence: Confidence | None  # None if the cause is ruled out
    reason: str = ""  # why it is not likely, as a sentence
    rank: Rank = Rank()
    clues: tuple[Clue, ...] = ()
    hinted: bool = False
    matches: tuple[SignMatch, ...] = ()
    misplaced: bool = False  # only the place of its sign, or the kind of the error, holds it back
    guess: bool = False  # so little speaks for it that it is as often wrong as right
    unconfirmed: bool = False  # its title is proven, but not that the reporter's set-up is the reason
    fits_reporter: bool = False  # their inventory or their installer's version points to it

    @property
    def proven(self) -> bool:
        """Tell whether the cause is likely, or lacks only a confirmation."""
        return self.confidence == "likely" or (self.confidence == "possible" and self.unconfirmed)


def weigh(fix: Fix, pack: Pack, signs: Signs, evaluator: Evaluator, check: CheckResult | None = None) -> Verdict | None:
    """Return None if the report shows none of the fix's signs."""
    if check and check.confirms:
        return Verdict(fix, "likely", rank=Rank(confirmed_by_output=True), clues=(Clue("output", check.quote),))
    if check:
        return Verdict(fix, None, f"The output of its check shows {code(check.quote)}.")
    found = signs.found(pack.signs(fix.symptoms))
    if not found:
        return None
    applies = evaluator.holds(fix.applies)
    if applies is False:
        return Verdict(fix, None, unmet(fix.applies, evaluator))
    confirmed = bool(fix.confirmed_by) and evaluator.surely(fix.confirmed_by)
    hints = [hint for hint in fix.hinted_by if evaluator.surely([hint])]
    matches = _counted(found, [*hints, *(fix.confirmed_by if confirmed else ())], signs, evaluator)
    if not matches:
        return Verdict(fix, None, why_not_counted(found[0], signs), misplaced=True)

    if fix.general and signs.passages.has_pasted_failure and all(match.place != "failure" for match in matches):
        return Verdict(fix, None, _NOT_IN_ERROR.format(code(matches[0].clue.name)), misplaced=True)

    proof = evaluator.clues(fix.confirmed_by) if confirmed else []
    # Neither the error nor the installer's version can say that the reporter's set-up is at fault.
    in_setup = any(clue.subject not in _NOT_SETUP for clue in proof)
    if not (fix.general or hints or in_setup) and signs.passages.remarks.dispute(fix):
        return Verdict(fix, None, DISPUTED)

    best = max(
        matches, key=lambda match: (not match.lacks_task, match.sign.decisive, match.place == "failure", match.weight)
    )
    decisive = best.sign.decisive and _belongs_to_failure(best, matches, fix, pack, signs)
    if fix.frequency == "rare" and not (confirmed or best.sign.decisive or hints):
        return Verdict(fix, None, "It is a rare cause, and nothing in the report points to it.")
    doubt = _doubt(fix, best, confirmed or decisive, applies, evaluator)
    if all(match.lacks_task for match in matches):
        doubt = f"The report shows {code(best.clue.name)}, but does not say which task failed."
    unconfirmed = fix.needs_confirmation and not (doubt or in_setup)
    doubt = doubt or signs.passages.remarks.objection(fix)
    if not (doubt or in_setup) and signs.passages.remarks.blame_elsewhere(fix):
        doubt = "The reporter gives reason to think that the installer itself is at fault."
    doubt = doubt or (_UNCONFIRMED if unconfirmed else "")
    rank = Rank(
        hints=len(hints) + 2 * (confirmed or best.sign.decisive),
        sign=max(match.weight for match in matches),
        applies=applies is True,
        frequency=("rare", "usual", "common").index(fix.frequency),
        evidence=-get_args(Grade).index(fix.evidence),
    )
    hint_clues = evaluator.clues(hints)
    if confirmed:
        because = fill(fix.because or "", evaluator)
        clues = [Clue("because", because)] if because else proof
    else:
        clues = [best.clue] if best.sign.decisive else hint_clues
    return Verdict(
        fix,
        "possible" if doubt else "likely",
        doubt,
        rank,
        tuple(clues or [best.clue]),
        hinted=bool(hints) or confirmed or best.sign.decisive,
        matches=tuple(matches),
        misplaced=best.sign.decisive and not (decisive or confirmed),
        unconfirmed=unconfirmed,
        fits_reporter=any(clue.subject in _INVENTORY_OR_VERSION for clue in [*proof, *hint_clues]),
    )


def _counted(found: list[SignMatch], true_conditions: list[str], signs: Signs, evaluator: Evaluator) -> list[SignMatch]:
    """Keep the signs that count. An error does not contradict a cause that itself speaks of that error."""
    if all(match.counts for match in found):
        return found
    texts = (clue.name for clue in evaluator.clues(true_conditions) if clue.subject == "text")
    if any(text in signs.passages.message for text in texts):
        return [match for match in found if match.place != "mentioned"]
    sign_in_error = any(match.place == "failure" and match.sign.has_words for match in found)
    return [match for match in found if match.counts or (sign_in_error and match.place == "contradicted")]


def _belongs_to_failure(best: SignMatch, matches: list[SignMatch], fix: Fix, pack: Pack, signs: Signs) -> bool:
    """Tell whether a sign is in the error that stopped the run, or in a log that explains that error."""
    if not signs.passages.has_pasted_failure or best.sign.anywhere or best.sign.task:
        return True
    if any(match.place == "failure" for match in matches) or signs.passages.title.find(best.sign):
        return True
    if any(isinstance(symptom, str) for symptom in fix.symptoms):  # the cause names its failures, and this is not one
        return any(match.sign.task for match in matches)
    shared = (match for symptom in pack.symptoms.values() for match in signs.matches(symptom.signs))
    return signs.error is None or signs.error in VAGUE or any(match.place == "failure" for match in shared)


def _doubt(fix: Fix, best: SignMatch, proven: bool, applies: bool | None, evaluator: Evaluator) -> str:
    """Say what keeps the cause from being likely. It is empty if nothing does."""
    if fix.general:
        return "It only explains the error, which has many causes."
    if not proven and best.sign.decisive:
        return _NOT_IN_ERROR.format(code(best.clue.name))
    if not proven:
        shared = f"Its sign, {code(best.clue.name)}, has other causes too."
        return f"{shared} {unmet(fix.confirmed_by, evaluator)}".strip()
    if applies is None:
        return unmet(fix.applies, evaluator)
    return "Nobody has confirmed that its fix works." if fix.evidence == "unconfirmed" else ""


def why_not_counted(match: SignMatch, signs: Signs) -> str:
    """Say why a sign that the report shows does not count."""
    if match.place == "set aside":
        return f"The reporter names {code(match.clue.name)} only as an error that they do not get now."
    if match.place == "mentioned":
        return f"The report mentions {code(match.clue.name)}, but does not say that this task failed."
    if match.place == "harmless":
        return f"The report shows {code(match.clue.name)} only in a warning or in the output of a task that passed."
    return f"The report shows {code(match.clue.name)}, but the run stopped on an error of the kind `{signs.error}`."
