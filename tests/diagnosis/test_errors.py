import json

import pytest

from bot.diagnosis.errors import OVERRIDING, error_kind
from bot.report.model import Failure
from bot.report.output import read_failures

JOURNAL = "Jul 12 09:14:02 n1 kubelet[12]: open /etc/cni/net.d: no such file or directory"
CRASH = "Traceback (most recent call last):\n  File x\n"


@pytest.mark.parametrize("kind", OVERRIDING)
def test_each_sample_is_of_its_kind(kind):
    assert error_kind(Failure("Task", OVERRIDING[kind])) == kind


@pytest.mark.parametrize(
    ("result", "kind"),
    [
        ({"msg": "The conditional check 'a' failed. The error was: 'a' is undefined"}, "undefined-variable"),
        ({"msg": "Error while resolving value: object of type 'dict' has no attribute 'x'"}, "missing-attribute"),
        ({"msg": "The task includes an option with an\nundefined variable."}, "undefined-variable"),
        ({"cmd": "crictl pull", "msg": "[Errno 2] No such file or directory: b'crictl'"}, "command-not-found"),
        ({"msg": "non-zero return code", "stderr": "/bin/sh: 1: oc: not found"}, "command-not-found"),
        ({"msg": "non-zero return code", "stderr": "cat: /etc/x: No such file or directory"}, "no-such-file"),
        ({"msg": "non-zero return code", "stderr": JOURNAL}, "other"),
        ({"msg": "non-zero return code", "stderr": "a\nb\nc\nd\nopen x: no such file or directory"}, "other"),
        (
            {"msg": "non-zero return code", "stderr": "dial unix /run/c.sock: no such file or directory"},
            "connection-failed",
        ),
        ({"msg": f"Unable to start service node: it failed\n{JOURNAL}"}, "service-failed"),
        ({"msg": "MODULE FAILURE", "module_stdout": f"{CRASH}'dict' object has no attribute 'x'"}, "module-crash"),
        ({"msg": "MODULE FAILURE", "module_stdout": f"{CRASH}ImportError: No module named yaml"}, "missing-library"),
        ({"msg": "MODULE FAILURE", "module_stderr": "sudo: a password is required"}, "sudo"),
        ({"assertion": "a > 1", "msg": "No such file or directory is what you will see"}, "assertion"),
        ({"msg": "Timeout when waiting for file /run/flannel/subnet.env"}, "timeout"),
        ({"censored": "the output has been hidden due to the fact that 'no_log: true' was specified"}, "hidden"),
        (
            {
                "msg": "MODULE FAILURE",
                "module_stdout": f"{CRASH}raise child_exception\nOSError: [Errno 2] No such file",
            },
            "command-not-found",
        ),
        (
            {"msg": "MODULE FAILURE", "module_stdout": f"{CRASH}OSError: [Errno 2] No such file or directory"},
            "module-crash",
        ),
        (
            {"msg": "The task includes an option with an undefined variable. No last item, sequence was empty."},
            "missing-attribute",
        ),
        ({"msg": "hostvars[first] is undefined"}, "undefined-variable"),
        ({"msg": "The behaviour of this option is undefined"}, "other"),
        ({"msg": "|combine expects dictionaries, got AnsibleUndefined"}, "undefined-variable"),
        ({"msg": "No first item, sequence was empty."}, "missing-attribute"),
        ({"msg": "Source '/tmp/broker.tgz' does not exist"}, "no-such-file"),
        ({"msg": "the file_name '/srv/a.yml' does not exist, or is not readable"}, "no-such-file"),
        ({"msg": "included task files must contain a list of tasks"}, "bad-playbook"),
        ({"msg": "The requested action was not found in configured module paths."}, "missing-module"),
        ({"msg": "MODULE FAILURE", "module_stderr": "sudo: effective uid is not 0, is /usr/bin/sudo on"}, "sudo"),
        (
            {"msg": "Failed to install some of the specified packages", "failures": ["No package broker available."]},
            "package-not-found",
        ),
        ({"msg": "Console install failed."}, "other"),
        ({"changed": False}, None),
    ],
)
def test_the_kind_comes_from_the_failures_own_message(result, kind):
    failure, _ = read_failures(f"TASK [Do it] ***\nfatal: [n1]: FAILED! => {json.dumps(result)}\n")
    assert error_kind(failure) == kind


def test_a_refused_login_is_an_unreachable_host_and_no_denied_permission():
    failure, _ = read_failures('fatal: [n1]: UNREACHABLE! => {"msg": "Permission denied (publickey)."}')
    assert error_kind(failure) == "unreachable"
