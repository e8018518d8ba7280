"""What the reporter says in their own words can take a cause down, or out."""

import json

import pytest
import yaml

from bot.diagnosis.diagnose import diagnose
from bot.packs.files import parse_file
from bot.packs.pack import Pack
from bot.report.reader import read_report
from tests.diagnosis.test_weighing import BLANKS, failed

FIXES = yaml.safe_load("""
- {id: swap, symptoms: [{message: swap must be off, decisive: true}], fix: Run `sudo swapoff -a`. See `free_memory`.}
- id: check-bug
  symptoms: [{message: kernel is too old, decisive: true}]
  applies: (installer is before('2.0')) | unless_false
- {id: fixed-later, symptoms: [{message: the list is empty, decisive: true}], fix: Use Shopfloor v2.1 or later.}
- {id: old-ansible, symptoms: [{message: no such filter}], confirmed_by: ansible is before('2.4')}
- {id: edited, symptoms: [{message: policy was edited}], confirmed_by: installer is since('1.2')}
- {id: stale-probe, symptoms: [{message: the broker is down, decisive: true}], hinted_by: "'is running' in log"}
- {id: no-licence, symptoms: [{task: Check the licence}]}
""")
PACK = Pack("test").extended([parse_file("a.yaml", json.dumps([BLANKS | fix for fix in FIXES]))])
SWAP = failed(message="swap must be off")
OTHER = failed("db : Wait for it", "timed out")


def offered(body):
    offers = diagnose(read_report("It fails", body, PACK.vocabulary), PACK).offers
    return " ".join(offer.entry.id + "?!"[offer.confidence == "likely"] for offer in offers)


@pytest.mark.parametrize(
    ("remark", "expected"),
    [
        ("I already ran `swapoff -a` everywhere.", "swap?"),
        ("It fails even after swapoff.", "swap?"),
        ("This check is wrong.", ""),
        ("The check gets it wrong.", ""),
        ("The check whether the host has swap is wrong.", ""),
        ("Should I run swapoff?", "swap!"),
        ("I already rebooted with sudo.", "swap!"),
        ("I already looked at free_memory.", "swap!"),
        ("```\nswapoff: the device is already off\n```", "swap!"),
    ],
)
def test_a_fix_that_was_tried_is_only_possible_and_a_disputed_check_is_not_repeated(remark, expected):
    assert offered(f"{remark}\n\n{SWAP}") == expected


def test_a_cause_with_a_hint_stays_possible_when_the_reporter_disputes_the_check():
    assert offered("A false alarm: it is running.\n\n" + failed(message="the broker is down")) == "stale-probe?"


def test_a_cause_that_the_versions_confirm_stays_possible_when_the_reporter_disputes_the_check():
    assert offered("A false positive with ansible 2.3.1.\n\n" + failed(message="no such filter")) == "old-ansible?"


def test_a_known_bug_stays_likely_when_the_reporter_disputes_the_check():
    assert offered("A false positive.\n\n" + failed(message="kernel is too old")) == "check-bug!"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"First I got `swap must be off`, I fixed that by hand. Now:\n\n{OTHER}", ""),
        ("It is not the usual `swap must be off` error. The service just exits.", ""),
        ('This is like "swap must be off", but I don\'t see that in my log.', ""),
        (f"I do not get why `swap must be off` is printed.\n\n{SWAP}", "swap!"),
        (f"The journal says `swap must be off`.\n\n{OTHER}", "swap!"),
        (f"```\n{SWAP}```\nI fixed that. Now it stops here:\n```\n{OTHER}```", ""),
        (f"```\n{OTHER}```\nNow I get this:\n```\n{SWAP}```", "swap!"),
        (f"```\n{SWAP}```\nNow I have no idea what to do.", "swap!"),
    ],
)
def test_an_error_that_the_reporter_got_past_or_denies_is_no_sign(body, expected):
    assert offered(body) == expected


@pytest.mark.parametrize(
    ("remark", "expected"),
    [
        ("Since PR #1152 this task always runs.", "swap?"),
        ("Commit 359467b broke it.", "swap?"),
        ("It was introduced by https://github.com/example/installer/pull/7", "swap?"),
        ("This is a regression.", "swap?"),
        ("It worked until I updated the playbooks.", "swap?"),
        ("The role wrongly treats zram as a disk.", "swap?"),
        ("That task should not run on etcd hosts.", "swap?"),
        ("It began with 127bc01.", "swap?"),
        ("With that file reverted, the run is fine.", "swap?"),
        ("The tag in roles/download/defaults/main.yml is wrong.", "swap?"),
        ("It stops in /srv/installer/roles/node/tasks/main.yml.", "swap!"),
        ("It started with 3 nodes.", "swap!"),
        ("Happy to send a PR.", "swap?"),
        ("It came in with #4291.", "swap?"),
        ("That looks like a bug to me.", "swap?"),
        ("See https://github.com/example/installer/blob/main/scale.yml#L72", "swap?"),
        ("I followed https://github.com/example/installer/blob/main/README.md#L72", "swap!"),
        ("```diff\n--- a/roles/node/tasks/main.yml\n+++ b/roles/node/tasks/main.yml\n```", "swap?"),
        ("It worked until we switched to LDAP logins.", "swap!"),
        ("It worked until I updated the kernel.", "swap!"),
        ("I have probably set something incorrectly.", "swap!"),
        ("The install should not fail.", "swap!"),
        ("It is not a regression. I am on commit 359467b, and it looks like #1152.", "swap!"),
        ("```diff\n+++ b/inventory/hosts\n```", "swap!"),
    ],
)
def test_a_cause_in_the_setup_is_only_possible_when_the_reporter_blames_the_installer(remark, expected):
    assert offered(f"{remark}\n\n{SWAP}") == expected


@pytest.mark.parametrize(
    ("failure", "plain", "blamed"),
    [
        (failed(message="kernel is too old"), "check-bug!", "check-bug!"),
        (failed(message="the list is empty"), "fixed-later!", "fixed-later!"),
        ("ansible 2.3.1\n" + failed(message="no such filter"), "old-ansible!", "old-ansible!"),
        ("git describe: v1.3.0-2-gabc1234\n" + failed(message="policy was edited"), "edited!", "edited?"),
        (failed("Check the licence", "It is not there"), "no-licence?", ""),
    ],
)
def test_blaming_the_installer_keeps_its_bugs_and_proven_causes_and_drops_guesses(failure, plain, blamed):
    assert (offered(failure), offered(f"A regression.\n\n{failure}")) == (plain, blamed)
