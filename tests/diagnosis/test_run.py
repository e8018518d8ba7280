import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.facts import evaluator_for
from bot.packs.pack import Pack
from bot.packs.patterns import Searchable
from bot.report.reader import read_report

PACK = Pack("test")
FAILURE = """
TASK [checks : Stop if a group is empty] ***
ok: [m1]
failed: [n1] (item=workers) => {"assertion": "groups.get(item)", "cmd": ["ls", "-l"], "rc": 2, "msg": "It is empty"}
"""
EARLIER = "TASK [base : Make folders] ***\nchanged: [n1]\n"
RECAP = """
PLAY RECAP ***
m1 : ok=9 changed=1 unreachable=0 failed=0
n1 : ok={} changed=0 unreachable=0 failed=1
"""


def holds(condition, text, pack=PACK):
    return evaluator_for(read_report("", text, pack.vocabulary), pack, Searchable(text)).holds([condition])


@pytest.mark.parametrize(
    ("text", "condition", "expected"),
    [
        ("ansible-playbook -i hosts.yml -b plays/scale.yml", "run.playbook == 'scale.yml' and run.become", True),
        ("ansible-playbook -i hosts acme.deploy.cluster", "run.playbook == 'cluster.yml'", True),
        ("ansible-playbook -e @extra.yml \\\n  site.yml --limit=a,b", "run.limit == ['a', 'b']", True),
        ("ansible-playbook site.yml -t 'etcd' --skip-tags x", "run.tags == ['etcd'] and 'x' in run.skip_tags", True),
        ("ansible-playbook -i hosts site.yml", "run.limit is defined or run.become", False),
        ("I ran ansible-playbook with site.yml", "run.limit is defined", None),
        ("ansible-playbook --version", "run.limit is defined", None),
        ("ansible-playbook -i h a.yml -l n1\nansible-playbook -i h a.yml", "run.limit is defined", None),
        (FAILURE, "failure.assertion == 'groups.get(item)' and failure.item == 'workers'", True),
        (FAILURE, "failure.rc == 2 and failure.command == 'ls -l' and failure.error == 'assertion'", True),
        (FAILURE + "\nIt is a gremlin", "failure.output is search('gremlin')", False),
        (f"{'so ' * 20}unexpected\nEOF", "'unexpected EOF' in log", True),
        (FAILURE, "'m1' in failure.passed_hosts", True),
        (FAILURE, "'m2' in failure.passed_hosts", None),
        (FAILURE, "failure.logged_in", None),
        (EARLIER + FAILURE, "failure.logged_in and 'Make folders' in failure.passed_tasks", True),
        (EARLIER.replace("changed", "ok") + FAILURE, "failure.logged_in", None),
        (FAILURE + RECAP.format(0), "failure.logged_in", False),
        (FAILURE + RECAP.format(4), "run.failed_hosts == ['n1'] and run.ok_hosts == ['m1']", True),
        (FAILURE + RECAP.format(4), "run.recap['n1'].ok == 4 and not run.unreachable_hosts", True),
        (FAILURE, "'m1' in run.failed_hosts", None),
    ],
)
def test_conditions_read_the_rest_of_the_log(text, condition, expected):
    assert holds(condition, text) is expected


def test_a_pack_that_named_an_expression_run_keeps_it():
    assert holds("run == 1", FAILURE, Pack("test", let={"run": "1"}))


PIECES = ["ansible-playbook ", "-l", " ", "'", "a.yml", "\\\n", "=", "\n", "PLAY RECAP", FAILURE, EARLIER, RECAP]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_no_host_that_passed_is_said_to_have_failed(text):
    assert holds("'m1' in run.failed_hosts", text) is not True
