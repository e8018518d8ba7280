"""Failures of which only a part was pasted as Ansible printed it."""

import pytest

from tests.report.reading import read

HEADER = "TASK [net/calico : Start the agents] ****\n"
FATAL = 'fatal: [m1]: FAILED! => {"changed": false, "msg": "It did not start"}\n'


@pytest.mark.parametrize(
    ("title", "body", "task"),
    [
        ("", f"[net/calico : Start the agents]\n{FATAL}", "Start the agents"),
        ("", f"```\nnet/calico : Start the agents] *****\n{FATAL}```", "Start the agents"),
        ("", f"TASK  [net/calico : Start the agents] ***\n{FATAL}", "Start the agents"),
        ("", f"HANDLER [net/calico : Start the agents] ***\n{FATAL}", "Start the agents"),
        ("", f"The Start the agents task fails.\n{FATAL}", "Start the agents"),
        ("net/calico : Start the agents", FATAL, "Start the agents"),
        ("Error during task: Calico Node | Start the agents", FATAL, "Calico Node | Start the agents"),
        ("Install fails at calico | Start the agents", FATAL, "calico | Start the agents"),
        ("", f"It fails on dmesg | grep calico\n{FATAL}", None),
        ("", "Message:  The conditional check failed\n\n  - name: Drain\n    ^ here", "Drain"),
        ("Task net/calico : start the agents always fails here", FATAL, "start the agents"),
        ("okd : trouble", FATAL, None),
        ("", f'One host fails: "m1 : ok=3 changed=1 unreachable=0 failed=1"\n{FATAL}', None),
        ("", 'TASK: [net | fail msg="No"] ***\nfailed: [m1] => {"failed": true}\nmsg: No', 'fail msg="No"'),
        (
            "",
            FATAL.replace("It did not start", r"The conditional check failed\n- name: Drain  # noqa 301\n  ^ here"),
            "Drain",
        ),
    ],
)
def test_task(title, body, task):
    assert read(body, title=title).failure.task == task


@pytest.mark.parametrize(
    "result",
    [
        '\n```json\n{\n  "msg": "It did not start"\n}\n```',
        r"{\"changed\": false, \"msg\": \"It did not start\"}",
        '{"changed": false, ... "msg" : "It did not start"}',
    ],
)
def test_an_altered_result(result):
    assert read(f"{HEADER}fatal: [m1]: FAILED! => {result}").failure.message == "It did not start"


@pytest.mark.parametrize(
    "error",
    [
        "KeyError: 'etcd'",
        "Unable to start service etcd: its job failed",
        "Missing sudo password",
        "Could not find or access 'agent.yml.j2'",
        "Timeout (12s) waiting for privilege escalation prompt",
        "[ERROR Port-6443]: Port 6443 is in use",
        "Warning  Evicted  41s (x3 over 9m)  kubelet  The node was low on memory",
        'User "system:anonymous" cannot list pods',
        "2021-04-22 09:12:41.318 [INFO][1] cache.go 24: Watch ended error=connection is unauthorized",
        "Dec  8 16:42:10.208: Timed out after 5m0s waiting for the nodes.",
        "FATA: 2021/09/21 06:48:13.502817 The peer list is empty",
        "The --keystore value is empty. Aborting",
        "2018-03-01 09:12:41.301877 C | etcdmain: cannot listen on the peer address",
        "open /etc/origin/master/ca.crt: no such file or directory",
        "Warning\tFailedMount\tthe volume of the router timed out",
        "Readiness probe failed: HTTP probe failed with statuscode: 500",
        "origin-3.9.0-1.el7.x86_64: [Errno 256] No more mirrors to try.",
    ],
)
def test_an_error_is_known_by_its_wording(error):
    assert read(f"Hello.\n\n{error}").failure.message == error


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("$ make\nThe agent is too old and\nwill not start.", "The agent is too old and\nwill not start."),
        ("NAME   READY\nagent  0/1", None),
    ],
)
def test_a_block_that_is_called_the_error_is_read_whole(block, message):
    failure = read(f"I get this error:\n```\n{block}\n```\nThanks.").failure
    assert (failure and failure.message) == message


@pytest.mark.parametrize(("heading", "failed"), [("Full inventory with variables", False), ("What happened?", True)])
def test_an_error_in_printing_the_inventory_is_not_the_reported_failure(heading, failed):
    report = read(f'### {heading}\n\n```\nm1 | FAILED! => {{"msg": "No filter named ipaddr"}}\n```', "kubespray")
    assert bool(report.failure) is failed
    assert ("ipaddr" in report.text) is failed  # or else it would still be a sign of some cause


def test_bringing_a_cluster_up_tells_what_was_run():
    assert "steps" in read("I brought the cluster up.").given


@pytest.mark.parametrize("title", ["Timeframe for the next release", "When certificates are old how do I renew them"])
def test_a_question_with_no_question_mark(title):
    assert read("I can't find instructions.", title=title).kind == "question"
