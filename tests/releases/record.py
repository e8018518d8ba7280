"""Runs a release against the fake GitHub, kills it with jobs in every state, and stores what it left behind.

python -m tests.releases.record NAME PATH/TO/triage-bot [URL OF AN EMPTY POSTGRESQL DATABASE]
"""

import math
import socket
import sys
import tempfile
from pathlib import Path

from tests.fake_github import FakeGitHub
from tests.policy.reports import INCOMPLETE, KNOWLEDGE, KNOWN, SECRET, UNKNOWN, VERSIONS, failure
from tests.releases.stored import dump_database, dump_github
from tests.service.deployment import Deployment, wait_until
from tests.source.installer import FILES, TAG, report

SETTINGS = """\
pack: ansible
one_failure_per_issue: true
sweep:
  enabled: true
  close_unanswered: true
"""


def hold_conversations(github, repo, release):
    """Draw every kind of comment from the release. Each issue's title says what it is for."""
    github.clock.advance(days=-100)
    with github.quietly():
        repo.open_issue("stale", INCOMPLETE)
    github.clock.advance(days=100)
    assert release.run("sweep", repo.name).returncode == 0

    github.add_repo("example/misconfigured").push({".github/triage.yml": "dry_rum: true\n"})
    installer = github.add_repo("openshift/openshift-ansible")
    installer.refs[TAG] = FILES
    installer.open_issue("source", report())

    bodies = {"known": KNOWN, "asked": INCOMPLETE, "fix found": INCOMPLETE, "commands": UNKNOWN, "related": UNKNOWN}
    issues = {}
    for title, body in bodies.items():
        issues[title] = repo.open_issue(title, body)
        release.settle(github)
    replies = [
        ("fix found", KNOWN, "reporter"),
        ("known", SECRET, "reporter"),
        ("known", "Same here:\n" + failure("the flange is loose").replace("Start the parts", "Fit the flange"), "ann"),
        ("commands", "/bot status", "ann"),
        ("commands", "/known-fix gadget-cog", "maintainer"),
        ("commands", "/needs-info Which sprocket is it?", "maintainer"),
    ]
    for title, body, author in replies:
        issues[title].comment(body, by=author)
        release.settle(github)


def leave_jobs(github, repo, release, worker):
    def open_issue(title):
        """Returns the issue, and the pattern of the request that would answer it."""
        issue = repo.open_issue(title, VERSIONS + failure(f"widget cache overflow when {title}"))
        return issue, f"POST /repos/{repo.name}/issues/{issue.number}/comments$"

    with github.lock:
        _, write = open_issue("parked")
        github.faults.fail(write, 422, message="Validation Failed", times=math.inf)
    release.settle(github)
    with github.lock:
        _, write = open_issue("delayed")
        github.faults.fail(write, 502, times=math.inf)
    worker.wait_for("will run again in 15 s")
    with github.lock:
        running, write = open_issue("running")
        landed = github.faults.hold(write, lands=True)
    assert landed.reached.wait(60)
    running.comment("/bot help")  # its job is queued behind the running one
    wait_until(lambda: release.backend.queue.has(github.webhooks.deliveries[-1].guid))
    worker.kill_all()
    open_issue("received with no worker up")
    github.webhooks.flush()


def main(name, command, database_url=None):
    folder = Path(__file__).parent / name
    folder.mkdir(exist_ok=True)
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as scratch:
        env = github.env | ({"DATABASE_URL": database_url} if database_url else {})
        with Deployment(Path(scratch), env, command=[command]) as release:
            github.webhooks.url = release.webhook_url
            repo = github.add_repo(files=KNOWLEDGE | {".github/triage.yml": SETTINGS})
            release.start("web")
            worker = release.start("worker")
            hold_conversations(github, repo, release)
            leave_jobs(github, repo, release, worker)
            sql = dump_database(release.backend.database.url).replace(f"{socket.gethostname()}-", "old-host-")
            kind = "postgres" if database_url else "sqlite"
            (folder / f"{kind}.sql").write_text(sql)
            (folder / f"{kind}-github.json").write_text(dump_github(github))


if __name__ == "__main__":
    main(*sys.argv[1:])
