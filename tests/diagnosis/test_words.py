import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.words import Words, key_pairs

PODS = "Control plane pods didn't come up"


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        (PODS, 'fatal: {"msg": "Control plane pods didn\'t come up"}', True),
        (PODS, "the control-plane pod did not come up!", True),
        (PODS, "Control plane\n    pods didnt come up", True),
        (PODS, r"error\nControl plane pods didn\'t come up\n", True),
        (PODS, "Control palne pods didn't come up", True),
        (PODS, "Contorl palne pods didn't come up", False),
        (PODS, "Control plane pods did come up", False),
        ("Could not find csr for nodes", "Cound not find csr for nodes: a", True),
        ("requires python3 on all hosts", "requires python2 on all hosts", False),
        ("certificate is valid for host", "certificate is invalid for host", False),
        ("node not ready", "mode not ready", False),
        ("port 443", "port 4430", False),
    ],
)
def test_a_phrase_is_found_as_people_type_it(phrase, text, found):
    assert Words(text).has(phrase) is found


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["node", "nodes", "the", "ready", "isn't", "x509:"]), min_size=1, max_size=6), st.data()
)
def test_the_sieve_loses_no_phrase_that_a_text_has(words, data):
    phrase, slip = " ".join(["start", *words]), data.draw(st.integers(0, len(words)))
    text = Words(" ".join(word + "e" * (place == slip) for place, word in enumerate(phrase.split())) + " or not")
    assert not text.has(phrase) or set(key_pairs(phrase)) & set(text.pairs())
