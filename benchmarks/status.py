"""Requests and CPU time of `triage-bot status` and of the dashboard: python -m benchmarks.status [ISSUES]"""

import json
import os
import subprocess
import sys
import tempfile
import time

from bot.policy.markers import Answer, mark
from bot.resources import ROOT
from tests.bot_in_process import Bot, target
from tests.fake_github import FakeGitHub
from tests.fake_github.api_releases import publish

YEARS = 5


def fill(repo, size):
    """Spread the corpus over the years. Each issue has three comments, and one in five is still open."""
    github, reports = repo.github, [path.read_text() for path in sorted(ROOT.glob("tests/corpus/kubespray/*.md"))]
    github.clock.advance(days=-365 * YEARS)
    for index in range(size):
        issue = repo.open_issue(body=reports[index % len(reports)], by=f"reporter-{index}")
        issue.comment(mark("An answer.", Answer(offered=(f"fix-{index % 40}",))), by=github.app.login)
        issue.comment("Same here.", by=f"stranger-{index}")
        issue.comment("Any news?", by="maintainer" if index % 2 else issue.author)
        if index % 5:
            issue.close()
        if index == size * 0.99:
            publish(repo, "v2.0.0")
        github.clock.advance(days=365 * YEARS / size)


def status(github, repo, size):
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "bot", "status", repo.name, "--json"]
        before = os.times()
        printed = subprocess.check_output(command, env=os.environ | github.env | {"TRIAGE_DATA_DIR": data})
    if json.loads(printed)["totals"]["answered"] != size:
        sys.exit("the status does not count every answer")
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def dashboard(github, repo, size):
    started = time.thread_time()  # The fake answers on other threads.
    if not Bot(github).reconciler.refresh_dashboard(target(repo)).actions:
        sys.exit("no dashboard was opened")
    return time.thread_time() - started


def main(size=5_000):
    print("| Issues | Run | Requests | CPU seconds |")
    print("|---|---|---|---|")
    with FakeGitHub() as github:
        repo = github.add_repo(files={".github/triage.yml": "pack: kubespray\ndashboard: true"})
        with github.quietly():
            fill(repo, size)
        for run in (status, dashboard):
            github.requests.clear()
            seconds = run(github, repo, size)
            print(f"| {size:,} | {run.__name__} | {len(github.requests)} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
