"""The dashboard issue: when it is written, and what it must never do."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.policy.status.excerpts import without_trace_of_secrets
from tests.bot_in_process import target
from tests.policy.reports import KNOWN, PASSWORD, SECRET, UNKNOWN, VERSIONS, failure


@pytest.fixture
def refresh(project):
    project.configure("dashboard: true")

    def refresh(**later):
        project.github.clock.advance(**later)
        return project.bot.reconciler.refresh_dashboard(target(project.repo)).actions

    return refresh


def dashboard(repo):
    [issue] = [issue for issue in repo.issues.values() if issue.author == repo.github.app.login]
    return issue


def test_it_is_off_by_default_and_then_costs_nothing(github, project):
    project.open()
    github.requests.clear()
    assert (project.bot.reconciler.refresh_dashboard(target(project.repo)).actions, github.requests) == ((), [])


def test_it_is_edited_at_most_hourly_and_only_if_something_changed(project, repo, refresh):
    assert refresh() == ("open the dashboard",)
    assert "Nobody is waiting" in dashboard(repo).body
    project.open()
    assert refresh(minutes=50) == ()
    assert refresh(minutes=10) == ("edit dashboard #1",)
    assert "[#2]" in dashboard(repo).body
    assert "[#1]" not in dashboard(repo).body
    dashboard(repo).body = dashboard(repo).body.replace("\n", "\r\n")
    assert refresh(days=3) == ()


@pytest.mark.parametrize("change", [{"title": "Our board"}, {"body": "Notes"}], ids=["retitled", "overwritten"])
def test_a_changed_one_gets_no_twin(project, repo, refresh, change):
    refresh()
    dashboard(repo).edit(**change, by="maintainer")
    project.open()
    assert refresh(hours=1) == ("edit dashboard #1",)


def test_a_copy_by_someone_else_is_not_taken_for_it(project, repo, refresh):
    refresh()
    original = dashboard(repo)
    repo.open_issue(original.title, original.body, by="stranger")
    original.delete()
    assert refresh(hours=1) == ("open the dashboard",)


def test_it_stays_closed_until_a_person_reopens_it(github, project, repo, refresh):
    refresh()
    dashboard(repo).close()
    project.open()
    github.requests.clear()
    assert (refresh(days=1), len(github.requests), dashboard(repo).state) == ((), 1, "closed")
    dashboard(repo).reopen()
    assert refresh(hours=1) == ("edit dashboard #1",)


@pytest.mark.parametrize("settings", ["dry_run: true", "dry_rum: true"])
def test_a_dry_run_and_invalid_settings_write_nothing(github, project, refresh, settings):
    project.configure(f"dashboard: true\n{settings}")
    refresh()
    assert not github.writes


def test_it_leaves_scarce_requests_to_the_answers(github, project, refresh):
    refresh()
    project.open()
    github.quota.limit = 2 * len(github.requests)
    assert refresh(hours=1) == ()


def test_it_is_never_swept_or_triaged(project, repo, refresh):
    project.configure("dashboard: true\nsweep: {enabled: true, close_unanswered: true}")
    for _ in range(2):
        project.open(VERSIONS + failure(f"gizmo licence is stale for password={PASSWORD}")).close()
    refresh()
    assert "gizmo licence" in dashboard(repo).body
    assert (project.reconcile(dashboard(repo)), project.sweep(after_days=200)) == ((), ())
    project.say(dashboard(repo), "/retriage\n/bot why", by="maintainer")
    assert (dashboard(repo).labels, len(dashboard(repo).bot_comments)) == ([], 1)
    assert "nothing to triage" in dashboard(repo).bot_comments[0].body


@pytest.mark.parametrize(
    ("host", "link"),
    [
        ("https://github.com", "https://redirect.github.com/example/installer/issues/1"),
        ("https://git.example.test", "https://git.example.test/example/installer/issues?q=1"),
    ],
)
def test_reporters_text_stays_text_and_links_leave_no_trace(github, repo, refresh, host, link):
    github.web_url = host
    nasty = "` @maintainer #7 <img src=x> [a](https://github.com/a/b/issues/1) | <!-- triage-bot:v1 --> sprocket bent"
    repo.open_issue(nasty, VERSIONS + failure(f"{nasty}\\n/close"))
    repo.open_issue(nasty, VERSIONS + failure(f"{nasty}\\n/close"))
    refresh()
    body = dashboard(repo).body
    html = MarkdownIt("commonmark").render(body.rpartition("<!--")[0])
    assert html.count("@maintainer") == 3
    assert set(re.findall(r'href="(.*?)"', html)) == {link, f"{link[:-1]}2"}
    assert not re.search(r"[@#]|<img|<!--|^/", re.sub(r"<(code|a)\b.*?</\1>", "", html), re.MULTILINE)


def test_it_is_the_same_whether_or_not_the_issues_expose_secrets(github, project, repo, refresh):
    issues = [project.open(body) for body in (KNOWN, UNKNOWN, UNKNOWN)]
    refresh()
    for issue in issues:
        project.edit(issue, f"{issue.body}\n{SECRET}")
        issue.edit(title=f"{issue.title} ansible_become_password={PASSWORD}")
        assert "shows a password" in issue.bot_comments[-1].body
    assert refresh(hours=1) == ()


@pytest.mark.parametrize(
    ("masked", "shown"),
    [
        ("Token renewal fails", "Token renewal fails"),
        ("Login fails: my password is ******** on all nodes", "Login fails: my"),
        ("cannot run oc login -u admin -p <secret> here", "cannot run oc login -u admin"),
        ("clone of https://me:********@example.test fails", "clone of"),
        ("********", ""),
    ],
)
def test_an_excerpt_ends_before_any_sign_of_a_secret(masked, shown):
    assert without_trace_of_secrets(masked) == shown


def test_a_large_tracker_takes_few_requests_and_gives_a_short_body(github, repo, refresh):
    with github.quietly():
        for index in range(250):
            words = f"part {'abcdefghijklmnopqrstuvwxy'[index % 25] * 4} " + "is badly worn out, " * 60
            repo.open_issue("Long " * 50, VERSIONS + failure(words)).comment("Me too.", by=f"stranger-{index}")
    refresh()
    assert "(10 of 250)" in dashboard(repo).body
    assert "(5 of 25)" in dashboard(repo).body
    assert len(dashboard(repo).body) < 10_000
    github.requests.clear()
    refresh(minutes=59)
    issue_pages, comment_pages, dashboard_roles_and_release = 3, 3, 4
    assert len(github.requests) == issue_pages + comment_pages + dashboard_roles_and_release
