import json
import textwrap

import pytest
import yaml

from bot.diagnosis.crossing import contradictions
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.errors import OVERRIDING
from bot.diagnosis.examples import example_faults
from bot.packs.files import parse_file
from bot.packs.pack import Pack
from bot.report.reader import read_report

BLANKS = {"title": "T", "cause": "C", "fix": "F", "sources": ["https://example.test/1"]}
ENTRIES = yaml.safe_load(r"""
symptoms:
  api-down: {signs: [{task: Wait for the API}], ask: journalctl -u api}
rules:
  - {id: always, when: "true", severity: note, message: M, explains: [{task: Download the tools}]}
fixes:
  - {id: mirror, symptoms: [{task: Download the tools}]}
  - {id: tool, symptoms: [{task: Run the tool, compatible_with: command-not-found}]}
  - {id: old, symptoms: [{task: Count the pods}], confirmed_by: "log is search('attribute .results')"}
  - {id: any-full-disk, symptoms: [{error: disk-full, decisive: true}]}
  - {id: full-cache, symptoms: [{pattern: 'space left on device: /cache', decisive: true}]}
  - id: swap
    symptoms: [api-down, {message: running with swap on, decisive: true}]
    check: sudo journalctl -u api | grep 'running with swap on'
    output_confirms: [{message: running with swap on}]
    output_rules_out: [{message: No entries}]
  - {id: clock, symptoms: [api-down, {message: lease has ended, decisive: true}]}
  - {id: renewal, symptoms: [api-down, {message: lease has ended, decisive: true}]}
  - {id: ipv4, symptoms: [{message: no IPv6 route, decisive: true}], excludes: [ipv6]}
  - {id: ipv6, symptoms: [{message: no IPv4 route, decisive: true}]}
  - {id: config, symptoms: [{message: ignoring ansible.cfg, decisive: true, anywhere: true}]}
  - {id: label, symptoms: [{task: Label nodes, message: the zone label must be lower case, decisive: true}]}
  - {id: proxy, symptoms: [{pattern: 'upstream proxy \S+ answered 407 to the request for \S+', decisive: true}]}
""")


def files(entries):
    entries = entries | {"fixes": [BLANKS | fix for fix in entries["fixes"]]}
    return {"a.yaml": parse_file("a.yaml", json.dumps(entries))}


PACK = Pack("test").extended(files(ENTRIES).values())


def failed(task="web : Start it", message="It broke"):
    escaped = message.replace("\n", "\\n")
    return f'TASK [{task}] ****\nfatal: [n1]: FAILED! => {{"msg": "{escaped}"}}\n\n'


def diagnosis(body, title="", **options):
    return diagnose(read_report(title, f"ansible 2.9.1\n\n{body}", PACK.vocabulary), PACK, **options)


def offered(body, title="", **options):
    return " ".join(o.entry.id + "?!"[o.confidence == "likely"] for o in diagnosis(body, title, **options).offers)


API = failed("api : Wait for the API", "timed out")
UNDEFINED = "'port' is undefined"
SWAP = "running with swap on"
QUOTED = f'Origin: /srv/a.yml:7:15\n\n5   assert:\n6     msg: "{SWAP}"\n7     that: ok\n            ^ column 15\n'


