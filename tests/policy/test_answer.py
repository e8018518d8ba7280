import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.model import Diagnosis, Finding, Offer
from bot.packs.conditions.values import Clue
from bot.policy.triage.answer import Earlier, compose
from bot.report.model import Failure, Inventory, Report, Secret, Versions
from bot.report.reader import read_report
from bot.resources import library, wording

PACK = library().pack("openshift-ansible")
COMPLETE = Report("", "", versions=Versions(installer="3.11.43"), given=frozenset(PACK.requires))
LDAP = PACK.fixes["control-plane-ldap-ca-missing"]
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def comment(report=COMPLETE, **earlier):
    return compose(diagnose(report, PACK), wording(), Earlier(**earlier))


def test_silent_when_nothing_is_missing_and_no_fix_is_known():
    assert comment(replace(COMPLETE, failure=Failure("Feed the cat", "It is not hungry"))) is None


def test_most_useful_first():
    report = replace(
        COMPLETE,
        text="Invalid MasterConfig: open /etc/origin/master/corp_ldap_ca.crt: no such file or directory",
        secrets=(Secret("oreg_auth_password", 3),),
        given=COMPLETE.given - {"os"},
        inventory=Inventory(vars={"all": {"oreg_url_node": "registry.example.test"}}),
    )
    parts = ["[!WARNING]", "**Likely cause", "please add", "`oreg_url_node`", "<details>", f"`/wrong-fix {LDAP.id}`"]
    places = [comment(report).index(part) for part in parts]
    assert places == sorted(places)


def test_a_blank_report_gets_the_list_and_no_table():
    text = comment(read_report("help", "", PACK.vocabulary))
    assert text.count("\n- ") == len(PACK.requires)
    assert "`ansible --version`" in text
    assert "<details>" not in text


def test_thanks_once_everything_is_given():
    text = comment(asked=["os"], secrets=["oreg_auth_password"], answered=True)
    assert text.startswith("Thanks, that is everything I asked for.")
    assert "The secret is gone" in text


def test_a_retraction_is_visible():
    assert f"~~{LDAP.title}~~" in comment(retracted=[LDAP.id], answered=True)


def offering(confidence, findings=(), **fields):
    offer = Offer(LDAP.model_copy(update=fields), confidence, "Run wipefs.")
    report = replace(COMPLETE, failure=Failure("Start it", "It did not start", output="It did not start"))
    return compose(Diagnosis(report, PACK, findings=findings, offers=(offer,)), wording())


@pytest.mark.parametrize(("fact", "in_view"), [("variable-never-set", False), ("newer-tag-exists", True)])
def test_a_fact_from_the_source_takes_the_place_of_the_errors_usual_reasons(fact, in_view):
    offer = Offer(PACK.fixes["variable-undefined"], "possible", "Set it.", general=True)
    text = compose(Diagnosis(COMPLETE, PACK, findings=(replace(FACT, id=fact),), offers=(offer,)), wording())
    assert ("git grep" in text.partition("<details>")[0]) == in_view


def test_destructive_advice_follows_its_warning():
    text = offering("likely", destructive=True, warning="This wipes the disk.")
    assert text.index("This wipes the disk.") < text.index("Run wipefs.")


def test_destructive_advice_is_left_out_of_a_guess():
    assert "Run wipefs." not in offering("possible", destructive=True)


@pytest.mark.parametrize("confidence", ["likely", "possible"])
def test_harm_to_a_running_cluster_is_said_before_the_fix(confidence):
    text = offering(confidence, disruption="Every pod restarts.")
    assert text.index("**On a running cluster:** every pod restarts.") < text.index("Run wipefs.")


def test_a_guess_leads_with_a_command_and_collapses_its_fix():
    text = offering("possible", check="uptime")
    places = [text.index(part) for part in ("```sh\nuptime", LDAP.title, "<details>", "Run wipefs.", "</details>")]
    assert places == sorted(places)


FACT = Finding("undefined-variable", "note", ("port",), "Nothing sets `port`.", explains_failure=True, from_source=True)


def test_a_fact_from_the_source_is_reason_enough_for_a_comment():
    text = compose(Diagnosis(COMPLETE, PACK, findings=(FACT,)), wording())
    assert text.startswith("**From the source:** nothing sets `port`.")
    assert text.count("sets `port`") == 1


def test_a_fact_from_the_source_comes_before_guesses():
    assert offering("possible", findings=(FACT,)).startswith("**From the source:**")


@pytest.mark.parametrize("body", ["Control plane pods didn't come up", "Could not find csr for nodes: n1.example.test"])
def test_a_bare_report_gets_the_request_and_no_guesses(body):
    text = comment(read_report("Install fails", body, PACK.vocabulary))
    assert "```sh" in text
    assert "Please add" in text
    assert "possib" not in text.lower()


def test_every_guess_in_the_corpus_is_short():
    lengths = {}
    for case in (Path(__file__).parents[1] / "corpus").glob("*/*.yaml"):
        label = yaml.safe_load(case.read_bytes())
        pack = library().pack(label["pack"])
        report = read_report(label["title"], case.with_suffix(".md").read_bytes().decode(), pack.vocabulary)
        diagnosis = diagnose(report, pack)
        if not diagnosis.likely and (diagnosis.offers or diagnosis.symptom):
            shown = re.sub(r"(?s)</summary>.*?</details>", "", compose(diagnosis, wording()) or "")
            lengths[case.stem] = len(shown.split())
    assert len(lengths) >= 15
    assert {name: words for name, words in lengths.items() if words >= 150} == {}


FRAGMENTS = [
    "`",
    "```",
    "\\",
    "|",
    "\n",
    "\r",
    "\u2028",
    " ",
    "\n/close",
    "@someone",
    "#1",
    "[a](b)",
    "![a](b)",
    "<img>",
]
FRAGMENTS += ["<!--", "-->", "</details>", "https://example.test", "{{ 7 * 7 }}", "**", "\u202e", "a" * 200]
hostile = st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=8).map("".join)


def outside_code(echoed):
    """All that GitHub would show of a comment which echoes this text in every place, except its code spans."""
    report = replace(
        COMPLETE,
        failure=Failure(echoed, echoed),
        secrets=(Secret(echoed, 1),),
        wanted=(f"section:{echoed}",),
        inventory=Inventory(
            vars={"all": {"openshift_image_tag": f"x{echoed}".replace("{{", ""), "deployment_type": "origin"}}
        ),
    )
    offer = Offer(LDAP, "likely", LDAP.fix, (Clue("text", echoed), Clue("variable", echoed, echoed)))
    text = compose(replace(diagnose(report, PACK), offers=(offer,)), wording(), Earlier(retracted=[echoed]))
    assert not any(line.startswith("/") for line in text.splitlines())
    assert "<!--" not in text
    tokens = [token for block in MARKDOWN.parse(text) for token in block.children or [block]]
    return [(token.type, "" if token.type == "code_inline" else token.content) for token in tokens]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(hostile)
def test_echoed_text_stays_in_its_code_span(echoed):
    assert outside_code(echoed) == outside_code("harmless")
