import pytest

from bot.diagnosis.diagnose import diagnose
from bot.policy.source import UNREAD, SourceReader
from bot.report.reader import read_report
from bot.resources import library, wording
from bot.source.index import Checkout, Index
from tests.source.installer import FILES, report

INDEX = Index.of((path, text) for path, text in FILES.items() if isinstance(text, str))


def annotated(text):
    pack = library().pack("openshift-ansible")
    reader = SourceReader(lambda revision: Checkout(revision.refs[0], INDEX), wording())
    return reader.annotate(diagnose(read_report("", text, pack.vocabulary), pack))


# What is set, and the near miss that is offered for it.
FLAGGED = {
    "a typing error": ("widget_alignmnet_angle", "widget_alignment_angle"),
    "a word too many": ("openshift_widget_web_console_port", "openshift_widget_console_port"),
    "another word is another setting": ("openshift_widget_console_host", None),
    "another number is another setting": ("widget_tls_v13_enabled", None),
    "only in a comment": ("widget_old_colour", None),
    "only in the manual": ("widget_documented_only", None),
    "not Ansible's, despite its prefix": ("ansible_service_broker_imag", "ansible_service_broker_image"),
    "a misspelt storage name": ("openshift_widget_storage_knid", "openshift_widget_storage_kind"),
    "the near miss is one that a rule refuses": ("openshift_node_kubelet_arg", None),
    "folded into facts only before 3.9": ("openshift_hosted_widget", None),
}
NOT_FLAGGED = {
    "read": "widget_alignment_angle=3",
    "Ansible's own": "ansible_ssh_user=root",
    "assembled at run time": "openshift_widget_storage_host=nfs1",
    "used by the inventory itself": "my_angle=3\nwidget_alignment_angle={{ my_angle }}",
    "a single word": "region=east",
    "a rule has flagged it": "openshift_master_cluster_method=native",
}


@pytest.mark.parametrize(("name", "meant"), FLAGGED.values(), ids=FLAGGED)
def test_an_unread_variable_is_flagged(name, meant):
    assert annotated(report(variables=f"{name}=1")).source.unread == {name: meant}


@pytest.mark.parametrize("variables", NOT_FLAGGED.values(), ids=NOT_FLAGGED)
def test_a_variable_that_may_be_read_is_not_flagged(variables):
    assert annotated(report(variables=f"{variables}\nnever_read=1")).source.unread == {"never_read": None}


def test_a_near_miss_that_is_set_too_is_not_offered():
    diagnosis = annotated(report(variables="widget_alignment_angle=1\nwidget_alignment_angles=2"))
    assert diagnosis.source.unread == {"widget_alignment_angles": None}


def test_old_installers_read_some_names_through_their_facts():
    text = report("$ git describe\nopenshift-ansible-3.7.61-1", variables="openshift_hosted_widget=1\nnever_read=1")
    assert annotated(text).source.unread == {"never_read": None}


def test_in_a_partial_inventory_only_names_like_the_installers_are_flagged():
    text = report() + "\n```\n[OSEv3:vars]\nmy_domain=example.test\nwidget_alignment_speed=2\n```"
    assert annotated(text).source.unread == {"widget_alignment_speed": None}


def test_near_misses_come_first_and_the_list_is_short():
    variables = "\n".join([*(f"spare_{letter}=1" for letter in "abcdefgh"), "widget_alignmnet_angle=1"])
    unread = annotated(report(variables=variables)).source.unread
    assert list(unread) == ["widget_alignmnet_angle", "spare_a", "spare_b", "spare_c", "spare_d"]


@pytest.mark.parametrize(
    ("message", "severity", "explains"),
    [("out of true", "note", False), ("'widget_alignment_angle' is undefined", "warning", True)],
)
def test_it_explains_a_failure_that_names_the_near_miss(message, severity, explains):
    findings = annotated(report(message=message, variables="widget_alignmnet_angle=1")).findings
    [finding] = (finding for finding in findings if finding.id == UNREAD)
    assert (finding.severity, finding.explains_failure) == (severity, explains)
    assert finding.message.endswith("never reads `widget_alignmnet_angle`. You may mean `widget_alignment_angle`.")
