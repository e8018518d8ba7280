"""Wherever a terminal or a mail client wraps a log, its failure stays the same."""

import json
import textwrap

import pytest

from tests.report.reading import read

TASK = "Check that the message broker and all of its plugins are available on the host"
LONG_PATH = "/srv/" + "very_long_folder/" * 6 + "main.yml"
MESSAGES = [
    "'broker_cluster_name_and_port_of_the_first_host' is undefined",
    f"Could not find or access {LONG_PATH} here",
]


def failure_in(lines):
    failure = read("\n".join(lines)).failure
    return failure.task, failure.message


def result(host, message):
    return f"fatal: [{host}]: FAILED! => {json.dumps({'changed': False, 'msg': message})}"


@pytest.mark.parametrize("message", MESSAGES)
@pytest.mark.parametrize("width", [80, 100])
def test_a_terminal_may_break_a_result_at_any_letter(width, message):
    for length in range(1, 60):  # a longer name moves each break to the letter before
        line = result("n" * length, message)
        wrapped = [line[start : start + width] for start in range(0, len(line), width)]
        assert failure_in(["TASK [Ask] ***", *wrapped]) == ("Ask", message)


@pytest.mark.parametrize("message", MESSAGES)
@pytest.mark.parametrize("stars", ["", " " + "*" * 60])
def test_a_mail_client_may_break_a_log_at_any_space(stars, message):
    for width in range(60, 79):
        lines = [f"TASK [shop/broker : {TASK}]{stars}", result("n1", message)]
        wrapped = [textwrap.fill(line, width, break_long_words=False) for line in lines]
        assert failure_in(wrapped) == (TASK, message)
