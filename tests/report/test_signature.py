from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.reader import read_report
from bot.report.signature import Signature, signature, signature_of
from bot.resources import library


def signed(body, title="Install fails"):
    return signature(read_report(title, body, library().pack("ansible").vocabulary))


def log(message, host="node1", task="parts : Start the parts"):
    return f'```\nTASK [{task}] ****\nfatal: [{host}]: FAILED! => {{"changed": false, "msg": "{message}"}}\n```\n'


def digest(message, hosts=()):
    return signature_of("Start the parts", message, hosts).digest


SAME = {
    "host names": ("no route to master1.example.com.", "no route to ip-10-0-0-7.eu-west-1.compute.internal."),
    "a name or an address": ("cannot reach api.corp.de:8443", "cannot reach 192.0.2.7:443"),
    "IPv6": ("cannot reach [2001:db8::7]:8443 yet", "cannot reach kube:6443 yet"),
    "an address before a colon": ("dial tcp 172.30.0.1:443: i/o timeout", "dial tcp api.test:8443: i/o timeout"),
    "search paths": ("no role in /etc/ansible/roles:/srv/roles", "no role in /home/ops/roles"),
    "short names": ("no csr for nodes: node-01, infra2", "no csr for nodes: ocpw3"),
    "logins": ("alice@bastion: Permission denied", "cloud-user@192.0.2.7: Permission denied"),
    "URLs": ("cannot get https://a.test/x?y=z: refused", "cannot get http://mirror/other: refused"),
    "paths": ("cannot read /home/ops/inventory/hosts.ini", "cannot read ../clusters/prod/all.yml"),
    "relative paths": ("cannot read inventory/prod/hosts.yaml", "cannot read ~/hosts"),
    "one program in two places": ("/usr/bin/crictl is missing", "/usr/local/bin/crictl is missing"),
    "sizes": ("memory (3.7 GiB) is below 16GB", "memory (11 GiB) is below 8GB"),
    "versions": ("no package origin-node-3.11.0-1.el7.x86_64", "no package origin-node-3.9"),
    "hashes": ("digest 5d0b7e91c3a8 is wrong", "digest a94c2f6e-08d1-4735-9c9e-0f4a6d2b81c7 is wrong"),
    "pods": ("pod webconsole-7df4f9f689-bxqzt is pending", "pod webconsole-1-x7k2p is pending"),
    "times": ("dead since Tue 2019-01-08 10:11:12 CET", "dead since Mar  3 09:00:01"),
    "ISO times": ("expired at 2019-01-08T10:11:12.5Z", "expired at 2024-11-30 01:02:03 +0100 UTC"),
    "one host or many": ("no disk on n1\nno disk on n2\nno disk on n3", "no disk on n1"),
    "wrapped lines": ("the sprocket\n   is bent", "The sprocket is bent."),
    "Python 2": ("no key u'ip' in facts", "no key 'ip' in facts"),
    "warnings": ("W0520 11:20:04.118302 12950 dns.go:69] odd DNS\n[WARNING Swap]: on\nport is taken", "port is taken"),
    "tracebacks": (
        'Traceback (most recent call last):\n  File "/tmp/a.py", line 7, in main\n    run()\nKeyError: address',
        "MODULE FAILURE\nKeyError: address",
    ),
    "a list of plain names": ("no csr for nodes: red, green", "no csr for nodes: blue"),
    "a pool": ("Error ENOENT: unrecognized pool 'photos'", "Error ENOENT: unrecognized pool 'cinder-volumes'"),
    "a volume group": ('Volume group "fast" not found', "Volume group vg_data not found"),
    "a user": ("chown failed: failed to look up user alice", "chown failed: failed to look up user deploy"),
    "a nested err": (
        "error running kubectl (kubectl apply --force) command (rc=1), out='a created', err='the sprocket is bent\n'",
        "error running kubectl (kubectl replace) command (rc=1), out='', err='the sprocket is bent'",
    ),
    "a nested stderr": (
        "{u'cmd': u'oc get dc', u'stderr': u'Error: it isn\\'t there\\n', u'stdout': u'', u'returncode': 1}",
        "Error: it isn't there",
    ),
    "progress": ("Loaded plugins: a\nResolving\nChecking\nRunning\nError: the disk is full", "Error: the disk is full"),
    "an undefined name": (
        "The conditional check 'a and gauge' failed. The error was: error while evaluating: 'gauge' is undefined",
        "AnsibleUndefinedVariable: 'gauge' is undefined",
    ),
    "the type of a variable": (
        "One or more undefined variables: 'dict object' has no attribute u'gauge'",
        "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'gauge'",
    ),
    "the template that failed": (
        "The conditional check 'a | ipaddr' failed. The error was: The ipaddr filter requires netaddr",
        "Failed to template {{ b | ipaddr(3) }}: The ipaddr filter requires netaddr",
    ),
    "SSH's debugging": ("KeyError: ip\nOpenSSH_7.4p1, OpenSSL 1.0.2k\ndebug1: Reading configuration", "KeyError: ip"),
    "yum and dnf": ("No package matching 'git' found available, installed or updated", "No package git available."),
    "two shells": ("/bin/sh: 1: /usr/bin/jq: not found", "/bin/sh: /usr/bin/jq: No such file or directory"),
    "kubectl's releases": ('Error from server (NotFound): pods "a" not found', 'Error from server: pod "a" not found'),
    "systemd's advice": (
        "Job for etcd.service failed. See 'systemctl status etcd.service' and 'journalctl -xn' for details.",
        "Unable to restart service etcd: Job for etcd.service failed because the control process exited with error "
        'code.\nSee "systemctl status etcd.service" and "journalctl -xe" for details.',
    ),
}


