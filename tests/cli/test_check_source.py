import json
import subprocess

import pytest

from bot.policy.source_facts import WHERE_SET
from tests.cli.running import triage_bot
from tests.source.installer import FILES, TAG, WIDGET, report
from tests.source.shop import SHOP, failure, undefined

PATH = "roles/widget/tasks/main.yml"
BLOB = "https://github.com/openshift/openshift-ansible/blob"


def git(folder, *arguments):
    settings = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.test", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", "-C", folder, *settings, *arguments], text=True).strip()


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The task is on line 3 at the tag, on line 5 at the next commit, and gone from the work tree."""
    folder = tmp_path_factory.mktemp("my clone")
    for path, text in FILES.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text if isinstance(text, bytes) else text.encode())
    git(folder, "init", "-q")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "First")
    git(folder, "tag", TAG)
    (folder / PATH).write_text(f"\n\n{WIDGET}")
    git(folder, "commit", "-qam", "Second")
    (folder / PATH).write_text("")
    return folder


def check(text, *options, pack="openshift-ansible"):
    status, output, errors = triage_bot("check", "-", "--json", "--pack", pack, *options, stdin=text.encode())
    assert status == 0, errors
    return json.loads(output), errors


def place(summary):
    return tuple(summary["failure"][key] for key in ("path", "line", "url"))


def test_the_task_is_found_at_the_tag_and_the_clone_is_unchanged(clone):
    def state():
        return {path: path.stat().st_mtime_ns for path in clone.rglob("*")}

    before = state()
    summary, _ = check(report(variables="widget_alignmnet_angle=1"), "--source", clone)
    assert place(summary) == (PATH, 3, f"{BLOB}/{TAG}/{PATH}#L3")
    assert f"| [`Align the widget`]({BLOB}/{TAG}/{PATH}#L3) |" in summary["comment"]
    assert "You may mean `widget_alignment_angle`." in summary["comment"]
    assert state() == before


def test_the_commit_beats_its_tag(clone):
    commit = git(clone, "rev-parse", "--short=9", "HEAD")
    summary, _ = check(report(f"$ git describe\n{TAG}-1-g{commit}"), "--source", clone)
    assert place(summary) == (PATH, 5, f"{BLOB}/{commit}/{PATH}#L5")


def test_a_version_that_the_clone_lacks_is_named(clone):
    summary, errors = check(report("$ git describe\nopenshift-ansible-3.11.44-1"), "--source", clone)
    assert place(summary) == (None, None, None)
    assert "lacks openshift-ansible-3.11.44-1" in errors


def test_without_a_version_there_is_no_location(clone):
    summary, _ = check(report("On the release-3.11 branch", path=f"/openshift-ansible/{PATH}:3"), "--source", clone)
    assert place(summary) == (None, None, None)


def test_the_logs_own_path_needs_no_clone():
    summary, _ = check(report(path=f"/usr/share/ansible/openshift-ansible/{PATH}:3"))
    assert place(summary) == (PATH, 3, f"{BLOB}/{TAG}/{PATH}#L3")


def test_a_pack_that_names_no_repository_gives_the_place_without_a_link(clone):
    text = f"{report(version='')}\n\nI am on commit {git(clone, 'rev-parse', 'HEAD')}"
    summary, _ = check(text, "--source", clone, pack="ansible")
    assert place(summary) == (PATH, 5, None)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """This is a clone of an installer that has no pack, and whose tags have no `v`."""
    folder = tmp_path_factory.mktemp("elsewhere")
    for path, text in SHOP.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    git(folder, "init", "-q")
    git(folder, "remote", "add", "origin", "git@github.com:acme/shop-ansible.git")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "First")
    for tag in ("1.2.3", "1.2.10", "1.3.0"):
        git(folder, "tag", tag)
    return folder


def test_with_no_pack_the_clone_gives_the_name_the_links_and_the_tags(shop):
    summary, _ = check(failure(undefined("till_port"), version="shop-ansible 1.2.3"), "--source", shop, pack="ansible")
    said = {finding["id"]: finding["message"] for finding in summary["findings"]}
    assert list(said) == ["variable-where-set", "newer-tag-exists", "failing-file-history"]
    assert "(https://github.com/acme/shop-ansible/blob/1.2.3/roles/till/defaults/main.yml#L1)" in said[WHERE_SET]
    assert "`1.2.10` came later" in said["newer-tag-exists"]


def test_another_programs_version_is_not_taken_for_a_tag(shop):
    summary, errors = check(failure(undefined("till_port"), version="nginx 1.2.3"), "--source", shop, pack="ansible")
    assert (summary["findings"], errors) == ([], "")


@pytest.mark.parametrize(
    ("path", "cause"),
    [("absent", "is not a folder"), ("logo.png", "is not a folder"), ("roles", "not the top of a git")],
)
def test_a_path_that_is_not_a_clone_is_refused(clone, path, cause):
    status, output, errors = triage_bot("check", "-", "--source", clone / path, stdin=b"It fails.")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
