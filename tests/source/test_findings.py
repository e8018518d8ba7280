from dataclasses import replace

import pytest

from bot.policy.markers import Answer, mark, unmark
from bot.policy.source import FINDING_IDS
from bot.policy.triage.answer import compose
from bot.resources import wording
from tests.source.shop import INDEX, annotated, failure, undefined

BEHIND = replace(INDEX, newer_tag="v1.2.9")
REPORTS = [
    failure(undefined("till_float")),
    failure(undefined("till_flaot"), inventory="[all:vars]\ntill_prot=1\ntill_minimun=1"),
    failure("'dict object' has no attribute 'v1.10.3'"),
    failure("Assertion failed", task="till : Check the till"),
]


def ids(text, **options):
    return {finding.id for finding in annotated(text, index=BEHIND, **options).findings}


@pytest.mark.parametrize("id", sorted(FINDING_IDS))
def test_each_finding_can_be_withdrawn_alone(id):
    text = next(text for text in REPORTS if id in ids(text))
    assert ids(text, retracted=[id]) == ids(text) - {id}


@pytest.mark.parametrize("text", REPORTS, ids=["set", "never set", "key", "assertion"])
def test_the_marker_is_enough_to_say_the_same_again(text):
    first = annotated(text, index=BEHIND)
    body = mark("", Answer(source=first.source))
    assert len(body) < 1_600
    assert annotated(text, index=None, earlier=unmark(body)[1].source).findings == first.findings


def test_a_marker_from_before_there_were_facts_is_still_read():
    old = '{"kind":"answer","source":{"revision":"a","task":"b","location":null,"unread":{"a_b":null}}}'
    notes = unmark(f"text\n\n<!-- triage-bot:v1 {old} -->")[1].source
    assert (notes.unread, notes.facts) == ({"a_b": None}, ())


def test_the_history_link_alone_causes_no_comment():
    diagnosis = annotated(failure("The drawer is stuck"))
    [finding] = diagnosis.findings
    assert "(https://github.com/acme/shop-ansible/commits/HEAD/roles/till/tasks/main.yml)" in finding.message
    assert compose(diagnosis, wording()) is None
