"""A general explanation names what the reporter's error names, and nothing that a shell would act on."""

import pytest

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
        ("chown failed: failed to look up user broker", "getent passwd broker;"),
        ("curl: (6) Could not resolve host: mq.example.test", "getent hosts mq.example.test;"),
        ("Source /srv/broker.conf not found", "dirname /srv/broker.conf)"),
        ("[Errno 13] Permission denied: b'/etc/broker'", "namei -l /etc/broker"),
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
