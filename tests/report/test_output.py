import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.output import read_failures
from bot.report.output.markers import MAX_MARKERS
from bot.report.output.results import MAX_MESSAGE
from bot.report.output.verdict import MAX_FAILURES

LOGS = Path(__file__).parent / "logs"


def task(name):
    return f"TASK [{name}] ****\n"


def fatal(host="m1", **result):
    return f"fatal: [{host}]: FAILED! => {json.dumps({'changed': False, **result})}\n"


def recap(**failed):
    rows = "".join(f"{host} : ok=3 changed=0 unreachable=0 failed={count}\n" for host, count in failed.items())
    return f"\nPLAY RECAP ****\n{rows}"


SUMMARY = """Failure summary:

  1. Hosts:    m1, m2
     Play:     Health Checks
     Task:     Run health checks
     Message:  One or more checks failed
     Details:  check "disk":
               Too little space
"""
CHECKS = 'One or more checks failed\ncheck "disk":\nToo little space'
RUN = task("etcd : Start") + fatal(msg="It broke")


@pytest.mark.parametrize("log", sorted(LOGS.glob("*.log")), ids=lambda path: path.stem)
def test_real_output(log):
    want = json.loads(log.with_suffix(".json").read_text())["failure"]
    failure, _ = read_failures(log.read_text())
    if want is None:
        assert failure is None
    else:
        assert (failure.task, sorted(failure.hosts)) == (want["task"], want["hosts"])
        assert want["message"] in failure.message