@pytest.mark.parametrize("kind", OVERRIDING)
def test_an_overriding_error_hides_the_causes_notes_and_explanations_of_its_task(kind):
    download = diagnosis(failed("Download the tools", OVERRIDING[kind]))
    assert "mirror" not in [offer.entry.id for offer in download.offers]
    assert [finding.explains_failure for finding in download.findings] == [False]
    assert diagnosis(failed("Wait for the API", OVERRIDING[kind])).symptom is None


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        pytest.param(failed("Download the tools", "timed out"), "mirror?", id="a vague error contradicts nothing"),
        pytest.param(failed("Run the tool", "sh: x: command not found"), "tool?", id="a compatible error"),
        pytest.param(failed("Run the tool", UNDEFINED), "", id="another error than the compatible one"),
        pytest.param(
            failed("Count the pods", "'dict object' has no attribute 'results'"), "old!", id="it speaks of the error"
        ),
        pytest.param(failed(message="No space left on device: /var"), "any-full-disk!", id="a general cause"),
        pytest.param(failed(message="No space left on device: /cache"), "full-cache!", id="a closer one replaces it"),
        pytest.param(failed(message=SWAP), "swap!", id="in the error"),
        pytest.param(f"It says {SWAP}", "swap!", id="no failure was pasted"),
        pytest.param(API + f"The journal:\n\n{SWAP}", "swap!", id="in the failing service's log"),
        pytest.param(failed() + SWAP, "swap?", id="beside another failure"),
        pytest.param(failed(message=UNDEFINED) + SWAP, "", id="beside an overriding error"),
        pytest.param(f"[WARNING]: {SWAP}\n" + failed(), "", id="in a warning"),
        pytest.param(f"[WARNING]: Odd.\n{QUOTED}\n" + API, "swap? clock? renewal?", id="in a warning's source"),
        pytest.param(
            f"[ERROR]: Task failed: timed out\n{QUOTED}\n" + API, "swap? clock? renewal?", id="in quoted source"
        ),
        pytest.param("[WARNING]: ignoring ansible.cfg\n" + failed(), "config!", id="a sign that counts anywhere"),
        pytest.param(
            f'TASK [a : b] ***\nok: [n1] => {{\n  "msg": "{SWAP}"\n}}\n' + failed(), "", id="in a passed task"
        ),
        pytest.param(API + f"grep '{SWAP}' finds nothing", "swap? clock? renewal?", id="only searched for"),
        pytest.param(failed(message="lease has ended"), "clock? renewal?", id="rivals on the same evidence"),
        pytest.param(API + f"{SWAP}\n\nno IPv4 route", "swap! ipv6!", id="two causes that can both be true"),
        pytest.param(failed(message="no IPv4 route. And no IPv6 route"), "ipv4? ipv6?", id="they exclude each other"),
        pytest.param("It fails with: the zone label must be lower case", "label?", id="quoted without its task"),
        pytest.param(failed(message="the zone label must be lower case"), "", id="in another task"),
        pytest.param(failed("Read it", "bad value") + "Wait for the API is next", "", id="a task that did not fail"),
    ],
)
def test_where_a_sign_stands_decides_what_it_counts_for(body, expected):
    assert offered(body) == expected


def test_a_clue_in_the_title_is_about_the_failure():
    assert offered(failed(), title=f"Install fails: {SWAP}") == "swap!"


PROXY = (
    "The download of the tools was stopped, since the upstream proxy p.example.test answered 407 to the request for /a"
)


@pytest.mark.parametrize("width", range(50, 120, 7))
def test_wrapping_changes_nothing(width):
    line = f"ERROR! {PROXY}"
    assert offered(textwrap.fill(line, width)) == "proxy!"
    assert offered("\n".join(line[start : start + width].rstrip() for start in range(0, len(line), width))) == "proxy!"


@pytest.mark.parametrize(
    ("message", "quote"),
    [
        (f"It stopped. The node is {SWAP} /dev/sda2. Turn it off.", f"The node is {SWAP} /dev/sda2"),
        (f"{'could not start: ' * 20}node 1.2.3 is {SWAP} here", f"node 1.2.3 is {SWAP} here"),
        (f'"It is {SWAP}', f"It is {SWAP}"),
        (f'It is {SWAP} "sda2".', f'It is {SWAP} "sda2"'),
        (f'It is {SWAP} "sda2", "sda3', f'It is {SWAP} "sda2"'),
        (f"{{'a': ['b']}}: {{{{ c[d] }}}}: it is {SWAP}", f"it is {SWAP}"),
        (f"{'@' * 40} It is {SWAP} {'@' * 40}", f"It is {SWAP}"),
        (f"${{host}}: it is {SWAP}", f"${{host}}: it is {SWAP}"),
        (f"It is {SWAP}**", f"It is {SWAP}"),
        (f"It is {SWAP} [a b] To see the trace, add --v=5", f"It is {SWAP} [a b]"),
        (f"It is {SWAP} and outside of\n/dev/sda2", f"It is {SWAP} and outside of /dev/sda2"),
        (f"{SWAP} {'x' * 100} in the namespace {'y' * 60}", f"{SWAP} {'x' * 100} in the namespace…"),
    ],
)
def test_evidence_is_a_whole_phrase(message, quote):
    [offer] = diagnosis(failed(message=message)).offers
    assert offer.evidence[0].name.removeprefix("could not start: " * 7) == quote


