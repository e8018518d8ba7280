"""Failures in old, damaged, wrapped, typed and retold forms."""

import json

import pytest

from bot.report.output import read_failures

HEADER = "TASK [etcd : Start the members] ****\n"
FATAL = 'fatal: [m1]: FAILED! => {"changed": false, "msg": "It did not start"}\n'
RUN = HEADER + FATAL
COW = " -----\n        \\   ^__^\n         \\  (oo)\\_______\n\n"
OLD = "TASK: [etcd | Start the members] ****\n"
ABORTING = "\n\nFATAL: all hosts have already failed -- aborting"
EXCERPT = (
    "Origin: /src/roles/etcd/tasks/main.yml:4:3\n\n"
    "2 - name: Other\n3   ping:\n4 - name: Start the members\n    ^ column 3\n\n"
)


def result(**fields):
    return f"fatal: [m1]: FAILED! => {json.dumps(fields)}\n"


def numbered(text):
    return "".join(f"{number}\n{line}\n" for number, line in enumerate(text.splitlines(), 98))


PASTES = {
    "Ansible 1, double-spaced": f'{OLD}\nfailed: [m1] => {{"failed": true}}\n\nmsg: It did not start{ABORTING}',
    "Ansible 1, indented": f'    {OLD}    failed: [m1] => {{"rc": 1}}\n    stderr: It did not start\n\nThanks',
    "Ansible 1, joined": " ".join(f'{OLD}failed: [m1] => {{"failed": true}} msg: It did not start{ABORTING}'.split()),
    "Ansible 1, plain text": f"{OLD}fatal: [m1] => It did not start{ABORTING}",
    "Ansible 1, crashed module": f'{OLD}failed: [m1] => {{"parsed": false}}\nIt did not start{ABORTING}',
    "Ansible 1, handler": "TASK: [a | b] ***\nchanged: [m1]\n" + OLD.replace("TASK", "NOTIFIED") + FATAL,
    "ansible-core 2.19": f"{HEADER}[ERROR]: Task failed: Module failed: It did not start\n{EXCERPT}{FATAL}",
    "ansible-core 2.19, no header": f"[ERROR]: Task failed: Module failed: It did not start\n{EXCERPT}{FATAL}",
    "cowsay": f" _____\n< TASK [etcd : Start the members] >\n{COW}{FATAL}",
    "cowsay, Ansible 1": f" _____\n< TASK: etcd | Start the members >\n{COW}{FATAL}",
    "cowsay, two lines": f" _____\n/ TASK [etcd : Start  \\\n\\ the members]        /\n{COW}{FATAL}",
    "cowsay, three lines": f" _____\n/ TASK         \\\n| [etcd : Start |\n\\ the members] /\n{COW}{FATAL}",
    "AWX's line numbers": numbered(HEADER + 'fatal: [m1]: FAILED! => {\n  "msg": "It did not start"\n}'),
    "Terraform": "".join(f"null_resource.a (local-exec): {line}\n" for line in RUN.splitlines()),
    "a list of strings": json.dumps(RUN.splitlines(), indent=4),
    "a verbose list": json.dumps([HEADER.strip(), "fatal: [m1]: FAILED! => {", '  "msg": "It did not start"', "}"]),
    "header wrapped in a word": "TASK [etcd : Start the mem".rjust(80) + "\nbers] ***\n" + FATAL,
    "YAML, wrapped": HEADER + "fatal: [m1]: FAILED! => changed=false\n  cmd: a\nb\n  msg: It did not start\nHelp!",
    "a list on one line": json.dumps(RUN.splitlines()),
    "one JSON string": json.dumps({"stdout": f"\n{RUN}"}),
    "one Python string": repr(f"\n{RUN}"),
    "printed by another playbook": f"TASK [Show] ***\nok: [localhost] => {json.dumps({'out': RUN.splitlines()})}",
    "a template in the delegate": RUN.replace("m1", "m1 -> {{ groups['etcd'][0] }}"),
    "header left out after another task": f"It fails at {HEADER}\nTASK [Before] ***\nok: [m1]\n...\n{FATAL}",
    "another attempt follows": f"```\n{RUN}```\nThen I tried master:\n```\nTASK [B] ***\n{result(msg='Other')}```",
    "an earlier error follows": f"```\n{RUN}```\nEarlier:\n```\nTASK [B] ***\n{result(msg='Other')}...ignoring\n```",
    "a ping follows": RUN + '\nm2 | UNREACHABLE! => {"msg": "No route"}',
    "Go's JSON": RUN.replace(">", "\\u003e"),
    "escaped for Markdown": RUN.replace("[", "\\[").replace("]", "\\]"),
    "bold name": RUN.replace("[etcd", "[**etcd").replace("members]", "members**]"),
    "first letter missed": RUN[1:],
    "first word missed": RUN[5:],
    "brackets lost": RUN.replace("[", "").replace("]", ""),
    "typed": "task etcd : Start the members\nfatal m1 FAILED msg: It did not start",
    "typed with an arrow": "Task [etcd : Start the members]\nm1 FAILED => It did not start",
    "YAML, joined": HEADER + "fatal: [m1]: FAILED! => changed=false msg: It did not start rc: 1",
    "YAML, padded": HEADER + "fatal: [m1]: FAILED! => changed=false    \n  msg: |-   \n    It did not start    \n",
    "an arrow in the item": HEADER + """failed: [m1] (item={'a': '(b) => c'}) => {"msg": "It did not start"}""",
    "cut off after a list": HEADER + 'fatal: [m1]: FAILED! => {"failures": ["It did not start"], "ms',
    "cut off in a list": HEADER + 'fatal: [m1]: FAILED! => {"rc": 1, ... "stderr_lines": ["It did not start',
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_every_form_gives_the_same_failure(text):
    failure, _ = read_failures(text)
    assert (failure.role, failure.task, failure.hosts) == ("etcd", "Start the members", ("m1",))
    assert failure.message == "It did not start"


MESSAGES = {
    "packages": (result(msg="Failed to install", failures=["No package a"]), "Failed to install\nNo package a"),
    "nested err": (result(msg={"cmd": "oc get", "err": "Refused"}), "Refused"),
    "only the failed item": (result(results=[{"msg": "Fine"}, {"failed": True, "msg": "Refused"}]), "Refused"),
    "HTTP status": (result(msg="Request failed", response="HTTP Error 404"), "Request failed\nHTTP Error 404"),
    "a command before Ansible 2.4": (result(rc=1, stderr="Warning", stdout="No disk"), "Warning\nNo disk"),
    "cut off before any message": ('fatal: [m1]: FAILED! => {"attempts": 3, "delta": "0:0', None),
    "a traceback": ("fatal: [m1] => Traceback:\n  File 'a'\nKeyError: 1", "Traceback:\n  File 'a'\nKeyError: 1"),
    "a result in the summary": ("1. Hosts: m1\nPlay: P\nTask: T\nMessage: {u'rc': 1, u'stderr': u'No\\n'}", "No"),
    "a summary with no message": (result(stderr="No") + "1. Hosts: m1\nPlay: P\nTask: T\nMessage: ???", "No"),
    "a health check": ('It ends so:\n```\ncheck "memory":\nToo little\n```', 'check "memory":\nToo little'),
}


@pytest.mark.parametrize(("text", "message"), MESSAGES.values(), ids=MESSAGES)
def test_messages(text, message):
    assert read_failures(text)[0].message == message


@pytest.mark.parametrize(
    "text",
    [
        "It fails on the task 'Start the members' with 'It did not start'.",
        'The "Start the members" task fails with: It did not start',
        'It gets as far as the step named "Start the members" and gives up, saying "It did not start".',
        "Fails at etcd : Start the members with the error It did not start",
        "The install fails at task **Start the members**.\n\nError message: It did not start",
        "It stops in [etcd : Start the members] with the following error\n```\nIt did not start\n```",
        "Failed task: Start the members\nmsg: It did not start",
        "It gets to the task `Start the members`.\nThere it fails with:\n\nIt did not start",
        "执行到 `etcd : Start the members` 报错 `It did not start`",
        "Падает на «etcd : Start the members» с ошибкой «It did not start»",
    ],
)
def test_a_retold_failure(text):
    failure, _ = read_failures(text)
    assert (failure.task, failure.message) == ("Start the members", "It did not start")


def test_an_error_is_taken_out_of_its_sentence():
    failure, _ = read_failures('For me it fails with "Status code was -1 and not [200]" every time.')
    assert failure.message == "Status code was -1 and not [200]"


@pytest.mark.parametrize(
    ("text", "pasted"),
    [
        (f"It has hung for hours:\n```\nTASK [Other] ***\nok: [m1]\n{HEADER}```", True),
        (f"It freezes here:\n{HEADER}changed: [m1]\n", True),
        (f"卡在这里\n{HEADER}", True),
        (f"{HEADER}^C [ERROR]: User interrupted execution", True),
        ("RETRYING: Start the members (60 retries left).", True),
        ("FAILED – RETRYING: Start the members (60 retries left).", True),
        (f"It hangs:\nTASK [Other] ***\n{FATAL}...ignoring\n{HEADER}", True),
        ("FAILED - RETRYING: Start the\nmembers (60 retries left).", True),
        ("FAILED - RETRYING: Start the members (60 retries left).\nFAILED - RETRYING: Start t....", True),
        ("It failed in step - Start the members.", False),
        ("Start the members (60 retries left).", False),
        ("It fails at TASK [etcd : Start the members]. Can someone look?", False),
    ],
)
def test_a_task_with_no_error(text, pasted):
    failure, _ = read_failures(text)
    assert (failure.task, failure.message, bool(failure.output)) == ("Start the members", None, pasted)


@pytest.mark.parametrize(
    ("opening", "role_and_task"),
    [
        ("The task includes an option with an undefined variable.", ("net/calico", "Set facts")),
        ("'delegate_to' is not a valid attribute for a TaskInclude", (None, None)),
    ],
)
def test_the_offending_line_names_the_task_only_if_that_was_running(opening, role_and_task):
    place = "The error appears to be in '/src/roles/net/calico/tasks/main.yml': line 2, column 3"
    failure, _ = read_failures(result(msg=f"{opening}\n\n{place}\n\n- name: 'Set facts'\n  ^ here\n"))
    assert (failure.role, failure.task) == role_and_task


@pytest.mark.parametrize(("name", "reason"), [("hosts", "ini plugin: Expected a key"), ("a.yml", "yaml plugin: Bad")])
def test_an_unparsed_inventory_is_explained_by_its_own_plugin(name, reason):
    failure, _ = read_failures(
        f"[WARNING]:  * Failed to parse {name} with\nyaml plugin: Bad\n"
        f"[WARNING]:  * Failed to parse {name} with ini\nplugin: Expected\na key\n"
        f"[WARNING]: Unable to parse {name} as an inventory source\n"
    )
    assert (failure.task, failure.message) == (None, f"Failed to parse {name} with {reason}")


@pytest.mark.parametrize(
    "text",
    [
        'The task "Start the members" should not fail when one is down.',
        "The `download` task is slow, and the build fails now and then.",
        "I get the following error:\n\nI do not know where to find the log",
        "I get the following error:\n\n### Steps\nThere are no steps to give",
        "It fails and **this is not a duplicate**.",
        "The change is in the task `Start the members`.\nNothing fails any more.",
        f"It fails later on.\n{HEADER}ok: [m1]\n",
        f"The pods are stuck.\n{HEADER}ok: [m1]\nPLAY RECAP ***\n",
    ],
)
def test_no_failure(text):
    assert read_failures(text) == (None, ())
