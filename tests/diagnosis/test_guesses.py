"""Which possible causes the reporter sees without opening the collapsed part."""

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.packs.schema import PackFile
from bot.policy.triage.answer import compose
from bot.report.reader import read_report
from bot.resources import library, wording

BASE = library().pack("ansible")
WORDS, TASK = {"message": "broker gives no answer"}, {"task": "Ask the message broker"}
LOG = 'TASK [Ask the message broker] ***\nfatal: [n1]: FAILED! => {"msg": "The broker gives no answer"}'
INVENTORY = "[all]\nn1 ansible_host=192.0.2.1\n[all:vars]\nfirewall=true"
FIX = {"id": "port", "title": "The port is closed", "cause": "C", "fix": "F", "sources": ["https://example.test/1"]}
# Its sign is decisive, but nobody has tried its fix, so it is only possible.
UNTRIED = {"symptoms": [WORDS | {"decisive": True}, TASK], "evidence": "unconfirmed"}


@pytest.mark.parametrize(
    ("fields", "body", "in_view"),
    [
        ({"symptoms": [WORDS]}, LOG, True),
        ({"symptoms": [WORDS, TASK]}, LOG, False),
        ({"symptoms": [WORDS, TASK], "hinted_by": "log is search('no answer')"}, LOG, False),
        ({"symptoms": [WORDS, TASK], "hinted_by": "vars.firewall | bool"}, f"{INVENTORY}\n\n{LOG}", True),
        ({"symptoms": [WORDS, TASK], "hinted_by": "installer is since('1.0')"}, f"shop-ansible 1.2.3\n\n{LOG}", True),
        (UNTRIED | {"hinted_by": "vars.firewall | bool"}, LOG, False),
        (UNTRIED | {"hinted_by": "vars.firewall | bool"}, f"{INVENTORY}\n\n{LOG}", True),
        (UNTRIED | {"confirmed_by": "vars.firewall | bool", "because": "It is on."}, f"{INVENTORY}\n\n{LOG}", True),
        ({"symptoms": [WORDS, TASK], "check": None}, LOG, True),
        ({"symptoms": [TASK]}, LOG, True),
        ({"symptoms": [TASK]}, "It fails at the task `Ask the message broker`.", False),
    ],
)
def test_a_cause_is_in_view_if_it_was_written_for_this_error_or_the_setup_points_to_it(fields, body, in_view):
    pack = BASE.without(BASE.fixes).extended([PackFile(fixes=[FIX | {"check": "ss -ltn"} | fields])])
    comment = compose(diagnose(read_report("It fails", body, pack.vocabulary), pack), wording())
    shown, _, collapsed = comment.partition("<details>")
    assert (FIX["title"] in shown) == in_view
    assert FIX["title"] in collapsed


@pytest.mark.parametrize(("ending", "offered"), [("", ["port"]), (" " + "-" * 30 + " 11.80s", [])])
def test_a_task_in_the_list_of_the_slowest_has_not_failed(ending, offered):
    pack = BASE.without(BASE.fixes).extended([PackFile(fixes=[FIX | {"symptoms": [TASK]}])])
    body = f"The broker logs this.\n```\nKeyError: 'ip'\nshop/mq : Ask the message broker{ending}\n```"
    assert [offer.entry.id for offer in diagnose(read_report("Help", body, pack.vocabulary), pack).offers] == offered
