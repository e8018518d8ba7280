"""A cause whose fix depends on the release or the error gives each reporter the one that works for them."""

import pytest

from bot.diagnosis.fixes import offer_by_id
from bot.report.reader import read_report
from bot.resources import library
from tests.diagnosis.test_weighing import failed


def kubespray(version):
    return f"Kubespray version: v{version}\n"


def openshift(version):
    return f"openshift-ansible-{version}-1\n"


KUBESPRAY = [
    ("ansible-version-out-of-range", kubespray("2.9.0"), "sets no upper limit"),
    ("ansible-differs-from-pinned", "ERROR! 'tags' is not a valid attribute for a TaskInclude", "v2.11.0 or later"),
    ("ansible-differs-from-pinned", kubespray("2.10.0") + "ansible 2.9.6", "'ansible<2.8'"),
    ("api-address-not-in-certificate", kubespray("2.11.0"), "only for a new cluster"),
    ("checksums-lack-architecture", "'dict object' has no attribute 'ppc64le'", "Use Kubespray 2.27"),
    ("checksums-lack-architecture", "'dict object' has no attribute 's390x'", "no checksums at all"),
    ("cluster-certificates-expired", kubespray("2.15.1"), "kubeadm alpha certs"),
    ("cluster-dns-loop", kubespray("2.17.1"), "host_resolvconf"),
    ("confirmation-not-given", kubespray("2.16.0") + "Delete nodes confirmation failed", "delete_nodes_confirmation"),
    ("legacy-group-names", failed("Stop if either kube-master or kube-node group is empty"), "`k8s-cluster`"),
    ("libseccomp-too-old", "The nodes run CentOS 7.9", "updating it does not help"),
    ("limit-without-fact-cache", kubespray("2.29.0") + "has no attribute 'main_ips'", "v2.30.0"),
    ("limit-without-fact-cache", kubespray("2.27.0") + "has no attribute 'fallback_ip'", "v2.27.1"),
    ("os-newer-than-kubespray", "Amazon Linux 2023: No package libselinux-python available", "only Amazon Linux 2"),
    ("package-manager-locked", "ansible 2.8.1\nyum lockfile is held by another process", "2.8.3 or later"),
    ("proxy-environment-undefined", "ansible-playbook cluster.yml -t node\n'proxy_env' is undefined", "`--tags`"),
    ("python-package-bindings-missing", "Could not import the dnf python module", "python3-dnf"),
    ("registry-speaks-plain-http", kubespray("2.18.1") + "nerdctl pull fails", "2.19 or later"),
    ("registry-speaks-plain-http", "ansible 2.12.5", "containerd_insecure_registries"),
    ("rhel-not-subscribed", kubespray("2.22.1") + failed("Enable RHEL 8 repos"), "does not skip this task"),
    ("rsync-not-installed", failed("Copy kubeadm binary from download dir"), "on the failing node"),
    ("setting-no-longer-supported", failed("Check external_cloud_provider value"), "`manual`"),
]
OPENSHIFT = [
    (
        "control-host-lacks-passlib",
        openshift("3.6.84") + "python-passlib rpm must be installed on control host",
        "3.6.86",
    ),
    ("ansible-version-rejected", openshift("3.10.10") + "Supported versions: 2.7.8 or newer", "4.x playbooks"),
    ("catalog-svc-name-not-resolved", openshift("3.7.23"), "Before 3.7.31"),
    ("check-docker-version-higher", "higher than requested: openvswitch-2.9", "Open vSwitch"),
    ("control-host-lacks-passlib", "python-passlib rpm must be installed on control host", "plain `python`"),
    ("embedded-etcd-not-supported", "[WARNING]: No inventory was parsed", "has not read your inventory"),
    ("gluster-dev-mount-breaks-on-crio", openshift("3.10.110"), "on Docker"),
    ("logging-handler-es-node-undefined", openshift("3.10.110"), "Ansible 2.7 or older"),
    ("logging-rollout-already-in-progress", openshift("3.9.40"), "let the first rollout end"),
    ("pv-template-key-order", openshift("3.10.110"), "older than 2.8"),
    ("release-disagrees-with-tag-or-pkg-version", "You provided: 3.11 and v3.10", "still has that older release"),
    ("templates-need-python2-control-host", "'dict object' has no attribute 'iteritems'", "under Python 2.7"),
    ("upgrade-label-matches-no-node", openshift("3.11.318") + "no nodes after filtering", "3.11.319"),
    ("upgrade-version-vars-not-target", "3.9 is not a valid release for a 3.8 upgrade", "`release-3.9`"),
]


@pytest.mark.parametrize(
    ("name", "id", "body", "words"),
    [*(("kubespray", *case) for case in KUBESPRAY), *(("openshift-ansible", *case) for case in OPENSHIFT)],
)
def test_the_fix_fits_the_report(name, id, body, words):
    pack = library().pack(name)
    fix = offer_by_id(read_report("It fails", body, pack.vocabulary), pack, id).fix
    assert words in fix
    assert fix != pack.fixes[id].fix
