"""Conditions find the setting that needs an undefined variable, and one that does not hold is explained plainly."""

import pytest

from bot.diagnosis.facts import evaluator_for
from bot.diagnosis.signs import Signs
from bot.diagnosis.unmet import unmet
from bot.report.reader import read_report
from bot.resources import library
from tests.diagnosis.test_weighing import failed


def evaluator(body):
    pack = library().pack("openshift-ansible")
    report = read_report("", body, pack.vocabulary)
    return evaluator_for(report, pack, Signs(report).log)


@pytest.mark.parametrize(
    ("condition", "reason"),
    [
        ("log is search('on fire|flooded')", "The report does not show `on fire` or `flooded`."),
        (r"log is search('(fire|flood)\W+\d')", "The report does not show the words that would point to it."),
        (r"log is not search('disk \w+ full')", "The report shows `disk is full`, which speaks against it."),
        ("failure.task is search('Stop')", "The task's name does not show `Stop`."),
        ("log is search('d.sk') and ansible is since('2.8')", "The condition `ansible is since('2.8')` is false."),
        (
            "(ansible is not series('2.7', '2.6')) | unless_false",
            "The condition `ansible is series('2.7', '2.6')` is true, which speaks against it.",
        ),
        (
            "log is search('fire') or groups.etcd | length > 1",
            "The report does not say whether `groups.etcd | length > 1`.",
        ),
        ("(failure.message is search('fire')) | default(false, unknown=true)", "The error does not show `fire`."),
        ("log is search('disk')", ""),
    ],
)
def test_only_the_part_that_decides_is_named(condition, reason):
    assert unmet([condition], evaluator("ansible 2.7.1\n" + failed(message="The disk is full"))) == reason


@pytest.mark.parametrize(
    ("value", "names"),
    [
        ("{{TOKEN}}", ["oreg_auth_password"]),
        ('"{{ TOKEN | trim }}"', ["oreg_auth_password"]),
        ('"{{ TOKEN | default(1) }}"', []),
        ("{{TOKEN_FILE}}", []),
    ],
)
def test_the_setting_that_needs_the_undefined_variable_is_found(value, names):
    body = f"[OSEv3:vars]\noreg_auth_password={value}\n\n" + failed(message="'TOKEN' is undefined")
    assert evaluator(body).value("[failure.undefined, failure.undefined_in]") == ["TOKEN", names]
