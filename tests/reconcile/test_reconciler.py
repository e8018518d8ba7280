from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.github.errors import Gone, RateLimited, Refused, Transient
from bot.reconcile import repository
from tests.bot_in_process import target
from tests.fake_github import render
from tests.reconcile.reports import FAILURE, KNOWLEDGE, VAGUE

SETTINGS = ".github/triage.yml"


@pytest.fixture
def issue(bot, repo):
    return repo.open_issue(body=VAGUE)


def state(issue):
    return len(issue.bot_comments), issue.labels, issue.bot_reactions


ANSWERED = (1, ["needs/info"], ["eyes"])


def test_an_issue_is_answered_and_a_second_run_writes_nothing(github, bot, issue):
    outcome = bot.reconcile(issue)
    assert state(issue) == ANSWERED
    assert (outcome.answered, outcome.actions) == (True, ("comment", "react eyes", "add needs/info"))
    assert bot.reservations == [(3, True)]
    github.requests.clear()
    assert bot.reconcile(issue).actions == ()
    assert (github.writes, len(bot.reservations)) == ([], 1)


def test_a_new_issue_gets_its_comment_with_the_third_request(github, bot, repo, issue):
    bot.reconcile(issue)
    new = repo.open_issue(body=issue.body, by="newcomer")
    github.requests.clear()
    bot.reconcile(new)
    assert [(request.method, request.path.rpartition("/")[2]) for request in github.requests[:3]] == [
        ("GET", str(new.number)),
        ("GET", "permission"),
        ("POST", "comments"),
    ]


def test_a_count_of_comments_that_lags_brings_no_second_answer(github, bot, issue, monkeypatch):
    as_opened = render.issue(issue)
    github.faults.fail("POST .*/comments$", 502, lands=True)
    with pytest.raises(Transient):
        bot.reconcile(issue)
    monkeypatch.setattr(render, "issue", lambda _: as_opened)
    bot.reconcile(issue)
    assert len(issue.bot_comments) == 1


@pytest.mark.parametrize("labels", [[], ["kind/bug"]], ids=["plain", "labelled by its form"])
def test_warm_caches_leave_six_requests_for_a_new_issue_and_three_for_a_repeat(github, bot, repo, issue, labels):
    bot.reconcile(issue)
    issue = repo.open_issue(body=VAGUE, by="stranger", labels=labels)
    for most in (6, 3):
        github.requests.clear()
        bot.reconcile(issue)
        assert len(github.requests) <= most, list(map(str, github.requests))
    assert len(issue.bot_comments) == 1


@pytest.mark.parametrize("lands", [True, False], ids=["landed", "lost"])
@pytest.mark.parametrize("fault", ["fail", "disconnect"])
@pytest.mark.parametrize("write", ["1/comments", "1/reactions", "installer/labels", "1/labels"])
def test_a_write_without_a_good_reply_ends_up_made_once(github, bot, issue, write, fault, lands):
    getattr(github.faults, fault)(f"POST .*{write}$", lands=lands)
    with pytest.raises(Transient):
        bot.reconcile(issue)
    bot.reconcile(issue)
    assert state(issue) == ANSWERED
    assert issue.repo.labels["needs/info"].description


def test_a_failed_read_of_the_settings_is_not_taken_for_their_absence(github, bot, repo, issue):
    repo.push({SETTINGS: "dry_run: true"})
    github.faults.rate_limit("triage.yml")
    with pytest.raises(RateLimited):
        bot.reconcile(issue)
    assert bot.reconcile(issue).dry_run
    assert not github.writes


def test_a_dry_run_says_what_it_would_write(github, bot, repo, issue):
    repo.push({SETTINGS: "dry_run: true"})
    assert bot.reconcile(issue).actions == ("comment", "react eyes", "add needs/info")
    assert (github.writes, bot.reservations) == ([], [])


def test_files_are_kept_until_a_push(github, bot, repo, issue):
    repo.push({SETTINGS: "dry_run: true"})
    bot.reconcile(issue)
    github.requests.clear()
    bot.reconcile(issue)
    assert not [request for request in github.requests if "/contents/" in request.path]
    repo.push({SETTINGS: None})
    assert not bot.reconcile(issue).dry_run


