"""An explanation or a command names what the reporter's error names, and nothing that a shell would act on."""

import json

import pytest

from bot.diagnosis.check_output import without_echo
from bot.diagnosis.diagnose import diagnose
from bot.report.reader import read_report
from bot.resources import library
from tests.diagnosis.test_doubts import diagnosis


def explanation(message):
    (offer,) = diagnosis("ansible", "Configure the broker", message).offers
    return f"{offer.entry.cause} {offer.entry.check}"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("'broker_port' is undefined", "`git grep -nw broker_port`"),
        ("'dict object' has no attribute u'queue_size'", "`git grep -nw queue_size`"),
        ("/bin/sh: brokerctl: command not found", "command -v brokerctl;"),
        ("sh: 1: /opt/bin/brokerctl: not found", "command -v /opt/bin/brokerctl;"),
        ("[Errno 2] No such file or directory: b'brokerctl'", "command -v brokerctl;"),
        ('Failed to find required executable "brokerctl" in paths: /bin', "command -v brokerctl;"),
        ("Unable to start service broker: Job for broker.service failed", "journalctl -u broker -n"),
        ("Could not find the requested service broker: host", "grep -i broker"),
        ("No package matching 'broker-1.2' is available", "apt-cache policy broker-1.2 ||"),
        ("No Package matching 'broker' found available", "apt-cache policy broker ||"),
        ("chown failed: failed to look up user broker", "getent passwd broker;"),
        ("curl: (6) Could not resolve host: mq.example.test", "getent hosts mq.example.test;"),
        ("Source /srv/broker.conf not found", "dirname /srv/broker.conf)"),
        ("[Errno 13] Permission denied: b'/etc/broker'", "namei -l /etc/broker"),
        ("[Errno 13] Permission denied: u'/etc/broker'", "namei -l /etc/broker"),
    ],
)
def test_the_name_from_the_error_is_filled_in(message, expected):
    assert expected in explanation(message)


@pytest.mark.parametrize(
    ("message", "placeholder"),
    [
        ("'one' is undefined. 'other' is undefined", "VARIABLE"),
        ("'dict object' has no attribute '$(reboot)'", "KEY"),
        ("'dict object' has no attribute '--open-files-in-pager'", "KEY"),
        ("No package matching 'a; reboot' is available", "PACKAGE"),
        ("[Errno 13] Permission denied: '/etc/my broker'", "PATH_FROM_THE_ERROR"),
    ],
)
def test_an_ambiguous_or_unsafe_name_leaves_the_placeholder(message, placeholder):
    assert placeholder in explanation(message)


PULL, DOWNLOAD = "Download image if required", "Download_file | Download item"


@pytest.mark.parametrize(
    ("task", "result", "expected"),
    [
        (PULL, {"cmd": ["/usr/bin/docker", "pull", "quay.example.test/a/b:v1.2"]}, "pull quay.example.test/a/b:v1.2"),
        (PULL, {"cmd": "nerdctl pull --quiet r.example.test:5000/b:1"}, "pull r.example.test:5000/b:1"),
        (PULL, {"cmd": "docker pull a/b:1; docker pull a/c:1"}, "pull IMAGE_FROM_THE_ERROR"),
        (PULL, {"cmd": "docker pull a/$(reboot):1"}, "pull IMAGE_FROM_THE_ERROR"),
        (DOWNLOAD, {"url": "https://dl.example.test/v1.2/kubeadm"}, " https://dl.example.test/v1.2/kubeadm |"),
        (DOWNLOAD, {"url": "https://dl.example.test/a;reboot"}, "URL_FROM_THE_ERROR"),
        (DOWNLOAD, {"url": "https://dl.example.test/a?signature=1"}, "URL_FROM_THE_ERROR"),
        (DOWNLOAD, {"url": "https://ada:Zq81xkw@dl.example.test/a"}, "URL_FROM_THE_ERROR"),
    ],
)
def test_a_shared_symptoms_command_names_the_image_or_url_that_failed(task, result, expected):
    pack = library().pack("kubespray")
    log = f"TASK [{task}] ***\nfatal: [n1]: FAILED! => {json.dumps(result | {'msg': 'It gave up'})}"
    assert expected in diagnose(read_report("It fails", log, pack.vocabulary), pack).symptom.ask


@pytest.mark.parametrize(
    ("result", "host"),
    [
        ({"msg": 'failed to resolve reference "quay.example.test/a/b:1": i/o timeout'}, "quay.example.test"),
        (
            {"msg": "Error response from daemon: Get https://r.example.test:5000/v2/: i/o timeout"},
            "r.example.test:5000",
        ),
        (
            {"msg": 'failed to resolve reference "docker.io/a/b:1": Head "https://hub.example.test/v2/a": i/o timeout'},
            "hub.example.test",
        ),
        ({"msg": "pull: i/o timeout", "cmd": ["nerdctl", "pull", "--quiet", "r.example.test/b:1"]}, "r.example.test"),
        ({"msg": "pull: i/o timeout", "cmd": "docker pull calico/node:v3"}, "REGISTRY_FROM_THE_ERROR"),
    ],
)
def test_a_causes_check_names_the_registry_that_failed(result, host):
    pack = library().pack("kubespray")
    log = f"TASK [{PULL}] ***\nfatal: [n1]: FAILED! => {json.dumps(result)}"
    (offer,) = diagnose(read_report("It fails", log, pack.vocabulary), pack).offers
    assert f" https://{host}/v2/ " in offer.entry.check
    assert without_echo(pack.fixes[offer.entry.id], offer.entry.check).strip() == ""


@pytest.mark.parametrize(
    ("login", "expected"),
    [
        ("deploy@192.0.2.7: ", "deploy@192.0.2.7"),
        ("Warning: Permanently added 'mq1'.\r\ncloud-user@mq1.example.test: ", "cloud-user@mq1.example.test"),
        ("", "USER@HOST"),
        ("-oProxyCommand=id@mq1: ", "USER@HOST"),
    ],
)
def test_the_login_that_was_refused_is_the_one_to_try(login, expected):
    message = f"Failed to connect to the host via ssh: {login}Permission denied (publickey)."
    (offer,) = diagnosis("ansible", "Gathering Facts", message).offers
    assert offer.entry.check == f"ssh -o BatchMode=yes {expected} true"
