"""Ranking the causes that fit a report."""

from collections.abc import Collection
from typing import NamedTuple, get_args

from bot.diagnosis.facts import evaluator_for
from bot.diagnosis.model import Offer
from bot.diagnosis.placeholders import fill
from bot.diagnosis.signs import SignMatch, Signs
from bot.packs.conditions.evaluator import Evaluator
from bot.packs.conditions.values import Clue
from bot.packs.pack import Pack
from bot.packs.schema import Fix, Grade
from bot.report.model import Report

MAX_OFFERS = 3
MAX_LIKELY = 2
MAX_CLUES = 3


class _Rank(NamedTuple):
    """Higher is better, field by field."""

    likely: bool
    hints: int
    sign: int
    applies: bool
    frequency: int
    evidence: int


def fitting_offers(pack: Pack, signs: Signs, evaluator: Evaluator) -> list[Offer]:
    """Every fix that fits, best first."""
    weighed = [
        found
        for fix in signs.candidates(pack)
        if (matches := signs.matches(pack.signs(fix.symptoms))) and (found := _weigh(fix, matches, evaluator))
    ]
    return [offer for _, offer in sorted(weighed, key=lambda found: found[0], reverse=True)]


def shortlist(offers: list[Offer], retracted: Collection[str]) -> tuple[Offer, ...]:
    """What a reporter is shown. A likely cause hides the merely possible ones."""
    offers = [offer for offer in offers if offer.entry.id not in retracted]
    likely = [offer for offer in offers if offer.confidence == "likely"]
    offers = likely or offers
    general = {id for offer in offers for id in offer.entry.instead_of}
    return tuple(offer for offer in offers if offer.entry.id not in general)[: MAX_LIKELY if likely else MAX_OFFERS]


def offer_by_id(report: Report, pack: Pack, id: str) -> Offer:
    """The fix that a maintainer named, worded for this reporter's version."""
    fix = pack.fixes[id]
    return Offer(fix, "likely", _fix_text(fix, evaluator_for(report, pack, Signs(report).log)))


def _weigh(fix: Fix, matches: list[SignMatch], evaluator: Evaluator) -> tuple[_Rank, Offer] | None:
    applies = evaluator.holds(fix.applies)
    if applies is False:
        return None
    best = max(matches, key=lambda match: (match.sign.decisive, match.weight))
    confirmed = bool(fix.confirmed_by) and evaluator.surely(fix.confirmed_by)
    proven = confirmed or best.sign.decisive
    hints = [hint for hint in fix.hinted_by if evaluator.surely([hint])]
    if fix.frequency == "rare" and not (proven or hints):
        return None
    likely = proven and applies is True and fix.evidence != "unconfirmed"
    rank = _Rank(
        likely=likely,
        hints=len(hints) + 2 * proven,
        sign=max(match.weight for match in matches),
        applies=applies is True,
        frequency=("rare", "usual", "common").index(fix.frequency),
        evidence=-get_args(Grade).index(fix.evidence),
    )
    if confirmed:
        because = fill(fix.because or "", evaluator)
        clues = [Clue("because", because)] if because else evaluator.clues(fix.confirmed_by)
    else:
        clues = [best.clue] if proven else evaluator.clues(hints)
    evidence = tuple({clue[:2]: clue for clue in clues or [best.clue]}.values())[:MAX_CLUES]
    return rank, Offer(fix, "likely" if likely else "possible", _fix_text(fix, evaluator), evidence, hinted=bool(hints))


def _fix_text(fix: Fix, evaluator: Evaluator) -> str:
    return next((variant.fix for variant in fix.fix_for if evaluator.surely(variant.when)), fix.fix)
