import pytest

from bot.github import tarball
from bot.github.errors import Transient
from bot.policy.markers import unmark
from tests.bot_in_process import target
from tests.source.installer import FILES, TAG, report
from tests.source.shop import SHOP, failure, undefined

PATH = "roles/widget/tasks/main.yml"
TYPO = report(variables="widget_alignmnet_angle=1")
LOGGED = report(path=f"/root/openshift-ansible/{PATH}:3")


@pytest.fixture
def installer(github):
    repo = github.add_repo("openshift/openshift-ansible")
    repo.refs[TAG] = FILES
    return repo


def settle(bot, issue):
    """Do what the service does: reconcile the issue, fetch the source that it needs, and reconcile it again."""
    if wanted := bot.reconcile(issue).wanted_source:
        bot.reconciler.fetch_source(target(issue.repo), wanted)
        bot.reconcile(issue)
    again = bot.reconcile(issue)
    assert (again.actions, again.wanted_source) == ((), None)
    return said(issue)


def said(issue):
    [comment] = issue.bot_comments
    return unmark(comment.body)[0]


def link(repo, ref=TAG, line=3):
    return f"[`Align the widget`]({repo.url}/blob/{ref}/{PATH}#L{line})"


def downloads(github):
    return [request for request in github.requests if request.path.startswith("/codeload")]


def test_the_answer_comes_first_and_gains_the_link(github, bot, installer):
    issue = installer.open_issue(body=TYPO)
    assert bot.reconcile(issue).answered
    assert "/blob/" + TAG not in said(issue)
    assert not any("tarball" in request.path for request in github.requests)
    text = settle(bot, issue)
    assert link(installer) in text
    assert "You may mean `widget_alignment_angle`." in text
    assert ["Authorization" in request.headers for request in downloads(github)] == [False]


def test_the_next_first_answer_has_the_link(github, bot, installer):
    settle(bot, installer.open_issue(body=report()))
    issue = installer.open_issue(body=report())
    github.requests.clear()
    assert bot.reconcile(issue).wanted_source is None
    assert link(installer) in said(issue)
    assert len(github.requests) <= 6


def test_a_version_given_later_brings_the_link(bot, installer):
    facts = "\n\nI ran ansible-playbook playbooks/deploy_cluster.yml with ansible 2.6.5 on CentOS 7.5."
    issue = installer.open_issue(body=report(version="", variables="openshift_deployment_type=origin") + facts)
    settle(bot, issue)
    issue.comment(f"git describe says {TAG}")
    text = settle(bot, issue)
    assert "everything I asked for" in text
    assert link(installer) in text


def test_the_logs_own_path_is_in_the_first_answer_and_needs_no_edit(github, bot, installer):
    issue = installer.open_issue(body=LOGGED)
    bot.reconcile(issue)
    assert link(installer) in said(issue)
    writes = len(github.writes)
    settle(bot, issue)
    assert len(github.writes) == writes


@pytest.mark.parametrize("body", [TYPO, LOGGED.replace("3.11.43", "3.11.44")], ids=["found", "no such tag"])
def test_a_lost_cache_changes_no_comment(github, bot, installer, body):
    issue = installer.open_issue(body=body)
    settle(bot, issue)
    writes = len(github.writes)
    bot.cache.clear()
    settle(bot, issue)
    assert len(github.writes) == writes


def test_without_the_cache_only_what_an_edit_has_changed_is_dropped(bot, installer):
    issue = installer.open_issue(body=TYPO)
    settle(bot, issue)
    bot.cache.clear()
    issue.edit(TYPO.replace("alignmnet", "alignment"))
    bot.reconcile(issue)
    assert link(installer) in said(issue)
    assert "never reads" not in said(issue)
    issue.edit(report(task="net/dns : Wait"))
    bot.reconcile(issue)
    assert PATH not in said(issue)


def test_a_commit_that_was_never_pushed_links_to_its_tag_and_claims_no_more(bot, installer):
    text = settle(bot, installer.open_issue(body=TYPO.replace(TAG, f"{TAG}-2-g1234abc")))
    assert link(installer) in text
    assert "never reads" not in text


def test_a_wrong_claim_can_be_withdrawn(bot, installer):
    body = report(message="'widget_alignment_angle' is undefined", variables="widget_alignmnet_angle=1")
    issue = installer.open_issue(body=body)
    assert "never reads" in settle(bot, issue).partition("<details>")[0]
    issue.comment("/wrong-fix variable-never-read")
    assert "never reads" not in settle(bot, issue)


def test_a_repository_can_turn_the_claims_off_and_keep_the_link(bot, installer):
    installer.push({".github/triage.yml": "disabled_fixes: [variable-never-read]"})
    text = settle(bot, installer.open_issue(body=TYPO))
    assert link(installer) in text
    assert "never reads" not in text


@pytest.mark.parametrize(("name", "own"), [("openshift/origin", False), ("fork/openshift-ansible", True)])
def test_a_fork_uses_its_own_source_and_other_repositories_use_the_packs(github, bot, installer, name, own):
    repo = github.add_repo(name, private=True)
    repo.refs[TAG] = FILES
    assert link(repo if own else installer) in settle(bot, repo.open_issue(body=report()))