@pytest.mark.parametrize(("one", "other"), SAME.values(), ids=SAME)
def test_what_is_the_reporters_own_makes_no_difference(one, other):
    assert digest(one) == digest(other)


DIFFERENT = {
    "causes": ("connect to n1: Connection refused", "connect to n1: Connection timed out"),
    "variables": ("'openshift.common.hostname' is undefined", "'openshift.node.nodename' is undefined"),
    "variables that end like a domain": ("no attribute etcd.ip", "no attribute node.id"),
    "units": ("Job for docker.service failed", "Job for etcd.service failed"),
    "packages": ("No package docker-1.13.1 found", "No package origin-3.11.0 found"),
    "images": ("openshift/origin-node:v3.9 not found", "openshift/origin-pod:v3.9 not found"),
    "programs": ("No such file: /usr/local/bin/nerdctl", "No such file: /usr/local/bin/crictl"),
    "configuration files": ("/etc/origin/ca.crt is missing", "/etc/resolv.conf is missing"),
    "terms with digits": ("module nf_conntrack_ipv4 not found", "module nf_conntrack_ipv6 not found"),
    "libraries": ("Requires: libleveldb.so.1", "Requires: liboath.so.0"),
    "variables with digits": ("logging_es5_image is undefined", "storage_v2_bucket is undefined"),
    "negation": ("the disk is mounted", "the disk is not mounted"),
    "a package or one version of it": ("No package origin available.", "No package origin-3.9 available."),
    "nested errors": ("kubectl (rc=1), out='', err='it is bent'", "kubectl (rc=1), out='', err='it is hot'"),
    "what a complaint introduces": tuple(f"a\nb\nc\nThese are missing:\n{name}" for name in ("bolts", "nuts")),
    "the output beside a nested warning": tuple(f"out='{name} broke', err='Warning: old'" for name in ("bolt", "nut")),
    "another script": ("磁盘 已满", "权限 不够"),
}


@pytest.mark.parametrize(("one", "other"), DIFFERENT.values(), ids=DIFFERENT)
def test_different_errors_differ(one, other):
    assert digest(one) != digest(other)


def test_the_task_counts_but_not_its_role_or_case():
    digests = [signed(log("it is bent", task=task)).digest for task in ("a : Fit it", "fit it", "a : Test it")]
    assert digests[0] == digests[1] != digests[2]


