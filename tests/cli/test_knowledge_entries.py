import json

import pytest
from click.testing import CliRunner

from bot.cli import cli
from bot.packs.files import parse_file
from bot.resources import library
from tests.cli.test_knowledge import save_from_guide

LDAP = "control-plane-ldap-ca-missing"


def knowledge(*arguments):
    return CliRunner().invoke(cli, ["knowledge", *map(str, arguments)], catch_exceptions=False)


def listed(*arguments):
    return json.loads(knowledge("list", "--json", *arguments).stdout)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    save_from_guide(tmp_path / "kubespray")
    monkeypatch.chdir(tmp_path / "kubespray")


def test_a_pack_is_listed_whole_with_what_it_inherits():
    pack = library().pack("kubespray")
    assert [(row["kind"], row["id"]) for row in listed("--pack", "kubespray")] == [
        *(("fix", id) for id in sorted(pack.fixes)),
        *(("rule", id) for id in sorted(pack.rules)),
    ]


def test_without_a_pack_every_shipped_entry_is_listed_and_an_inherited_one_only_once():
    rows, packs = listed(), [library().pack(name) for name in library().names]
    assert {row["id"] for row in rows} == {id for pack in packs for id in (*pack.fixes, *pack.rules)}
    inherited = next(iter(library().pack("ansible").fixes))
    assert [row["pack"] for row in rows if row["id"] == inherited] == ["ansible"]


@pytest.mark.parametrize("words", [["LDAP", "ca"], ["ldap ca"], ["ldap", "Control plane pods didn't come up"]])
def test_the_words_may_be_in_any_field_or_in_a_shared_symptom(words):
    lines = knowledge("list", *words).stdout.splitlines()
    assert [LDAP, "fix", "openshift-ansible"] in [line.split()[:3] for line in lines]
    assert len(lines) < 20


def test_entries_that_are_named_for_the_words_come_first():
    named = ["swap" in f"{row['id']} {row['title']}".lower() for row in listed("swap")]
    assert named == sorted(named, reverse=True)
    assert set(named) == {True, False}


def test_a_search_that_finds_nothing_says_so():
    result = knowledge("list", "ldap", "marmalade")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "No fix or rule has all of those words.\n")
    assert listed("marmalade") == []


def test_a_checkout_lists_its_own_entries_with_its_pack(checkout):
    assert listed("mirror.example.test") == [
        {
            "id": "mirror-rate-limit",
            "kind": "fix",
            "pack": "kubespray",
            "title": "The mirror limits anonymous downloads",
        }
    ]
    assert len(listed()) == len(listed("--pack", "kubespray")) + 2


def test_what_is_shown_can_be_saved_as_a_pack_file():
    pack = library().pack("openshift-ansible")
    rule = next(iter(pack.rules.values()))
    assert parse_file("a.yaml", knowledge("show", LDAP).stdout).fixes == [pack.fixes[LDAP]]
    assert parse_file("a.yaml", knowledge("show", rule.id, "--pack", pack.name).stdout).rules == [rule]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["control-plane-ldap-ca-mising"], f"Did you mean {LDAP}"),
        (["qqqq"], "Search with `triage-bot knowledge list WORDS`."),
        ([LDAP, "--pack", "kubespray"], "there is no fix or rule"),
        ([LDAP, "--pack", "kubesprey"], "there is no pack 'kubesprey'"),
    ],
)
def test_an_unknown_id_gets_near_misses(arguments, message):
    result = knowledge("show", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
