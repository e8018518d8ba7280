"""However a code block is marked, it gives the same facts."""

from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.code_blocks import with_plain_fences
from bot.report.reader import read_report
from bot.report.text import clean
from bot.resources import library

MARKS = {
    "fences": "```\n{}\n```".format,
    "a language": "```console\n{}\n```".format,
    "four backticks": "````\n{}\n````".format,
    "joined fences": "```{}```".format,
    "tildes": "~~~\n{}\n~~~".format,
    "pre": "<pre><code>{}</code></pre>".format,
    "single backticks": "`{}`".format,
    "in a list": lambda code: indent(f"```\n{code}\n```", "  "),
    "padded": lambda code: "```\n{}\n```".format("\n".join(line.ljust(150) for line in code.split("\n"))),
    "double spaced": lambda code: "```\n{}\n```".format(code.replace("\n", "\n\n")),
}
LOG = "starting the server\nreading the flags\nloading the keys\nfailed to listen on port 443"
RESULT = """TASK [Fetch it] ***
fatal: [n1]: FAILED! => {
    "changed": false,
    "msg": "no such mirror"
}"""
TRACEBACK = """TASK [Write it] ***
The full traceback is:
Traceback (most recent call last):
ValueError: not a number
fatal: [n1]: FAILED! => {"msg": "MODULE FAILURE"}"""
LISTING = "Name    : origin\nArch    : x86_64\nVersion : 3.7.1\nRelease : 1.el7"


def read(block):
    return read_report("It fails", f"See this.\n\n{block}\n\nWhy?", library().pack("openshift-ansible").vocabulary)


@pytest.mark.parametrize("mark", MARKS.values(), ids=MARKS)
@pytest.mark.parametrize(
    ("code", "task", "message"),
    [
        (LOG, None, "failed to listen on port 443"),
        (RESULT, "Fetch it", "no such mirror"),
        (TRACEBACK, "Write it", "MODULE FAILURE\nValueError: not a number"),
    ],
    ids=["a program's error", "a result", "a traceback"],
)
def test_the_failure_is_the_same(mark, code, task, message):
    failure = read(mark(code)).failure
    assert (failure.task, failure.message) == (task, message)


@pytest.mark.parametrize("mark", [*MARKS.values(), lambda code: indent(code, "    ")], ids=[*MARKS, "indented"])
def test_a_packages_version_is_never_the_installers(mark):
    versions = read(mark(LISTING)).versions
    assert (versions.installer, versions.release) == (None, "3.7")


@pytest.mark.parametrize(
    "text",
    [
        "I set ```a: b``` and `c: d`.",
        "`one` is set,\nand so is `two`",
        "```\nnever closed",
        "```\nx = a[1]\n~~~~\nIndexError\n~~~~\n```",
        "<pre>\nMy whole report.\n</pre>",
    ],
)
def test_what_is_no_block_is_left_alone(text):
    assert with_plain_fences(text) == text


def test_the_space_at_which_a_terminal_wrapped_a_line_stays():
    wrapped = f"{'x' * 79} \nrest"
    assert clean(wrapped) == wrapped


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(["`", "```", "~~~", "<pre>", "</pre>", "\n", "\n\n", " ", "a 7"])).map("".join))
def test_no_words_are_lost_or_split(text):
    assert with_plain_fences(text).count("a 7") == text.count("a 7")
