import pytest

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.passages import SEARCHED_CHARACTERS
from bot.packs.files import parse_file
from bot.report.reader import read_report
from bot.resources import library

FIXES = """
symptoms:
  api-down:
    signs: [{task: Wait for the API to answer}]
    note: |-
      The API is down.
      It runs on {{ failure.hosts }}.
    ask: journalctl -u api
fixes:
  - {id: proxy, symptoms: [api-down], hinted_by: "log is search('proxy')", frequency: rare}
  - {id: clock, symptoms: [api-down, {message: certificate is not yet valid, decisive: true}]}
  - {id: dns, symptoms: [api-down], frequency: common}
  - {id: rumour, symptoms: [{message: gremlins in the wire, decisive: true}], evidence: unconfirmed}
  - {id: ntp, symptoms: [{message: chronyd is dead, decisive: true}], instead_of: [clock]}
  - id: new-ansible
    symptoms: [api-down]
    applies: ansible is since('2.8')
    confirmed_by: log is search('module_results')
    fix_for: [{when: "ansible is since('2.9')", fix: Go back two releases.}]
  - {id: firewall, symptoms: [{task: Wait for the API to answer, message: No route to host}], evidence: source-verified}
"""
BLANKS = "title: T, cause: C, fix: F, sources: ['https://example.test/1']"
FILE = FIXES.replace("{id:", f"{{{BLANKS}, id:").replace("- id:", "- " + BLANKS.replace(", ", "\n    ") + "\n    id:")
BASE = library().pack("ansible")
PACK = BASE.without(BASE.fixes).extended([parse_file("fixes.yaml", FILE)])


def failed(task="api : Wait for the API to answer", message="timed out"):
    return f'TASK [{task}] ****\nfatal: [m1.example.test]: FAILED! => {{"msg": "{message}"}}\n'


def diagnosis(body, title="", **options):
    return diagnose(read_report(title, f"Our hosts run CentOS 7.\n\n{body}", PACK.vocabulary), PACK, **options)


OTHER = failed("web : Start the web server", "exit 1")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        pytest.param(failed(), "dns? clock? new-ansible?", id="three possible causes, the common one first"),
        pytest.param(failed() + "We use a proxy", "proxy? dns? clock?", id="a hint raises a rare cause"),
        pytest.param(failed() + "#http_proxy=none", "dns? clock? new-ansible?", id="a commented-out line is no hint"),
        pytest.param(failed(message="No route to host"), "firewall? dns? clock?", id="task and message beat task"),
        pytest.param(failed() + "ansible 2.7.1", "dns? clock?", id="a false condition rules out"),
        pytest.param(failed() + "module_results", "new-ansible? dns? clock?", id="an unknown one caps at possible"),
        pytest.param(failed() + "ansible 2.8.1\nmodule_results", "new-ansible!", id="confirmed hides the rest"),
        pytest.param("x509: certificate is not yet valid", "clock!", id="a message with one cause"),
        pytest.param(
            "error: chronyd is dead, certificate is not yet valid", "ntp!", id="a closer fix replaces another"
        ),
        pytest.param("error: gremlins in the wire", "rumour?", id="an unconfirmed fix is never likely"),
        pytest.param(OTHER, "", id="an unknown failure gets no guess"),
        pytest.param("It hangs at wait for API to answer", "dns? clock? new-ansible?", id="a task typed by hand"),
        pytest.param("TASK [api : Wait for the API to answer] ****\nok: [m1]\n" + OTHER, "", id="the task passed"),
        pytest.param(
            failed(message="certificate is not yet valid") + "...ignoring\n" + OTHER, "", id="ignored in another role"
        ),
        pytest.param(
            failed() + "...ignoring\n" + failed("api : Report errors"),
            "dns? clock? new-ansible?",
            id="ignored, then reported by its role",
        ),
    ],
)
def test_ranking(body, expected):
    marks = [offer.entry.id + "?!"[offer.confidence == "likely"] for offer in diagnosis(body).offers]
    assert " ".join(marks) == expected


def test_the_title_alone_can_match():
    assert [offer.entry.id for offer in diagnosis("", "Certificate is not yet valid").likely] == ["clock"]


def test_a_retracted_fix_makes_room_for_the_next():
    offers = diagnosis(failed(message="certificate is not yet valid"), retracted=["clock"]).offers
    assert [offer.entry.id for offer in offers] == ["dns", "new-ansible"]


@pytest.mark.parametrize(("version", "fix"), [("2.8.1", "F"), ("2.9.1", "Go back two releases.")])
def test_the_fix_fits_the_version(version, fix):
    [offer] = diagnosis(f"{failed()}ansible {version}\nmodule_results").offers
    assert offer.fix == fix


def test_a_note_names_the_reporters_host_where_it_can():
    assert diagnosis(failed()).symptom.note == "The API is down. It runs on `m1.example.test`."
    assert diagnosis("It hangs at Wait for the API to answer").symptom.note == "The API is down."


def test_the_stopping_failure_is_searched_wherever_it_lies_in_a_huge_report():
    filler = "ok: [m1]\n" * (SEARCHED_CHARACTERS // 8)
    assert diagnosis(filler + failed(message="certificate is not yet valid") + filler).likely
