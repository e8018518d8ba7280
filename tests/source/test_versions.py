from dataclasses import replace

import pytest

from bot.source.refs import named_refs, whole_tag
from bot.source.tags import newer_tag
from tests.source.shop import INDEX, facts, failure, undefined

TAGS = ["v1.2.0rc1", "v1.2.0", "v1.2.9", "v1.2.10", "v1.2.11rc1", "v1.20.0", "v1.3.0rc1", "x-3.9.0-0.5.0", "x-3.9.1-1"]


@pytest.mark.parametrize(
    ("tag", "newer"),
    [
        ("v1.2.9", "v1.2.10"),
        ("v1.2.0rc1", "v1.2.10"),
        ("v1.2.9.1", "v1.2.10"),
        ("x-3.9.0-0.5.0", "x-3.9.1-1"),
        ("v1.2.10", None),
        ("v1.2.11rc1", None),
        ("v1.3.0beta1", None),
        ("1234abc", None),
    ],
)
def test_the_newest_tag_of_a_line(tag, newer):
    assert newer_tag(tag, TAGS) == newer


@pytest.mark.parametrize(
    ("text", "refs"),
    [
        ("* shop-ansible version (e.g. `git head or tag or stable branch`): v4.0.25.1", ("v4.0.25.1",)),
        ("I use shop-ansible 4.0.0rc3 with ansible 2.8.1.", ("v4.0.0rc3",)),
        ("Shop-Ansible version:\n```\nv4.0.1-3-gabcdef1\n```", ("abcdef1", "v4.0.1")),
        ("I checked out tag v4.0.1.", ("v4.0.1",)),
        ("shop-ansible-3.11.88-1.el7.noarch", ()),
        ("$ git describe\nshop-ansible-3.11.88-1", ("shop-ansible-3.11.88-1",)),
        ("shop-ansible at 74c9ef7", ("74c9ef7",)),
        ("Ansible version: 2.2.1, and the image tag v3.2.7", ()),
        ("It works with shop-ansible 1.0.3", ()),
        ("shop-ansible 1.0.3 or shop-ansible 1.0.4", ()),
        ("shop-ansible version: stable-4.0", ()),
    ],
)
def test_the_refs_that_a_report_names(text, refs):
    assert named_refs(text, "shop-ansible") == refs


def test_a_tag_is_taken_whole():
    assert whole_tag("ceph 4.0.01, at v4.0.0rc3.", "4.0.0") == "v4.0.0rc3"


def newer(message, version="v1.2.3"):
    text = failure(message, version=f"$ git describe\n{version}")
    return facts(text, index=replace(INDEX, newer_tag="v1.2.9")).get("newer-tag-exists")


@pytest.mark.parametrize(
    "message",
    [
        undefined("till_flaot"),
        "'unicode object' has no attribute 'stdout'",
        "template error while templating string: unexpected '}'",
        "Syntax error in template: No filter named 'search'.",
    ],
)
def test_the_newer_tag_is_named_for_the_installers_own_errors(message):
    assert newer(message) == (
        "Your version, `v1.2.3`, is not the newest of its line: `v1.2.9` came later ([the failing file's history]"
        "(https://github.com/acme/shop-ansible/commits/v1.2.9/roles/till/tasks/main.yml)). "
        "I can't tell whether it fixes this error."
    )


@pytest.mark.parametrize(
    "message",
    [
        "Connection timed out",
        *map(undefined, ["my_own_name", "till_owner", "ansible_hostname"]),
        "'dict object' has no attribute 'tills'",
    ],
)
def test_it_is_not_named_for_an_error_of_the_reporters_set_up(message):
    assert newer(message) is None


def test_a_commit_counts_as_behind_only_near_its_tag():
    assert newer(undefined("till_port"), "v1.2.3-4-g1234abc").startswith("Your checkout builds on `v1.2.3`")
    assert newer(undefined("till_port"), "v1.2.3-400-g1234abc") is None
