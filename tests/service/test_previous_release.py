"""Today's code carries on from the database and the comments that release d10ff84 left when it was killed."""

import base64
import json
import re
import time
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.policy.markers import unmark
from tests.policy.reports import UNKNOWN, VERSIONS, failure
from tests.releases.stored import load_database, load_github, moved_in_time
from tests.source.installer import FILES, TAG, report

RELEASE = Path(__file__).parents[1] / "releases" / "d10ff84"
DOWNTIME_SECONDS = 120


@pytest.fixture(params=["sqlite", "postgres"])
def upgraded(request, github, deployment):
    """A deployment on the release's database, not yet started. The fake GitHub is as the release left it."""
    if request.param == "postgres":
        deployment.env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    sql, state = ((RELEASE / f"{request.param}{ending}").read_text() for ending in (".sql", "-github.json"))
    stored_at = json.loads(state)["stored_at"]
    later = int(time.time() - stored_at) - DOWNTIME_SECONDS
    load_database(deployment.backend.database.url, moved_in_time(sql, stored_at, later))
    load_github(github, moved_in_time(state, stored_at, later))
    deployment.env["TRIAGE_TAKEOVER_SECONDS"] = "12"
    return deployment


def issues_of(github):
    return {issue.title: issue for repo in github.repos.values() for issue in repo.issues.values()}


def kinds(issue):
    return [unmark(comment.body)[1].kind for comment in issue.bot_comments]


def state_of(issues):
    return {title: (kinds(issue), sorted(issue.labels), issue.state) for title, issue in issues.items()}


def test_every_job_is_finished_and_every_conversation_is_continued(github, upgraded):
    issues = issues_of(github)
    [notice] = github.find_repo("example/misconfigured").issues.values()
    stored_kinds = {kind for issue in issues.values() for kind in kinds(issue)} | {unmark(notice.body)[1].kind}
    assert stored_kinds == {
        "answer",
        "fix-found",
        "secret",
        "reply",
        "request",
        "fix",
        "other-failure",
        "closing",
        "notice",
    }
    listed = upgraded.run("jobs").stdout.splitlines()
    assert [line.split()[0] for line in listed] == ["queued", "queued", "running", "delayed", "parked"]
    assert listed[-1].endswith("Validation Failed")
    before = state_of(issues)
    issues["source"].repo.refs[TAG] = FILES  # The cached index is of an older format, so it is built again.

    upgraded.start("serve")
    assert upgraded.run("jobs", "retry", "--all").returncode == 0
    upgraded.settle(github)
    answered = ["answer"], ["known-fix"], "open"
    expected = before | dict.fromkeys(("parked", "delayed", "received with no worker up"), answered)
    expected["running"] = ["answer", "reply"], ["known-fix"], "open"
    assert state_of(issues) == expected
    assert upgraded.run("jobs").stdout == "No unfinished jobs.\n"

    # Reconciling every issue again, and reviewing the settings again, repeats nothing.
    for issue in issues.values():
        issue.announce("edited", "maintainer")
    notice.repo.push({".github/triage.yml": "dry_rum: true\n"})
    upgraded.settle(github)
    assert state_of(issues) == expected
    assert len(notice.repo.issues) == 1

    issues["asked"].comment(VERSIONS + failure("widget cache overflow at last"))
    issues["known"].comment("/wrong-fix")
    issues["commands"].comment("The left one.")
    issues["stale"].comment("It still happens.")
    notice.repo.push({".github/triage.yml": None})
    same_failure = issues["related"].repo.open_issue(body=UNKNOWN)
    assert f"/blob/{TAG}/" in issues["source"].bot_comments[0].body
    same_version = issues["source"].repo.open_issue(body=report())
    upgraded.settle(github)
    assert state_of(issues)["asked"] == (["answer", "fix-found"], ["known-fix"], "open")
    assert list(unmark(issues["known"].bot_comments[0].body)[1].retracted) == ["widget-cache-full"]
    assert "needs/info" in before["commands"][1] and "needs/info" not in issues["commands"].labels
    assert "lifecycle/stale" in before["stale"][1] and "lifecycle/stale" not in issues["stale"].labels
    assert notice.state == "closed"
    assert f"#{issues['related'].number}" in same_failure.bot_comments[0].body  # from the stored history
    assert f"/blob/{TAG}/" in same_version.bot_comments[0].body


@pytest.mark.parametrize("upgraded", ["sqlite"], indirect=True)
def test_a_job_killed_as_it_was_being_parked_is_parked_and_can_be_retried(github, upgraded):
    """Its step's error is the one pickle that names a module of ours, and that module has moved since."""
    pickles = map(base64.b64decode, re.findall(r"'(gAS[\w+/=]+)'", (RELEASE / "sqlite.sql").read_text()))
    assert [name for each in pickles for name in re.findall(rb"bot\.[a-z.]+", each)] == [b"bot.service.attempts"]
    with upgraded.backend.database.transaction() as connection:
        connection.execute(sa.text("UPDATE workflow_status SET status = 'PENDING' WHERE status = 'ERROR'"))

    upgraded.start("serve")
    upgraded.settle(github)
    assert upgraded.run("jobs", "retry", "--all").stdout == "Queued again: 1\n"
    upgraded.settle(github)
    assert kinds(issues_of(github)["parked"]) == ["answer"]
