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


@pytest.mark.parametrize(("value", "known"), [("v3.11.0", True), ("<tag>", None), ("xxxx", None), ("...", None)])
def test_a_placeholder_is_defined_but_its_value_is_unknown(value, known):
    conditions = evaluator(f"[OSEv3:vars]\nopenshift_image_tag={value}\n")
    assert conditions.holds(["vars.openshift_image_tag is defined"])
    assert conditions.holds(["vars.openshift_image_tag is search('^v')"]) is known


@pytest.mark.parametrize(("release", "line"), [("1.5", "3.5"), ("1.1", "3.1"), ("3.11", "3.11")])
def test_an_origin_1_release_has_the_installer_of_3(release, line):
    assert evaluator(f"I install OpenShift Origin {release}.").value("line") == line


@pytest.mark.parametrize(
    ("count", "ahead", "known"), [("", 0, True), ("-40-gabcdef1", 40, True), ("-380-gabcdef1", 380, None)]
)
def test_a_tag_far_behind_the_checkout_does_not_give_its_release(count, ahead, known):
    conditions = evaluator(f"openshift-ansible-3.4.17-1{count}")
    assert conditions.value("run.commits_ahead") == ahead
    assert conditions.holds(["installer is before('3.5')"]) is known


@pytest.mark.parametrize(
    ("version", "holds"),
    [
        ("3.10.0-0.29.0", True),
        ("3.10.0-0.28.0-7-gabcdef1", False),
        ("3.10.0-0.1.0-360-gabcdef1", None),
        ("3.10.29-1", None),
    ],
)
def test_a_pre_release_has_a_build_number(version, holds):
    assert evaluator(f"openshift-ansible-{version}").holds(["run.build >= 29"]) is holds
