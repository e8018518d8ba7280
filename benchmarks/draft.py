"""Time `triage-bot knowledge draft` on 5,000 issues with comments: python -m benchmarks.draft [--issues N]"""

import argparse
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from string import ascii_lowercase

import yaml

from benchmarks.reading import CORPUS, load
from benchmarks.replay import MEAN_CHARACTERS, PASSING_TASK
from tests.fake_github import FakeGitHub

# Every other report is from the corpus. The rest share this many made-up failures, a few common and most rare.
FAILURES = 600
ANSWERED_SHARE = 0.3


def made_up_failures(chance):
    def word():
        return "".join(chance.choices(ascii_lowercase, k=8))

    for _ in range(FAILURES):
        result = json.dumps({"msg": f"the {word()} service cannot load its {word()} table from the {word()} store"})
        yield f"```\nTASK [common : Configure {word()}] ***\nfatal: [node1.example.test]: FAILED! => {result}\n```"


def discuss(issue, answered):
    """Add five comments, and close the issue."""
    reporter, log = issue.author, "journal line that says nothing of use\n" * 30
    issue.comment("Could you share the journal of that node?", by="maintainer")
    issue.comment(f"Here it is:\n```\n{log}```", by=reporter)
    issue.comment("I see the same on a fresh install, with the default settings on three nodes.", by="passer-by")
    if answered:
        issue.comment(f"You need to set `option_{issue.number}: true` and rerun the playbook.", by="maintainer")
        issue.comment("Thanks, that fixed it!", by=reporter)
    else:
        issue.comment("Is there any news on this?", by=reporter)
        issue.comment("Closing, as there has been no activity for a long time.", by="maintainer")
    issue.close()


def fill(repo, size):
    """There is a pull request with two comments for each issue, as on a real tracker."""
    chance = random.Random(1)
    samples, failures = cycle(load(CORPUS)), list(made_up_failures(chance))
    weights = [1 / rank for rank in range(1, FAILURES + 1)]
    for number in range(size):
        body = next(samples).body if number % 2 else chance.choices(failures, weights)[0]
        steps = (MEAN_CHARACTERS - len(body)) // len(PASSING_TASK)
        run = "".join(PASSING_TASK.format(step=step, number=number) for step in range(steps))
        repo.github.clock.advance(hours=6)
        issue = repo.open_issue("The run fails", body.replace("TASK [", f"{run}TASK [", 1), by=f"reporter{number}")
        discuss(issue, chance.random() < ANSWERED_SHARE)
        pull = repo.open_issue("A change", pull_request=True)
        for text in ("/lgtm", "/approve"):
            pull.comment(text, by="maintainer")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=5_000)
    size = parser.parse_args().issues
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder:
        repo, out = github.add_repo(), Path(folder, "triage")
        with github.quietly():
            fill(repo, size)
        settings = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.tokens.personal(), "XDG_CACHE_HOME": folder}
        command = [sys.executable, "-m", "bot", "knowledge"]
        started = time.perf_counter()
        subprocess.run(
            [*command, "draft", repo.name, "--out", out], env=os.environ | settings, check=True, stdout=sys.stderr
        )
        seconds = time.perf_counter() - started
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([*command, "check", out], check=True, stdout=sys.stderr)
        reports = [issue.body for issue in repo.issues.values() if not issue.pull_request]
        figures = {
            "Issues": f"{size:,}",
            "Mean characters": f"{sum(map(len, reports)) // size:,}",
            "Comments": f"{len(repo.comments):,}",
            "Entries": len(yaml.safe_load((out / "drafted.yaml").read_text())),
            "Requests": len(github.requests),
            "Seconds": f"{seconds:.0f}",
            "CPU seconds": f"{usage.ru_utime + usage.ru_stime:.0f}",
            "Peak MB": usage.ru_maxrss // 1024,
        }
    for row in (figures, ["---"] * len(figures), figures.values()):
        print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    main()
