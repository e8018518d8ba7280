"""The backfill and forgetting: a real `serve` on each database, and single jobs where their order matters."""

import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.github.app import App
from bot.github.errors import Gone, Transient
from bot.policy.history import PastFailure
from bot.reconcile.history import Page
from bot.report.signature import signature_of
from bot.service.db.tables import failures, histories, metadata
from bot.service.jobs.claims import Claim
from bot.service.jobs.queue import Job
from bot.service.jobs.tasks import Tasks
from tests.policy.conftest import Project, said
from tests.policy.reports import KNOWLEDGE, KNOWN, UNKNOWN
from tests.service.deployment import wait_until

LISTING = r"GET /repos/example/installer/issues(\?|$)"


def with_past(github, name="example/installer", *, others=0, **more):
    """A repository whose first issue is solved, with some later ones that show no failure."""
    repo = github.add_repo(name, **more)
    with github.quietly():
        repo.open_issue(body=UNKNOWN).close()
        for _ in range(others):
            repo.open_issue("Thanks")
    return repo


def remembered(backend, repo):
    return [past.number for past in backend.histories.of(0, repo.id).failures()]


def pages_read(github):
    return [request.query.get("page", "1") for request in github.requests if request.path.endswith("/issues")]


@pytest.mark.parametrize("database", ["deployment", "cluster"])
def test_from_installation_to_removal(github, request, database):
    served = request.getfixturevalue(database)
    github.app.events.append("repository")
    before = with_past(github, "early/installer", others=100)  # as after a lost database: no event tells of it
    served.start("serve")
    served.settle(github)
    installed, added = with_past(github), with_past(github, "early/added", installed=False)
    installed.installation.announce()
    before.installation.select(added=[added])
    served.settle(github)
    assert github.writes == []

    issues = [repo.open_issue(body=UNKNOWN) for repo in (before, installed, added)]
    served.settle(github)
    for issue in issues:
        [comment] = issue.bot_comments
        assert f"- [#1]({issue.repo.url}/issues/1), closed as completed\n\n" in comment.body

    installed.issues[1].delete()
    added.issues[1].transfer(installed)
    served.settle(github)
    assert [remembered(served.backend, repo) for repo in (before, installed, added)] == [[102, 1], [3, 2], [2]]

    before.installation.select(removed=[added])
    served.settle(github)
    assert [remembered(served.backend, repo) for repo in (before, added)] == [[102, 1], []]
    installed.installation.uninstall()
    before.delete()
    served.settle(github)
    assert served.backend.histories.installations() == set()
    assert [remembered(served.backend, repo) for repo in (before, installed)] == [[], []]


def test_a_backfill_outlives_its_worker_and_a_suspension_starts_it_again(github, deployment):
    repo = with_past(github, others=100)
    first_page = github.faults.hold(LISTING, lands=True)
    deployment.launch("web").wait_for("Listening on")
    worker = deployment.start("worker")
    assert first_page.reached.wait(60)
    second_page = github.faults.hold(LISTING)
    first_page.release()
    assert second_page.reached.wait(60)
    worker.kill_all()
    second_page.release()
    deployment.start("worker")
    wait_until(lambda: remembered(deployment.backend, repo))
    deployment.settle(github)
    assert pages_read(github) == ["1", "2", "2"]

    with github.quietly():
        repo.issues[1].delete()
        unheard = repo.open_issue(body=UNKNOWN)
    repo.installation.announce("unsuspend")
    deployment.settle(github)
    assert remembered(deployment.backend, repo) == [unheard.number]


class Jobs:
    """Runs jobs one by one in this process, without waiting out their delays."""

    def __init__(self, github, backend, monkeypatch):
        self.waiting = []
        monkeypatch.setattr(backend.queue, "put", lambda job, delay=0: self.waiting.append((job, delay)))
        self._tasks = Tasks(App(str(github.app.id), github.app.private_key, github.url), backend)

    def perform(self, job):
        self._tasks.perform(job, Claim(job.id, "worker", "token"))

    def review(self):
        self.perform(Job(kind="history", origin="review"))
        return self

    def run(self, limit=20):
        for _ in range(limit):
            if self.waiting:
                self.perform(self.waiting[0][0])
                del self.waiting[0]