def test_a_push_that_was_never_delivered_is_noticed_in_time(bot, repo, issue, monkeypatch):
    monkeypatch.setattr(repository, "MAX_AGE_SECONDS", 0)
    bot.reconcile(issue)
    repo.files[SETTINGS] = "dry_run: true"
    assert bot.reconcile(issue).dry_run


def test_a_burst_reads_the_files_once(github, bot, repo):
    issues = [repo.open_issue(body=VAGUE) for _ in range(12)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(bot.reconcile, issues))
    assert all(state(issue) == ANSWERED for issue in issues)
    assert sum(request.path.endswith(SETTINGS) for request in github.requests) == 1


def test_the_outcome_counts_each_fix_once(bot, repo):
    repo.push(KNOWLEDGE)
    issue = repo.open_issue(body=FAILURE)
    assert bot.reconcile(issue).offered == ("widget-misaligned",)
    issue.edit(f"{FAILURE}\nansible 2.9.1")
    assert bot.reconcile(issue).offered == ()
    issue.comment("/wrong-fix")
    assert bot.reconcile(issue).retracted == ("widget-misaligned",)


@pytest.mark.parametrize("warm", [False, True], ids=["cold", "warm"])
@pytest.mark.parametrize("name", ["example/renamed", "other/installer"], ids=["renamed", "transferred"])
def test_a_job_follows_its_repository(github, bot, repo, issue, name, warm):
    queued = target(repo)
    if warm:
        bot.reconciler.repository(queued)
    repo.rename(name)
    repo.installation = github.add_repo(f"{repo.owner}/website").installation
    bot.reconciler.issue(queued, issue.number, github.clock())
    assert state(issue) == ANSWERED


def test_a_job_does_not_stray_to_the_repository_that_took_the_old_name(github, bot, repo, issue):
    queued = target(repo)
    repo.rename("example/renamed")
    stranger = github.add_repo(queued.repository).open_issue(body=VAGUE)
    bot.reconciler.issue(queued, issue.number, github.clock())
    assert (state(issue), stranger.comments) == (ANSWERED, [])


def remove_from_installation(issue):
    issue.repo.installation = None


ENDINGS = {
    "deleted issue": lambda issue: issue.delete(),
    "transferred issue": lambda issue: issue.transfer(issue.github.add_repo("example/other")),
    "archived": lambda issue: issue.repo.archive(),
    "deleted repository": lambda issue: issue.repo.delete(),
    "uninstalled": lambda issue: issue.repo.installation.uninstall(),
    "removed from the installation": remove_from_installation,
}


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
def test_a_job_with_nothing_left_to_do_is_gone(github, bot, repo, issue, ending):
    queued = target(repo)
    ending(issue)
    with pytest.raises(Gone):
        bot.reconciler.issue(queued, issue.number, github.clock())
    assert not any(each.comments for each in [repo, *github.repos.values()])


def test_a_missing_permission_is_for_a_person_to_mend(bot, repo, issue):
    repo.installation.permissions["issues"] = "read"
    with pytest.raises(Refused, match="issues=write"):
        bot.reconcile(issue)


@pytest.mark.parametrize("settings", ["dry_run: true\ncolour: red", "#" * 2_000_000], ids=["unknown key", "too large"])
def test_invalid_settings_stop_every_write_but_one_notice(github, bot, repo, issue, settings):
    repo.push({SETTINGS: settings})
    assert bot.reconcile(issue).invalid_settings
    assert bot.reconciler.due(target(repo)) == []
    assert bot.reconciler.sweep_issue(target(repo), issue.number).invalid_settings
    assert not github.writes

    repo.push({SETTINGS: settings.removeprefix("dry_run: true\n")})
    github.faults.fail("POST .*/issues$", lands=True)
    with pytest.raises(Transient):
        bot.review_settings(repo)
    assert bot.review_settings(repo).actions == ()
    _, notice = repo.issues.values()
    assert SETTINGS in notice.body

    repo.push({SETTINGS: None})
    assert bot.review_settings(repo).actions == ("close notice #2",)
    assert notice.state == "closed"
