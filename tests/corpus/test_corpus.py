"""Score the reader and the diagnosis on labelled reports.

`pytest tests/corpus -s` prints the tally; README.md defines the labels.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import yaml

from bot.diagnosis.diagnose import diagnose
from bot.policy.triage.answer import compose
from bot.report.reader import read_report
from bot.resources import library, wording

CASES = sorted(Path(__file__).parent.glob("*/*.yaml"))
MEASURES = ("kind", "facts", "no needless question", "missing fact asked for", "secrets", "does not mislead")


def squeezed(message):
    """Without case, spacing and JSON's escapes."""
    return "".join((message or "").replace("\\n", " ").replace("\\", "").replace("’", "'").lower().split())


def fact_marks(report, label):
    for name, version in label["versions"].items():
        yield name, getattr(report.versions, name), version

    failure, expected = report.failure, label["failure"]
    if failure and expected:
        yield "task", failure.task, expected["task"]
        if expected["message"]:
            found = squeezed(expected["message"]) in squeezed(failure.message)
            yield "message", expected["message"] if found else failure.message, expected["message"]
    else:
        yield "has a failure", bool(failure), bool(expected)

    groups = report.inventory.groups if report.inventory else {}
    if sizes := label["inventory"]:
        yield "group sizes", {name: len(groups.get(name, [])) for name in sizes}, sizes
    else:
        yield "has hosts", any(groups.values()), False


def wrongly_said(diagnosis, wrong):
    comment = compose(diagnosis, wording()) or ""
    return [
        *(offer.entry.id for offer in diagnosis.likely if offer.entry.id in wrong.get("likely", [])),
        *(offer.entry.id for offer in diagnosis.offers if offer.entry.id in wrong.get("offered", [])),
        *(words for words in wrong.get("says", []) if words in comment),
    ]


@cache
def marks(case):
    """Each is (measure, what, got, wanted)."""
    label = yaml.safe_load(case.read_bytes())
    pack = library().pack(label["pack"])
    report = read_report(label["title"], case.with_suffix(".md").read_bytes().decode(), pack.vocabulary)
    diagnosis = diagnose(report, pack)
    missing = set(diagnosis.missing)
    found = [
        ("kind", "kind", report.kind, label["kind"]),
        *(("facts", *mark) for mark in fact_marks(report, label)),
        ("no needless question", "asked", missing - set(label["missing"]), set()),
        *(("missing fact asked for", fact, fact in missing, True) for fact in label["missing"]),
    ]
    if "wrong" in label:
        found.append(("does not mislead", "wrongly said", wrongly_said(diagnosis, label["wrong"]), []))
    if right := label.get("right"):
        offered = {offer.entry.id for offer in diagnosis.offers}
        found.append(("does not mislead", "a right cause is offered", not offered.isdisjoint(right), True))
    names = {secret.name for secret in report.secrets if not secret.echoed}
    if hidden := label.get("hidden"):
        found.append(("secrets", "noticed", bool(report.secrets), True))
        found.append(("secrets", "shown", [password for password in hidden if password in repr(report)], []))
    elif names or label["secrets"]:
        found.append(("secrets", "names", names, set(label["secrets"])))
    return found


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_report_is_read_as_labelled(case):
    assert [(what, got, wanted) for _, what, got, wanted in marks(case) if got != wanted] == []


def test_every_measure_is_exercised():
    tally = defaultdict(list)
    for case in CASES:
        for measure, _, got, wanted in marks(case):
            tally[measure].append(got == wanted)
    for measure in MEASURES:
        print(f"\n{measure:24}{sum(tally[measure]):4}/{len(tally[measure])}", end="")
        assert len(tally[measure]) >= 5