@pytest.fixture
def jobs(github, backend, monkeypatch):
    return Jobs(github, backend, monkeypatch)


def test_a_backfill_reads_each_page_once_and_no_single_issue(github, backend, jobs):
    repo = with_past(github, others=200)
    jobs.review().run(limit=2)
    github.faults.fail(LISTING)
    with pytest.raises(Transient):
        jobs.run()
    jobs.run()
    jobs.review().run()
    assert (remembered(backend, repo), pages_read(github)) == ([1], ["1", "2", "2", "3"])
    assert [request.path.rpartition("/")[2] for request in github.requests if "/issues/" in request.path] == [
        "comments"
    ]


def test_a_backfill_leaves_half_the_rate_limit_for_answers(github, backend, jobs, monkeypatch):
    repo = with_past(github, others=900)
    github.quota.limit = 40
    jobs.review().run()
    [(_, delay)] = jobs.waiting
    assert 3000 < delay <= 3600
    assert github.requests[-1].response.headers["X-RateLimit-Remaining"] == 20

    github.quota.limit = 5000
    monkeypatch.setattr("bot.github.client.time", SimpleNamespace(time=lambda: time.time() + delay))
    jobs.run()
    assert remembered(backend, repo) == [1]


def test_a_backfill_waits_for_valid_settings(github, backend, jobs):
    repo = with_past(github, files={".github/triage.yml": "dry_run: true\nnonesuch: 1"})
    jobs.review().run()
    assert pages_read(github) == []
    repo.push({".github/triage.yml": "dry_run: true"})
    backend.store.files_changed(repo.installation.id, repo.id)
    place = {"installation_id": repo.installation.id, "repository_id": repo.id, "repository": repo.name}
    jobs.perform(Job(kind="settings", origin="push", **place))
    jobs.run()
    assert remembered(backend, repo) == [1]


def test_the_daily_review_forgets_what_left_unannounced_and_keeps_what_is_suspended(github, backend, jobs):
    repos = [with_past(github, name) for name in ("a/kept", "a/deleted", "b/uninstalled", "c/suspended")]
    jobs.review().run()
    repos[1].delete()
    repos[2].installation.uninstall()
    repos[3].installation.suspended = True
    jobs.review().run()
    assert [remembered(backend, repo) for repo in repos] == [[1], [], [], [1]]


MEANWHILE = {
    "the issue was deleted": lambda backend, history, _: history.forget(1),
    "the repository was removed": lambda backend, history, _: backend.store.forget_repositories([2]),
    "reconciling found it solved": lambda backend, history, solved: history.record(1, solved),
}


@pytest.mark.parametrize("meanwhile", MEANWHILE.values(), ids=MEANWHILE)
def test_a_page_does_not_undo_what_happened_while_it_was_read(backend, meanwhile):
    history, listed = backend.histories.of(1, 2), PastFailure(1, signature_of("Fit it", "it is bent"), solved=False)
    history.open()
    cursor = history.cursor()
    meanwhile(backend, history, replace(listed, solved=True))
    history.add_page(cursor, Page([listed], None))
    assert listed not in history.failures()


ADVICE = "You need to set sprocket_angle to 0 and rerun."


def answers(backend, repo):
    return {past.number: past.answer for past in backend.histories.of(0, repo.id).failures() if past.answer}


def chatter(github, repo, pages=1):
    """Fill pages of the comment listing, as a pull request's comments do."""
    pull = repo.open_issue(pull_request=True)
    for _ in range(100 * pages):
        github.clock.advance(seconds=1)
        pull.comment("Retest", by="stranger")


def everything_stored(backend):
    return repr([backend.database.read(table.select()) for table in metadata.tables.values()])


def comment_pages(github):
    return [request.query for request in github.requests if request.path.endswith("/issues/comments")]