DISTINCTIVE = {
    "Control plane pods didn't come up": True,
    "'dict object' has no attribute 'mons'": True,
    "Job for etcd.service failed.": True,
    "No package matching 'docker' found available, installed or updated": True,
    "'dict object' has no attribute 'stdout_lines'": False,
    "[Errno 2] No such file or directory": False,
    "Destination directory /srv/data does not exist": False,
    "Status code was -1 and not [200]: Request failed: <urlopen error [Errno 111] Connection refused>": False,
    "The connection to the server n1:6443 was refused - did you specify the right host or port?": False,
    "IndexError: list index out of range": False,
}


@pytest.mark.parametrize(("message", "distinctive"), DISTINCTIVE.items())
def test_the_task_may_be_renamed_or_left_out_only_if_the_message_is_distinctive(message, distinctive):
    digests = {signature_of(task, message).digest for task in ("Fit it", "Parts | Fit the part", "")}
    assert len(digests) == (1 if distinctive else 3)


def test_a_host_named_by_a_common_word_is_taken_out_only_where_it_is_a_host():
    message = "last_checked_host: {}, the master must be schedulable"
    assert digest(message.format("master"), ["master"]) == digest(message.format("zeus"), ["zeus"])
    assert "the master must" in signature_of("Check", message.format("master"), ["master"]).message


def test_hosts_are_known_from_the_log_and_the_inventory():
    body = (
        log("blue-db and red.acme cannot reach green.acme", host="red.acme")
        + "```\n[all:vars]\na=b\n[db]\nblue-db\n```"
    )
    assert signed(body).message == "<host> and <host> cannot reach <host>"


def test_a_stored_digest_keeps_its_meaning():
    """To change this value, raise `SIGNATURE_VERSION`, so that every stored history is signed anew."""
    found = signed(log("cannot copy /etc/app/ca.crt to node1:22 after 3 tries"))
    message = "cannot copy <path>/ca.crt to <host>:<n> after <n> tries"
    assert found == Signature("ff656deb67d58b2e", "Start the parts", message, generic=False)


def test_a_secret_is_not_kept():
    one, other = (signed(log(f"login --password={word} was rejected")) for word in ("CorrectHorse", "BatteryStaple"))
    assert one == other
    assert one.message == "login --password=<secret> was rejected"


GENERIC = {
    "no message": ("Wait for the pods", ""),
    "return code": ("Run it", "non-zero return code"),
    "module failure": ("Run it", "MODULE FAILURE\nSee stdout/stderr for the exact error"),
    "no_log": (
        "Log in",
        "the output has been hidden due to the fact that 'no_log: true' was specified for this result",
    ),
    "a bare timeout": ("Wait for it", "Timeout when waiting for 192.0.2.7:8443"),
    "exit status": ("Run it", "Error: command failed with exit status 1"),
    "a few words outside any task": ("", "Permission denied"),
}


@pytest.mark.parametrize(("task", "message"), GENERIC.values(), ids=GENERIC)
def test_what_says_only_that_something_failed_is_generic(task, message):
    assert signature_of(task, message).generic


def test_a_report_without_a_failure_has_no_signature():
    assert signed("The playbook is slow.") is None
    assert signature_of("", "non-zero return code") is None


def test_real_output_is_grouped_by_its_playbook_whatever_the_release_and_callback():
    playbooks = defaultdict(set)
    for path in (Path(__file__).parent / "logs").glob("*.log"):
        if found := signed(path.read_text()):
            playbooks[found.digest].add(path.name.partition("-")[0])
    names = [name for group in playbooks.values() for name in group]
    assert len(names) > 15
    assert sorted(names) == sorted(set(names))
    assert [group for group in playbooks.values() if len(group) > 1] == []


@settings(derandomize=True, deadline=None)
@given(st.text("aZ19 .:/-_@'<>[]\n", max_size=60), st.ip_addresses(), st.integers(0, 10**9))
def test_no_address_or_number_survives_in_any_message(noise, address, number):
    found = signature_of("Reach it", f"peer {address} dropped {number} packets\n{noise}")
    assert found.message.splitlines()[0] == "peer <host> dropped <n> packets"