def test_a_private_source_is_not_shown_to_another_repository(github, bot, installer):
    installer.private = True
    assert link(installer) in settle(bot, installer.open_issue(body=TYPO))
    text = settle(bot, github.add_repo("openshift/origin").open_issue(body=TYPO))
    assert PATH not in text
    assert "never reads" not in text
    assert len(downloads(github)) == 1


def test_a_renamed_source_is_followed(github, bot, installer):
    installer.rename("openshift/installer")
    assert f"/blob/{TAG}/{PATH}#L3" in settle(bot, github.add_repo("openshift/origin").open_issue(body=report()))


UNDEFINED = report(message="'openshift_widget_storage_kind' is undefined")
WHERE_SET = "`openshift_widget_storage_kind` is set only in the defaults of the role `widget`"


def test_facts_outlast_the_cache_and_a_later_release(github, bot, installer):
    installer.refs["openshift-ansible-3.11.50-1"] = installer.refs["openshift-ansible-4.1.0-1"] = FILES
    issue = installer.open_issue(body=UNDEFINED)
    text = settle(bot, issue)
    assert WHERE_SET in text
    assert "`openshift-ansible-3.11.50-1` came later" in text
    assert sum("matching-refs" in request.path for request in github.requests) == 1
    writes = len(github.writes)
    bot.cache.clear()
    installer.refs["openshift-ansible-3.11.51-1"] = FILES
    settle(bot, issue)
    assert len(github.writes) == writes


def test_without_the_cache_a_fact_about_another_error_is_dropped(bot, installer):
    issue = installer.open_issue(body=UNDEFINED)
    settle(bot, issue)
    bot.cache.clear()
    issue.edit(report())
    bot.reconcile(issue)
    assert WHERE_SET not in said(issue)


def test_the_source_is_used_even_if_its_tags_are_refused(github, bot, installer):
    github.faults.fail("matching-refs", 403)
    assert WHERE_SET in settle(bot, installer.open_issue(body=UNDEFINED))


def test_a_repository_with_no_pack_gets_facts_from_its_own_source(github, bot):
    repo = github.add_repo("acme/shop-ansible")
    repo.refs["v1.2.3"] = SHOP
    issue = repo.open_issue(body=failure(undefined("till_port"), version="shop-ansible version: v1.2.3"))
    assert f"{repo.url}/blob/v1.2.3/roles/till/defaults/main.yml#L1" in settle(bot, issue)


def test_a_fact_is_in_view(bot, installer):
    assert WHERE_SET in settle(bot, installer.open_issue(body=UNDEFINED)).partition("<details>")[0]


@pytest.mark.parametrize(("id", "words"), [("variable-where-set", WHERE_SET), ("failing-file-history", "[history]")])
def test_a_fact_can_be_withdrawn(bot, installer, id, words):
    issue = installer.open_issue(body=UNDEFINED)
    assert words in settle(bot, issue)
    issue.comment(f"/wrong-fix {id}")
    assert words not in settle(bot, issue)


def test_a_repository_can_turn_a_fact_off(bot, installer):
    installer.push({".github/triage.yml": "disabled_fixes: [variable-where-set]"})
    text = settle(bot, installer.open_issue(body=UNDEFINED))
    assert "[history]" in text
    assert WHERE_SET not in text


SILENT = {
    "no version": (report(version="", variables="widget_alignmnet_angle=1"), 0),
    "only a branch": (report("I am on the release-3.11 branch", path=f"/openshift-ansible/{PATH}:3"), 0),
    "no such tag": (LOGGED.replace("3.11.43", "3.11.44"), 1),
    "two tasks of that name": (report(task="Approve certificates"), 1),
    "the reporter's own role": (report(task="mine : Align the widget"), 1),
}


@pytest.mark.parametrize(("body", "fetches"), SILENT.values(), ids=SILENT)
def test_nothing_is_said_without_one_certain_task(github, bot, installer, body, fetches):
    for _ in range(2):
        text = settle(bot, installer.open_issue(body=body))
        assert installer.url not in text
        assert "never reads" not in text
    assert len(downloads(github)) == fetches


UNREADABLE = {
    "no archive": lambda github, repo, patch: repo.refs.update({TAG: b"<html>"}),
    "too large": lambda github, repo, patch: patch.setattr(tarball, "MAX_BYTES", 100),
    "too slow": lambda github, repo, patch: patch.setattr(tarball, "MAX_SECONDS", -1),
    "forbidden": lambda github, repo, patch: github.faults.fail("codeload", 403),
    "a second redirect": lambda github, repo, patch: github.faults.fail(
        "codeload", 302, headers={"Location": f"{github.web_url}/codeload/{repo.id}/{TAG}"}
    ),
}


@pytest.mark.parametrize("spoil", UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_source_is_tried_once_and_the_logs_link_stays(github, bot, installer, monkeypatch, spoil):
    spoil(github, installer, monkeypatch)
    assert PATH not in settle(bot, installer.open_issue(body=report()))
    assert link(installer) in settle(bot, installer.open_issue(body=LOGGED))
    assert len(downloads(github)) == 1


@pytest.mark.parametrize(("where", "status"), [("tarball", 502), ("codeload", 502), ("codeload", 429)])
def test_an_outage_is_not_remembered_and_shows_no_address(github, bot, installer, where, status):
    issue = installer.open_issue(body=report())
    github.faults.fail(where, status)
    with pytest.raises(Transient) as raised:
        settle(bot, issue)
    assert "short-lived" not in str(raised.value)
    assert link(installer) in settle(bot, issue)
