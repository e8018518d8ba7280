"""Facts that reporters give in passing, or that a paste has mangled."""

import pytest

from bot.report.reader import read_report
from bot.resources import library


def read(body, title="It fails", pack="kubespray"):
    return read_report(title, body, library().pack(pack).vocabulary)


@pytest.mark.parametrize(
    ("title", "body", "task", "message"),
    [
        ("network/web : Web | wait for the port fails", "See the title.", "Web | wait for the port", None),
        ("It fails", "'Web-ui | Set the label' sometimes fails", "Web-ui | Set the label", None),
        ("It fails", 'failed: [n1] => {"failed": true}\n## msg: No such zone', None, "No such zone"),
        ("It fails", 'task path: /srv/a.yml:8\nfatal: [n1]: FAILED! => {"msg": "No zone"}', None, "No zone"),
        (
            "It fails",
            "Error: the zone is unknown\n\ncat: /etc/os-release: No such file or directory",
            None,
            "Error: the zone is unknown",
        ),
    ],
)
def test_the_failure_is_read(title, body, task, message):
    failure = read(body, title).failure
    assert (failure.task, failure.message) == (task, message)


@pytest.mark.parametrize(
    ("pack", "body", "release"),
    [
        ("kubespray", "Mine really is 1.13 though\n\nDocker version 1.13.1", None),
        ("openshift-ansible", 'Set it (suggestion: add openshift_release="1.2")\n\nopenshift_release=1.4', "1.4"),
        ("openshift-ansible", "Start from Origin 3.6\n\nRun the upgrade playbook for 3.7", "3.7"),
    ],
)
def test_the_release_is_not_taken_from_another_number(pack, body, release):
    assert read(body, pack=pack).versions.release == release


def test_a_host_may_be_named_like_a_version():
    assert read("[all]\nv1 ansible_host=192.0.2.1\n", pack="ansible").inventory.groups == {"all": ["v1"]}