ECHO = f"$ sudo journalctl -u api | grep '{SWAP}'\n"


@pytest.mark.parametrize(
    ("reply", "expected", "ruled_out"),
    [
        (f"{ECHO}F0712 {SWAP}", "swap!", ()),
        (f"{ECHO}-- No entries --", "clock? renewal?", ("swap",)),
        (ECHO, "swap? clock? renewal?", ()),
        (f"I ran `journalctl -u api | grep '{SWAP}'` twice", "swap? clock? renewal?", ()),
        (f"n1: {SWAP}\nn2: -- No entries --", "swap? clock? renewal?", ()),
    ],
)
def test_the_output_of_a_check_decides(reply, expected, ruled_out):
    assert offered(API, outputs={"swap": reply, "gone": reply}) == expected
    assert diagnosis(API, outputs={"swap": reply}).ruled_out_by_output == ruled_out


def test_a_fix_that_was_stepped_down_is_only_possible():
    assert offered(failed(message=SWAP), stepped_down=["swap"]) == "swap?"


def test_a_near_cause_says_what_ruled_it_out():
    [near] = diagnosis(failed("Download the tools", UNDEFINED)).near_causes
    assert (near.entry.id, near.ruled_out) == ("mirror", True)
    assert "`undefined-variable`" in near.reason


def checked(run, **fix):
    parsed = files({"fixes": [{"id": "x"} | fix]})
    return list(run(parsed, Pack("test").extended(parsed.values())))


@pytest.mark.parametrize(
    ("fix", "reason", "is_warning"),
    [
        ({"symptoms": [{"task": "Start it", "message": "on fire"}]}, "does not show the message `on fire`", False),
        ({"symptoms": [{"task": "Stop it"}]}, "does not show the failing task `Stop it`", False),
        ({"applies": "log is search('fire')"}, "The report does not show `fire`", False),
        ({"applies": "ansible is since('2.8')"}, "does not say whether `ansible is since('2.8')`", False),
        ({"symptoms": [{"task": "Start it", "decisive": True}]}, "of the kind `undefined-variable`", True),
    ],
)
def test_a_failing_example_says_why(fix, reason, is_warning):
    fields = {
        "symptoms": [{"message": UNDEFINED, "decisive": True}],
        "examples": {"likely": [failed(message=UNDEFINED)]},
    }
    [fault] = checked(example_faults, **fields | fix)
    assert reason in fault.text
    assert fault.is_warning is is_warning


def test_the_examples_of_a_checks_output_are_run():
    fix = next(fix for fix in ENTRIES["fixes"] if fix["id"] == "swap") | {"symptoms": [{"message": SWAP}]}
    [fault] = checked(
        example_faults, **fix, examples={"output_confirms": [SWAP, "No entries"], "output_neither": [ECHO]}
    )
    assert "examples.output_confirms.1: it rules the cause out" in fault.text


def test_crossing_finds_words_that_fit_many_errors():
    [warning] = checked(contradictions, symptoms=[{"task": "Start it", "message": "not found"}])
    assert "command-not-found" in warning
    assert checked(contradictions, symptoms=[{"task": "Start it"}]) == []


@pytest.mark.parametrize(("example", "faults"), [(API, 0), (failed(message=SWAP), 1), (failed(), 1)])
def test_a_possible_example_fails_if_the_cause_is_likely_or_absent(example, faults):
    fix = {"id": "swap", "symptoms": ["api-down", {"message": SWAP, "decisive": True}]}
    own = files({"fixes": [fix | {"examples": {"possible": [example]}}]})
    assert len(list(example_faults(own, PACK))) == faults
