"""Decide whether a report describes a failure, asks a question or requests a feature."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.report.kind_cues import BODY_CUES, NO_TROUBLE, NO_TROUBLE_CUES, TITLE_CUES, TROUBLE, Cue
from bot.report.model import Kind
from bot.report.templates.sections import Section
from bot.report.writing import Writing

_NAMES: dict[Kind, str] = {
    "feature": r"rfe|rfc|feature(?:[ -]request)?|feat|enhancement|proposal|suggestion|idea|improvement|docs?"
    r"|documentation|cleanup",
    "question": r"question|support|how-?to|query",
    "failure": r"bug(?: report)?|failing-test|regression",
}
_NAMED = re.compile(r"\b(?:" + "|".join(f"(?P<{kind}>{names})" for kind, names in _NAMES.items()) + r")\b")
_TAG = re.compile(r"^[\w -]{1,20}(?=:| - )|(?<=[\[(])[\w /-]{1,20}(?=[\])])")
_DECLARING_LINE = re.compile(r"\n(?:/kind .+|[*_ ]{0,4}(?:bug report|feature request|question)[*_ .]{0,4}$)", re.M)
_STRUCK_OUT = re.compile(r"~~.*?~~")
_FEATURE_HEADING = re.compile(
    r"would you like to be added|why is this needed|solution you d like|is your feature request"
)

# These are scores, on the same scale as the cues' weights.
_CLEAR_TROUBLE = 3
_FORM = 5
_CLEAR_FEATURE = 7


def read_kind(writing: Writing, template_kind: Kind | None, *, failed: bool, error: bool) -> Kind:
    """Return the kind of the report, which is a failure when in doubt.

    `failed` says that Ansible's output shows a failure, and `error` that the report quotes any error.
    """
    title = writing.title.lower().strip()
    declared = _declared(title, writing.sections)
    if declared == "feature" or (declared == "question" and not failed):
        return declared
    if any(_FEATURE_HEADING.search(section.heading) for section in writing.sections):
        template_kind = "feature"

    if _troubles(title):  # "Add node fails" is no feature request
        scores = _weigh([cue for cue in TITLE_CUES if cue.kind != "feature" and not failed], title)
        scores["failure"] += _CLEAR_TROUBLE
    else:
        scores = _weigh(TITLE_CUES, title)
    if template_kind and template_kind != "failure":
        scores[template_kind] += _FORM
    if writing.blank:
        return "feature" if scores["feature"] >= _FORM else "failure"
    # A log under a question is still there to be diagnosed. Under a feature request it may only be the motive.
    if failed and (scores["failure"] or not scores["feature"]):
        return "failure"

    scores += _weigh(BODY_CUES, writing.speech)
    if failed:
        return "feature" if scores["feature"] >= _CLEAR_FEATURE else "failure"
    if not (error or _troubles(f"{title}\n{writing.speech}")):
        scores += _weigh(NO_TROUBLE_CUES, writing.speech)
    if template_kind != "feature" or scores["failure"]:  # a feature request also describes trouble
        scores["failure"] += 1 + min(2, _troubles(writing.speech)) + _CLEAR_TROUBLE * (error + (declared == "failure"))
    return max(("failure", "question", "feature"), key=scores.__getitem__)


def _troubles(text: str) -> int:
    """Count the words that say that something went wrong."""
    return len(re.findall(TROUBLE, re.sub(NO_TROUBLE, "", text)))


def _weigh(cues: Sequence[Cue], text: str) -> Counter[Kind]:
    """Add up, for each kind, the weights of the cues that the text holds."""
    scores: Counter[Kind] = Counter()
    for cue in cues:
        scores[cue.kind] += cue.weight * min(cue.times, len(set(re.findall(cue.pattern, text))))
    return scores


def _declared(title: str, sections: Sequence[Section]) -> Kind | None:
    """Return the kind that a tag in the title, a `/kind` command or an answer in the template declares."""
    names = [_NAMED.fullmatch(tag.strip()) for tag in _TAG.findall(title)]
    for section in sections:
        if section.topic == "kind" and section.lines:
            names += _NAMED.finditer(_STRUCK_OUT.sub("", section.lines[0][:60].lower()))
        names += map(_NAMED.search, _DECLARING_LINE.findall(f"\n{section.answer.lower()}"))
    kinds = [kind for kind in _NAMES if any(name and name[kind] for name in names)]
    return kinds[0] if len(kinds) == 1 else None