PASTES = {
    "clean": RUN,
    "lines joined": "I ran it and got: " + RUN.replace("\n", " ") + "Any idea?",
    "in backticks": f"`{RUN.strip()}` is what I get",
    "stars lost": RUN.replace(" ****", ""),
    "log file": "".join(f"2019-01-01 10:00:00,001 p=1 u=root |  {line}\n" for line in RUN.splitlines()),
    "cut off in the message": task("etcd : Start") + 'fatal: [m1]: FAILED! => {"msg": "It broke\n\nThanks',
    "cut off after it": task("etcd : Start") + 'fatal: [m1]: FAILED! => {"msg": "It broke", "resu',
    "wrapped by a terminal": task("etcd : Start") + fatal(cmd="x" * 60, msg="It broke").replace("bro", "br\no"),
    "wrapped by a mail client": RUN.replace("It broke", "It\nbroke"),
    "task named afterwards": fatal(msg="It broke") + "\nThis happens in TASK [etcd : Start].",
    "Ansible 1": 'TASK: [etcd | Start] ***\nfailed: [m1] => {"rc": 1}\nstderr: It broke\n\nFATAL: all hosts failed',
    "host wrapped": RUN.replace("[m1]", "[\nm1]"),
    "header wrapped": RUN.replace(": Start", ":\nStart"),
    "task named in a sentence": "It stops at `etcd : Start`:\n" + fatal(msg="It broke"),
    "delegated": RUN.replace("[m1]", "[m1 -> localhost]"),
    "handler": RUN.replace("TASK", "RUNNING HANDLER"),
    "arguments shown": RUN.replace("Start", "Start name=etcd, state=started"),
    "loop item of Ansible 2.2": task("etcd : Start") + 'failed: [m1] => (item=a) => {"msg": "It broke"}',
    "Python's notation": task("etcd : Start") + "fatal: [m1]: FAILED! => {'changed': False, 'msg': u'It broke'}",
    "YAML callback": task("etcd : Start") + "fatal: [m1]: FAILED! => changed=false \n  msg: 'It\n    broke'\nHelp!",
    "debug callback": f"```\n{task('etcd : Start')}{fatal()}\nMSG:\n\nIt broke\n```\nHelp!",
    "quoted first without its task": fatal(msg="It broke") + "\nThe whole log:\n" + RUN,
    "pasted twice": RUN + recap(m1=1) + RUN + recap(m1=1),
    "after a run that succeeded": task("Prepare") + "ok: [m1]\n" + recap(m1=0) + RUN,
    "before another run": RUN + recap(m1=1) + task("Other") + fatal(msg="Later") + recap(m1=1),
    "always section follows": RUN + task("Tidy") + "ok: [m1]\n" + recap(m1=1),
    "other hosts go on": RUN + task("Next") + "ok: [m2]\n",
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_every_paste_gives_the_same_failure(text):
    failure, failures = read_failures(text)
    assert (failure.role, failure.task, failure.hosts, failure.message) == ("etcd", "Start", ("m1",), "It broke")
    assert failure.outcome == "fatal"
    assert failure in failures


RETRY = "FAILED - RETRYING: Wait (3 retries left).\n"
OUTCOMES = {
    "ignored, then fatal": (task("A") + fatal() + "...ignoring\n" + task("B") + fatal(), "B", ["ignored", "fatal"]),
    "rescued, then fatal": (task("A") + fatal() + task("B") + fatal(), "B", ["rescued", "fatal"]),
    "rescued, and a clean recap": (task("A") + fatal() + task("B") + "ok: [m1]\n" + recap(m1=0), None, ["rescued"]),
    "cut off after ignoring": (task("A") + fatal() + "...ignoring\n", "A", ["ignored"]),
    "cut off while retrying": (task("A") + fatal() + "...ignoring\n" + RETRY, "Wait", ["ignored", "retrying"]),
    "interrupted while retrying": (RETRY + "^C [ERROR]: User interrupted execution", "Wait", ["retrying"]),
    "a retry that succeeded": (task("Wait") + RETRY + "ok: [m1]\n" + recap(m1=0), None, []),
    "one host still retrying": ("FAILED - RETRYING: [m2]: Wait (3 retries left).\nok: [m1]\n", "Wait", ["retrying"]),
}


@pytest.mark.parametrize(("text", "stopping", "outcomes"), OUTCOMES.values(), ids=OUTCOMES)
def test_outcomes(text, stopping, outcomes):
    failure, failures = read_failures(text)
    assert (failure and failure.task, [each.outcome for each in failures]) == (stopping, outcomes)


MESSAGES = {
    "stderr follows msg": (fatal(msg="non-zero return code", stderr="No disk"), None, "non-zero return code\nNo disk"),
    "stdout if nothing else": (fatal(stdout="No disk"), None, "No disk"),
    "nested result": (fatal(msg={"cmd": "oc get", "stderr": "Refused"}), None, "Refused"),
    "failed check": (
        fatal(msg="One or more checks failed", checks={"ram": {}, "disk": {"failed": True, "msg": "Too little space"}}),
        None,
        CHECKS,
    ),
    "inner quotes unescaped": ('fatal: [m1]: FAILED! => {"msg": "pod "a" is gone", "rc": 1}', None, 'pod "a" is gone'),
    "exception above": (
        "To see the full traceback, use -vvv. The error was: KeyError: 'ip'\n" + fatal(msg="Unexpected failure"),
        None,
        "Unexpected failure\nKeyError: 'ip'",
    ),
    "only a command": (fatal(results={"cmd": "oc get pod", "results": [{}]}), None, "oc get pod"),
    "indented as code": (
        "See\n\n    kubelet: failed to run\n    failed to start",
        None,
        "kubelet: failed to run\nfailed to start",
    ),
    "bare templating error": ("templating string: expected ','", None, "templating string: expected ','"),
    "ad hoc": ('m1 | UNREACHABLE! => {"msg": "No route"}', None, "No route"),
    "ad hoc command": ("m1 | FAILED | rc=1 >>\nNo disk\n\nWhy?", None, "No disk"),
    "error outside a task": ("ERROR! the playbook could not be found\n\nWhy?", None, "the playbook could not be found"),
    "error after a task": (task("A") + "ok: [m1]\nERROR! no filter named x", None, "no filter named x"),
    "summary": (SUMMARY + "Please help", "Run health checks", CHECKS),
    "summary names the task": (fatal(msg="One or more checks failed") + SUMMARY, "Run health checks", CHECKS),
    "summary without indents": ("\n".join(map(str.strip, SUMMARY.splitlines())), "Run health checks", CHECKS),
    "summary joined": ("1. Hosts: m1 Play: P Task: Join Message: No csr [root@m1 ~]# ls\nThanks", "Join", "No csr"),
    "only the details": ('check "disk":\nIt is not enough\n\nWhy?', None, 'check "disk":\nIt is not enough'),
    "only the msg": ('I get\n"msg": "Could not find the service"}', None, "Could not find the service"),
    "retold": ("The step `node : Pull` fails with `image v3 not found`.", "Pull", "image v3 not found"),
    "task retold": ('It hangs at "Wait for the pods" for hours', "Wait for the pods", None),
    "only the header": ("It hangs at TASK [node : Pull] for hours", "Pull", None),
    "another tool's error": ("```\nkubelet: failed to run: no cgroup\n```", None, "kubelet: failed to run: no cgroup"),
}


@pytest.mark.parametrize(("text", "name", "message"), MESSAGES.values(), ids=MESSAGES)
def test_messages(text, name, message):
    failure, _ = read_failures(text)
    assert (failure.task, failure.message) == (name, message)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "The installation fails and I do not know why.",
        "Task: add a flag\nHosts: three of them",
        "It would be good if `deploy_cluster.yml` did not stop on warnings.",
        task("Report") + 'ok: [m1] => {"msg": "ERROR! is only a word here"}\n' + recap(m1=0),
    ],
)
def test_no_failure(text):
    assert read_failures(text) == (None, ())