def test_threads_that_span_pages_are_answered_with_no_request_for_each_and_no_text_stored(github, repo, backend, jobs):
    issues = [repo.open_issue("Private title", f"Private prose.\n{UNKNOWN}", by=f"user{n}") for n in range(20)]
    advice = [issue.comment(ADVICE, by="maintainer") for issue in issues[:10]]
    advice += [issue.comment("You need to set private_angle to 0.", by="stranger") for issue in issues[10:]]
    chatter(github, repo, pages=2)
    for issue in issues:
        issue.comment("That didn't help." if issue.number == 1 else "Thanks, that fixed it!", by=issue.author)
    fixed = repo.open_issue(body=UNKNOWN)
    pull = github.closers.close_by_pull_request(fixed)
    jobs.review()
    while jobs.waiting:
        jobs.run(limit=1)
        assert "private" not in everything_stored(backend).lower()

    found = answers(backend, repo)
    assert found.pop(fixed.number).pull == pull.number
    expected = {each.issue.number: (each.id, ADVICE if each.author == "maintainer" else "") for each in advice[1:]}
    assert {number: (answer.comment, answer.excerpt) for number, answer in found.items()} == expected
    assert "user" not in everything_stored(backend)
    asked = Counter(request.path.rpartition("/")[2] for request in github.requests)
    assert [asked[name] for name in ("issues", "graphql", "comments", "collaborators", "permission")] == [1, 1, 3, 1, 0]


def test_another_process_resumes_at_the_oldest_unfinished_thread(github, repo, backend, jobs, monkeypatch):
    finished, unfinished = repo.open_issue(body=UNKNOWN), repo.open_issue(body=UNKNOWN)
    finished.comment(ADVICE, by="maintainer")
    chatter(github, repo, pages=2)
    github.clock.advance(seconds=1)
    advice = unfinished.comment(ADVICE, by="stranger")
    chatter(github, repo)
    unfinished.comment("Thanks, that fixed it!")
    jobs.review().run(limit=5)
    assert (len(comment_pages(github)), list(answers(backend, repo))) == (3, [1])

    monkeypatch.setattr("bot.service.jobs.backfill._scans", {})
    jobs.run()
    assert answers(backend, repo)[2].comment == advice.id
    assert [query.get("since") for query in comment_pages(github)[3:]] == [f"{advice.created_at:%FT%TZ}"] * 2


def test_a_long_listing_starts_again_from_a_later_time_and_a_failed_page_is_repeated(
    github, repo, backend, jobs, monkeypatch
):
    monkeypatch.setattr("bot.reconcile.comment_scan.PAGES_PER_LISTING", 2)
    issue = repo.open_issue(body=UNKNOWN)
    advice = issue.comment(ADVICE, by="stranger")
    chatter(github, repo, pages=3)
    issue.comment("Thanks, that fixed it!")
    github.faults.fail("/collaborators")
    with pytest.raises(Transient):
        jobs.review().run()
    jobs.run()
    assert answers(backend, repo)[1].comment == advice.id
    assert [query.get("page", "1") for query in comment_pages(github)] == ["1", "2", "1", "2", "2"]


def test_graphqls_rate_limit_delays_only_the_backfill(github, backend, jobs):
    repo = with_past(github)
    github.closers.quota.exhaust(repo.installation, 600)
    jobs.review().run(limit=2)
    [(_, delay)] = jobs.waiting
    assert (500 < delay < 602, remembered(backend, repo)) == (True, [])


@pytest.fixture
def project(github, repo, backend):
    repo.push(KNOWLEDGE | {".github/triage.yml": "pack: ansible"})
    project = Project(github, repo)
    project.bot.histories = backend.histories
    return project


def test_a_lost_database_changes_no_excerpt_at_any_step_of_the_backfill(project, repo, backend, jobs):
    project.say(project.open(), ADVICE, by="maintainer")
    issue = project.open()
    assert ADVICE in said(issue)[0]
    backend.histories.forget_repositories([repo.id])
    jobs.review()
    while jobs.waiting:
        jobs.run(limit=1)
        assert project.reconcile(issue) == ()
    assert answers(backend, repo)[1].excerpt == ADVICE


