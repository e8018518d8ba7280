"""What the rules' inline examples cannot say: silence on a sound inventory, and the content of a finding."""

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.report.reader import read_report
from bot.resources import library

PACK = library().pack("openshift-ansible")
GROUPED = "m1 openshift_node_group_name=node-config-master-infra\nn1 openshift_node_group_name=node-config-compute"
LABELLED = "m1 openshift_node_labels=\"{'region': 'infra'}\"\nn1"
LDAP = (
    "openshift_master_identity_providers="
    "[{'name': 'l', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://l', 'attributes': {'id': ['dn']}}]"
)


def findings(installer, variables="", deployment="origin", tail="", retracted=()):
    nodes = GROUPED if (installer or "3.11").startswith(("3.10", "3.11")) else LABELLED
    groups = {"masters": "m1", "etcd": "m1", "nodes": nodes}
    lines = [
        f"openshift-ansible-{installer}-1" if installer else "",
        "```\n[OSEv3:children]",
        *groups,
        "\n[OSEv3:vars]\nansible_user=root",
        f"openshift_deployment_type={deployment}" if deployment else "",
        variables,
        *(f"\n[{name}]\n{hosts}" for name, hosts in groups.items()),
        "```",
        tail,
    ]
    report = read_report("The install fails", "\n".join(lines), PACK.vocabulary)
    return diagnose(report, PACK, retracted=retracted).findings


@pytest.mark.parametrize("installer", ["3.6.173", "3.7.23", "3.9.45", "3.10.47", "3.11.43", "3.11.400", None])
def test_a_sound_inventory_yields_no_finding(installer):
    assert not findings(installer)


@pytest.mark.parametrize(
    "variables", ["openshift_logging_install_logging=true", "openshift_cloudprovider_kind=aws", LDAP]
)
def test_a_partial_paste_yields_no_claim_that_something_is_absent(variables):
    assert findings("3.11.43", variables)
    assert not findings("3.11.43", variables + "\n...", deployment=None)


@pytest.mark.parametrize(
    ("variables", "near_miss"),
    [
        ("openshift_disable_check=memory_availabilty", "memory_availability"),
        ("openshift_router_selector=node-role.kubernetes.io/infar=true", "node-role.kubernetes.io/infra=true"),
    ],
)
def test_a_slip_gets_its_near_miss(variables, near_miss):
    [finding] = findings("3.11.43", variables)
    assert finding.message.endswith(f"You may mean `{near_miss}`.")


@pytest.mark.parametrize(
    ("error", "explains"), [("Found removed variables: oreg_url_node is replaced", True), ("No space left", False)]
)
def test_a_finding_says_whether_it_explains_the_failure(error, explains):
    log = f'```\nTASK [Run variable sanity checks] ***\nfatal: [m1]: FAILED! => {{"msg": "{error}"}}\n```'
    [finding] = findings("3.11.100", "oreg_url_node=registry.example.test", tail=log)
    assert finding.explains_failure is explains


def test_a_retracted_fix_does_not_come_back_as_a_finding():
    log = "It hangs at Wait for control plane pods to appear"
    assert findings("3.11.43", LDAP, tail=log)
    assert not findings("3.11.43", LDAP, tail=log, retracted=["control-plane-ldap-ca-missing"])
