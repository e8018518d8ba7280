"""A log reads the same whatever a CI system or a provisioner puts before its lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.line_prefixes import without_line_prefixes
from bot.report.text import clean
from tests.report.reading import FATAL, read
from tests.report.test_output import CHECKS, LOGS, SUMMARY

PREFIXES = {
    "Jenkins": "09:14:{:02} ",
    "Jenkins pipeline": "[2021-03-04T09:14:{:02}.123Z] ",
    "GitHub Actions": "2024-03-04T09:14:{:02}.1234567Z ",
    "Zuul": "2021-03-04 09:14:{:02}.123456 | primary | ",
    "Terraform": "module.k8s.null_resource.run[0] (remote-exec): ",
    "Vagrant": "    master: ",
    "old Vagrant": "==> master: ",
    "Compose": "installer_1  | ",
    "a console's margin": "  | ",
    "the journal": "Mar 04 09:14:{:02} bastion cloud-init[812]: ",
    "Maven": "[INFO] ",
    "BuildKit": "#12 3.{} ",
    "line numbers": "{} ",
    "a script's own": "(deploy) ",
    "a remote shell": "bastion> ",
}
RUNS = [SUMMARY, *(log.read_text(encoding="utf-8").strip() for log in sorted(LOGS.glob("*.log")))]


def prefixed(prefix, log):
    return "\n".join((prefix.format(number % 60) + line).rstrip() for number, line in enumerate(log.split("\n")))


@pytest.mark.parametrize("prefix", PREFIXES.values(), ids=PREFIXES)
def test_a_prefixed_log_is_the_same_text(prefix):
    for log in RUNS:
        assert clean(prefixed(prefix, log)) == clean(prefixed("", log))


BODY = '{\n  "msg": "It broke"\n}'
EXCERPTS = {
    "a task": (f"TASK [etcd : Start] ***\nfatal: [m1]: FAILED! => {BODY}", "Start", ("m1",), "It broke"),
    "a summary": (SUMMARY, "Run health checks", ("m1", "m2"), CHECKS),
    "a summary's entry": (SUMMARY.partition("\n\n")[2], "Run health checks", ("m1", "m2"), CHECKS),
    "a bare result": (f"FAILED! => {BODY}", None, (), "It broke"),
    "an unreachable host": (f"UNREACHABLE! => {BODY}", None, (), "It broke"),
    "a retry": (f"FAILED - RETRYING: Wait (3 retries left).Result was: {BODY}", "Wait", (), "It broke"),
}


@pytest.mark.parametrize("prefix", ["10:00:{:02} ", "    box: "])
@pytest.mark.parametrize(("log", "task", "hosts", "message"), EXCERPTS.values(), ids=EXCERPTS)
def test_any_prefixed_excerpt_gives_its_failure(prefix, log, task, hosts, message):
    failure = read(prefixed(prefix, log)).failure
    assert (failure.task, failure.hosts, failure.message) == (task, hosts, message)


def test_a_prefixed_log_is_found_after_a_long_plain_one():
    plain = "TASK [Wait] ***\nok: [m1]\n" * 100
    assert clean(plain + prefixed("[INFO] ", FATAL)) == plain + FATAL


def test_a_line_that_lost_its_prefix_does_not_spoil_the_rest():
    log = '10:00:01 TASK [Start] ***\n10:00:01\nfatal: [m1]: FAILED! => {\n10:00:03   "msg": "It broke"\n10:00:04 }'
    assert read(log).failure.message == "It broke"


def test_a_host_that_is_named_like_the_vm_stays_in_the_inventory():
    inventory = "```\nmasters:\n  hosts:\n    master:\nnodes:\n  hosts:\n    worker:\n```\n"
    report = read(f"{inventory}\n```\n{prefixed('    master: ', FATAL)}\n```")
    assert (report.inventory.groups["masters"], report.failure.task) == (["master"], "Start etcd")


@pytest.mark.parametrize(
    "text",
    [
        "| TASK [Start] | fails |\n| TASK [Stop] | passes |",
        "- TASK [Start]\n- TASK [Stop]",
        'n1 | FAILED! => {"msg": "No"}\nn2 | UNREACHABLE! => {"msg": "No"}',
        '[n1]: FAILED! => {"msg": "No"}\n[n2]: FAILED! => {"msg": "No"}',
        "It stops at: TASK [Start]\nIt started at: ten",
    ],
)
def test_a_table_a_list_a_hosts_result_and_a_sentence_keep_their_first_words(text):
    assert clean(text) == text


def test_the_prefix_of_ansibles_log_file_goes_even_from_a_single_line():
    assert clean("2021-03-04 09:14:41,123 p=812 u=root n=ansible | TASK [Start] ***") == "TASK [Start] ***"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["", *PREFIXES.values()]), st.sampled_from([*FATAL.split("\n"), "a: b |"]))))
def test_whatever_the_mix_of_prefixes_no_line_and_none_of_its_own_text_is_lost(lines):
    lines = [("", ""), *lines]
    text = "\n".join(prefix.format(1) + own for prefix, own in lines)
    kept = without_line_prefixes(text).split("\n")
    assert all(line.endswith(own) for line, (_, own) in zip(kept, lines, strict=True))