def test_where_it_happened_and_how_to_go_on():
    failure, _ = read_failures(
        "PLAY [Configure etcd] ***\n"
        + RUN.replace("****\n", "****\ntask path: /src/roles/etcd/tasks/main.yml:12\n")
        + recap(m1=1)
        + "INSTALLER STATUS ***\nInitialization : Complete (0:00:25)\netcd Install   : In Progress (0:03:06)\n"
        "\tThis phase can be restarted by running: playbooks/etcd/config.yml\n"
    )
    assert (failure.play, failure.path, failure.line) == ("Configure etcd", "/src/roles/etcd/tasks/main.yml", 12)
    assert (failure.phase, failure.restart) == ("etcd Install", "playbooks/etcd/config.yml")


@pytest.mark.parametrize(
    "text",
    [
        "[ERROR]: Bad\nOrigin: /src/a.yml:7:5\n",
        "ERROR! Bad\n\nThe error appears to be in '/src/a.yml': line 7, column 5",
    ],
)
def test_an_error_names_its_place(text):
    failure, _ = read_failures(text)
    assert (failure.path, failure.line) == ("/src/a.yml", 7)


def test_a_long_message_keeps_its_start_and_end():
    failure, _ = read_failures(fatal(msg="It broke", stderr="First\n" + "noise\n" * 5_000 + "Last"))
    assert len(failure.message) <= MAX_MESSAGE
    assert failure.message.startswith("It broke\nFirst")
    assert failure.message.endswith("Last")


HOSTILE = {
    "too many markers": "ok: [m2]\n" * (MAX_MARKERS + 1),
    "too many failures": (task("A") + fatal() + "...ignoring\n") * (MAX_FAILURES * 2),
    "too many runs": (task("A") + fatal() + "...ignoring\n" + recap(m1=0)) * (MAX_FAILURES * 2),
    "deep JSON": 'fatal: [m2]: FAILED! => {"msg": ' + "[" * 100_000 + "\n...ignoring\n",
    "a huge number": 'fatal: [m2]: FAILED! => {"rc": ' + "9" * 10_000 + "}\n",
}


@pytest.mark.parametrize("text", HOSTILE.values(), ids=HOSTILE)
def test_what_follows_hostile_text_is_read(text):
    failure, failures = read_failures(text + RUN)
    assert (failure.task, failure.message) == ("Start", "It broke")
    assert len(failures) <= MAX_FAILURES


WORDS = st.text("abc XYZ019'\"\\{}:,=>é", min_size=1, max_size=40).map(str.strip).filter(bool)


@settings(derandomize=True, deadline=None)
@given(message=WORDS, indent=st.sampled_from([None, 4]))
def test_any_message_is_read_back(message, indent):
    failure, _ = read_failures(f"fatal: [m1]: FAILED! => {json.dumps({'msg': message}, indent=indent)}")
    assert failure.message == message


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([*PASTES.values(), SUMMARY]), st.integers(0, 99), st.integers(0, 299))))
def test_any_fragments_give_a_consistent_answer(fragments):
    failure, failures = read_failures("".join(text[start:end] for text, start, end in fragments))
    assert failure is None or failure in failures
    assert all(len(each.message or "") <= MAX_MESSAGE for each in failures)
