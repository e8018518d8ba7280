"""A whole conversation through the running service, with what it keeps in the database."""

import zlib

import pytest

from bot.service.db.tables import attachments
from bot.service.jobs.queue import Job
from tests.policy.conftest import said
from tests.policy.reports import KNOWLEDGE, KNOWN, PASSWORD, SECOND, SECRET, VERSIONS, failure


@pytest.fixture(params=["deployment", "cluster"])
def service(request, github, repo):
    service = request.getfixturevalue(request.param)
    with github.quietly():
        repo.push(KNOWLEDGE | {".github/triage.yml": "pack: ansible"})
    service.start("serve")
    return service


def test_an_attached_log_a_second_error_and_a_thumbs_down(github, repo, service):
    log = github.uploads.attach(
        "run.log", (SECRET + failure(f"widget cache overflow as {PASSWORD}")).replace("```", "")
    )
    issue = repo.open_issue(body=f"{VERSIONS}It fails: {log}")
    service.settle(github)
    issue.comment(f"That fixed it. Now I get:\n{SECOND}")
    service.settle(github)
    first, second = said(issue)
    assert ("Empty the cache" in first, "Install the licence" in second, issue.labels) == (True, True, ["known-fix"])
    assert sum(request.path.startswith("/user-attachments") for request in github.requests) == 1
    [row] = service.backend.database.read(attachments.select())
    assert b"widget cache overflow" in zlib.decompress(row.content)
    assert PASSWORD.encode() not in zlib.decompress(row.content)

    issue.bot_comments[1].react("-1")
    service.backend.queue.put(Job(kind="hourly", origin="now"))
    service.settle(github)
    history = service.backend.histories.of(repo.installation.id, repo.id)
    outcomes = {(outcome.fix, outcome.helped) for outcome in history.outcomes()}
    assert (outcomes, issue.labels) == ({("widget-cache-full", True), ("gizmo-unlicensed", False)}, [])

    issue.delete()
    service.settle(github)
    assert (history.outcomes(), service.backend.database.read(attachments.select())) == ([], [])


def test_a_fix_that_failed_for_three_people_is_only_possible_for_the_fourth(github, repo, service):
    issues = [repo.open_issue(body=KNOWN, by=login) for login in ("first", "second", "third")]
    service.settle(github)
    for issue in issues:
        issue.comment("That didn't help, same error.", by=issue.author)
    service.settle(github)
    issue = repo.open_issue(body=KNOWN)
    service.settle(github)
    assert ("One possibility" in said(issue)[0], issue.labels) == (True, [])
