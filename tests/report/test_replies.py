"""A reply that pastes a new failure makes it the current one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from bot.report.pastes import find_pastes
from bot.resources import library
from tests.report.reading import FATAL, read

OLD_ERROR = "Unable to start service etcd"
NEW = 'TASK [node : Pull the image] ****\nfatal: [n1]: FAILED! => {"msg": "manifest unknown for pause"}\n'
RECAP = "\nPLAY RECAP ****\nm1 : ok=3 changed=0 unreachable=0 failed=1\n\n"
INVENTORY = """\
[OSEv3:children]
masters
nodes

[OSEv3:vars]
openshift_release=3.10
openshift_use_crio=true

[masters]
m1

[nodes]
m1
n1
"""
SETUP = "We are behind a proxy, with ansible 2.8.0 and openshift-ansible-3.10.47-1 on CentOS 7.5."
BODY = f"{SETUP}\n```\n{FATAL}```\n```\n{INVENTORY}```"


def fenced(text):
    return f"```\n{text}```\n"


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "replies",
    [
        [NEW],
        [f"That helped. Now:\r\n{fenced(NEW)}".replace("\n", "\r\n")],
        [f"Now I get this:\n{quoted(NEW)}"],
        [f"{quoted(FATAL)}\nThat is gone, but\n{fenced(NEW)}"],
        [f"Before:\n{fenced(FATAL)}After:\n{fenced(NEW)}"],
        [fenced(FATAL + RECAP + NEW)],
        ["Trying it.", NEW, "Any idea?"],
        [NEW, f"{quoted(FATAL)}\nThis one is solved."],
        [NEW, f"For the record, the first error was\n{fenced(FATAL)}"],
        [NEW.replace("Pull the image", "Copy the file").replace("manifest", "file"), NEW],
    ],
)
def test_a_new_failure_replaces_the_old(replies):
    report = read(BODY, replies=replies)
    assert [failure.task for failure in report.failures] == [report.failure.task] == ["Pull the image"]
    assert OLD_ERROR not in report.text
    assert SETUP in report.text
    assert INVENTORY in report.text
    assert (report.versions, report.inventory) == (read(BODY).versions, read(BODY).inventory)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (FATAL.replace(OLD_ERROR, "Could not find the requested service"), "Could not find the requested service"),
        ("ERROR! the role 'etcd' was not found in /roles", "the role 'etcd' was not found"),
        (NEW.partition("\n")[2], "manifest unknown"),
    ],
)
def test_a_new_failure_needs_no_new_task(reply, message):
    report = read(BODY, replies=[reply])
    assert message in report.failure.message
    assert OLD_ERROR not in report.text


@pytest.mark.parametrize(
    "reply",
    [
        FATAL.replace("m1", "m2"),
        FATAL.replace('etcd"}', 'etcd: Job for etcd.service failed"}'),
        f"{quoted(NEW)}\nMine is not like yours.",
        f"@someone wrote:\n{quoted(NEW)}",
        'It might also say "no such file or directory" when it fails.',
        fenced("Mar 04 10:11:12 m1 etcd[812]: error: listen tcp 192.0.2.1:2380: bind: address in use\n"),
        fenced('$ ansible all -m ping\nn1 | UNREACHABLE! => {"msg": "Failed to connect to the host via ssh"}\n'),
        fenced("$ ansible-galaxy collection list\nERROR! - None of the provided paths were usable.\n"),
        fenced("$ oc get nodes\nError from server (Forbidden): nodes is forbidden\n"),
        fenced(NEW + "...ignoring\n"),
    ],
)
def test_what_is_no_new_failure(reply):
    report = read(BODY, replies=[reply])
    assert report.failure.task == "Start etcd"
    assert OLD_ERROR in report.failure.message
    assert OLD_ERROR in report.text


def test_an_old_failure_can_come_back():
    report = read(BODY, replies=[NEW, f"Now I am back at the first error:\n{fenced(FATAL)}"])
    assert [failure.task for failure in report.failures] == ["Start etcd"]


@pytest.mark.parametrize(
    "body",
    [
        f"{FATAL}\n{SETUP}",
        f"{FATAL}{SETUP}",
        f"{SETUP}\n{quoted(FATAL)}",
        f'It fails with "{OLD_ERROR}".\n{SETUP}\n{fenced(FATAL)}',
        f'TASK [Start etcd] ***\nfatal: [m1]: FAILED! => {{\n    "rc": 1\n}}\n\nMSG:\n\n{OLD_ERROR}\n\n{SETUP}',
        f"{FATAL}{RECAP}Failure summary:\n\n  1. Hosts:    m1\n     Task:     Start etcd\n     Message:  {OLD_ERROR}"
        f"\n\n{SETUP}",
        f"  1. Hosts:    m1\n     Task:     Start etcd\n     Message:  {OLD_ERROR}\n\n{SETUP}",
        f"{fenced(FATAL)}{SETUP}\n" + fenced("$ oc get pods\nmaster-etcd-m1  0/1  Pending\n"),
        f"{fenced(FATAL)}{SETUP}\n" + fenced("Mar 04 10:11:12 m1 systemd[1]: etcd.service holdoff time over\n"),
    ],
)
def test_the_old_run_is_left_out_however_it_was_pasted(body):
    report = read(body, replies=[NEW])
    assert "etcd" not in report.text
    assert SETUP in report.text


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        ([f"With ansible 2.7.10 I get\n{NEW}"], ("2.7.10", "3.10.47", "centos 7.5")),
        (["I went down to ansible 2.7.10.", NEW], ("2.7.10", "3.10.47", "centos 7.5")),
        ([NEW, "That is openshift-ansible-3.11.43-1 on RHEL 7.6"], ("2.8.0", "3.11.43", "rhel 7.6")),
        ([f"Still CentOS 7 and Ansible 2.8.\n{NEW}"], ("2.8.0", "3.10.47", "centos 7.5")),
        ([f"I switched to release-3.11.\n{NEW}"], ("2.8.0", None, "centos 7.5")),
    ],
)
def test_the_newest_versions_win(replies, expected):
    versions = read(BODY, replies=replies).versions
    assert (versions.ansible, versions.installer, versions.os) == expected


def test_a_whole_new_inventory_replaces_the_old():
    changed = INVENTORY.replace("n1", "n2").replace("openshift_use_crio=true\n", "")
    inventory = read(BODY, replies=[fenced(NEW) + fenced(changed)]).inventory
    assert (inventory.groups["nodes"], inventory.whole) == (["m1", "n2"], True)
    assert "openshift_use_crio" not in inventory.vars["OSEv3"]


def test_a_restated_variable_replaces_only_itself():
    report = read(BODY, replies=[f"I set\n```\nopenshift_release=3.11\n```\n{fenced(NEW)}"])
    variables = report.inventory.vars["OSEv3"]
    assert (str(variables["openshift_release"]), report.versions.release) == ("3.11", "3.11")
    assert "openshift_use_crio" in variables
    assert report.inventory.groups["nodes"] == ["m1", "n1"]


def test_a_restated_group_replaces_only_itself():
    inventory = read(BODY, replies=[fenced("[nodes]\nm1\nn2\n") + fenced(NEW)]).inventory
    assert (inventory.groups["masters"], inventory.groups["nodes"], inventory.whole) == (["m1"], ["m1", "n2"], False)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([FATAL, RECAP, SETUP, INVENTORY, "```", "\n", "> ", "MSG:"]), max_size=12).map("".join))
def test_pastes_are_in_order_and_hold_every_failure(post):
    pastes = list(find_pastes(post))
    offsets = [offset for paste in pastes for offset in paste]
    assert offsets == sorted(offsets)
    assert sum(post[start:end].count(OLD_ERROR) for start, end in pastes) == post.count(OLD_ERROR)


def test_the_title_stops_counting_once_its_failure_is_replaced():
    pack = library().pack("kubespray")
    body = FATAL.replace(OLD_ERROR, "Missing sudo password")
    first, later = (read(body, "kubespray", "Missing sudo password", replies=replies) for replies in ([], [NEW]))
    assert [failure.task for failure in later.earlier_failures] == ["Start etcd"]
    assert diagnose(first, pack).offers
    assert not diagnose(later, pack).offers