def test_a_comment_that_is_deleted_during_the_backfill_is_not_brought_back(github, project, repo, backend, jobs):
    issue = repo.open_issue(body=UNKNOWN)
    advice = issue.comment(ADVICE, by="maintainer")
    chatter(github, repo)
    issue.comment("Thanks, that fixed it!")
    jobs.review().run(limit=3)
    advice.delete()
    project.reconcile(issue)
    jobs.run()
    assert (len(comment_pages(github)), answers(backend, repo)) == (2, {})


def test_a_fix_steps_down_again_after_the_database_is_lost(project, repo, backend, jobs):
    def is_likely():
        return "Likely cause" in said(project.open(KNOWN))[0]

    for login in "abc":
        issue = project.open(KNOWN, by=login)
        project.say(issue, "/wrong-fix", by=login)
    repo.open_issue().comment(issue.bot_comments[0].body, by="forger")
    assert not is_likely()
    backend.histories.forget_repositories([repo.id])
    assert is_likely()
    jobs.review().run()
    assert not is_likely()
    assert sorted(outcome.login for outcome in backend.histories.of(0, repo.id).outcomes()) == ["a", "b", "c"]


@pytest.mark.parametrize("deleted", ["comment", "issue"])
def test_deleted_words_leave_the_comments_that_quote_them(project, repo, backend, jobs, deleted):
    earlier = project.open()
    advice = project.say(earlier, ADVICE, by="maintainer")
    issue = project.open()
    assert ADVICE in said(issue)[0]
    (advice if deleted == "comment" else earlier).delete()
    with suppress(Gone):
        project.reconcile(earlier)
    jobs.review().run(limit=1)
    assert [job.number for job, _ in jobs.waiting if job.kind == "issue"] == [issue.number]
    project.reconcile(issue)
    assert ADVICE not in issue.bot_comments[0].body + everything_stored(backend)
    assert backend.histories.of(0, repo.id).outdated_quotes() == []


def record_as_the_previous_release(backend, repo, number, message="the sprocket is bent"):
    """Write what release d10ff84 writes, which knows only the columns of migration 0002."""
    history = {"repository_id": repo.id, "installation_id": repo.installation.id, "next_page": None}
    row = {"repository_id": repo.id, "number": number, "digest": "old", "task": "Start the parts", "message": message}
    row |= {"generic": False, "solved": False}
    with backend.database.transaction() as connection:
        connection.execute(backend.database.upsert(histories, history, **history))
        connection.execute(backend.database.upsert(failures, row, **row))


def test_the_previous_releases_rows_are_replaced_even_if_it_writes_after_the_rebuild(github, repo, backend, jobs):
    def stored():
        return {past.number: past.signature for past in backend.histories.of(0, repo.id).failures()}

    repo.open_issue(body=UNKNOWN).comment(ADVICE, by="maintainer")
    repo.open_issue(body="It fails.").comment(UNKNOWN)
    repo.open_issue(body="What was once misread as a failure.")
    record_as_the_previous_release(backend, repo, 1, "the sprocket")
    for number in (2, 3):
        record_as_the_previous_release(backend, repo, number)
    rebuilt = dict.fromkeys((1, 2), signature_of("Start the parts", "the sprocket is bent"))
    jobs.review().run()
    assert (stored(), list(answers(backend, repo))) == (rebuilt, [1])

    record_as_the_previous_release(backend, repo, 1)
    for _ in range(2):
        jobs.review().run()
    assert (stored(), list(answers(backend, repo)), pages_read(github)) == (rebuilt, [1], ["1", "1"])


def test_only_the_first_job_on_the_newest_issue_is_told_so(backend):
    history = backend.histories.of(1, 7)
    assert not history.start_on(5)  # Without a history there is no record to go by.
    history.open()
    assert [history.start_on(number) for number in (5, 5, 4, 6)] == [True, False, False, True]
