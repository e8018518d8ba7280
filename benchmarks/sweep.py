"""Requests and time of `triage-bot sweep` as a backlog grows: python -m benchmarks.sweep"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter

from tests.fake_github import FakeGitHub
from tests.reconcile.backlog import waiting_on_maintainers, waiting_on_reporter

# Open issues, and how many of them are due.
RUNS = ((1_000, 10), (10_000, 10), (10_000, 100))
LISTINGS = {"/repos/{owner}/{repo}/issues", "/repos/{owner}/{repo}/issues/comments"}


def fill(repo, size, due):
    """Open `size` issues, `due` of them due. The rest are unanswered, answered, frozen or recently asked."""
    clock = repo.github.clock
    clock.advance(days=-200)
    recently_asked = []
    for index in range(size):
        if index % (size // due) == 0:
            waiting_on_reporter(repo)
        elif index % 4 == 0:
            repo.open_issue()
        elif index % 4 == 1:
            waiting_on_maintainers(repo)
        elif index % 4 == 2:
            waiting_on_reporter(repo).add_label("lifecycle/frozen")
        else:
            recently_asked.append(repo.open_issue())
    clock.advance(days=200)
    for issue in recently_asked:
        issue.comment("Does this still happen?", by="maintainer")


def sweep(github, repo):
    github.requests.clear()
    with tempfile.TemporaryDirectory() as data:
        environment = os.environ | github.env | {"TRIAGE_DATA_DIR": data}
        started = time.perf_counter()
        command = [sys.executable, "-m", "bot", "sweep", repo.name]
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started


def kind(request):
    if request.operation in LISTINGS:
        return "pages"
    return "issues" if "{issue_number}" in request.operation else "fixed"


def main():
    print("| Open issues | Due | Pages | For due issues | Other requests | Seconds | Writes of a second sweep |")
    print("|---|---|---|---|---|---|---|")
    for size, due in RUNS:
        with FakeGitHub() as github:
            repo = github.add_repo(files={".github/triage.yml": "sweep: {writes_per_run: 500}"})
            with github.quietly():
                fill(repo, size, due)
            seconds = sweep(github, repo)
            counts = Counter(map(kind, github.requests))
            marked = sum("lifecycle/stale" in issue.labels for issue in repo.issues.values())
            if marked != due:
                sys.exit(f"{due} issues were due, but {marked} were marked")
            sweep(github, repo)
            row = f"{size:,}", due, counts["pages"], counts["issues"], counts["fixed"], f"{seconds:.1f}"
            print("|", " | ".join(map(str, (*row, len(github.writes)))), "|", flush=True)


if __name__ == "__main__":
    main()
