"""The Action's time from its first step to the comment, with a cold and a warm cache: python -m benchmarks.action"""

import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.action.runner import Runner
from tests.action.workflow import EXAMPLE, latest_event
from tests.fake_github import FakeGitHub

RUNS = 3
LATENCY = 0.15  # seconds that each request to GitHub takes


def answer(github, repo, runner):
    """Run the workflow on a new issue. Return the seconds and the requests up to the comment, and the job."""
    issue = repo.open_issue(body=EXAMPLE)
    github.requests.clear()
    with ThreadPoolExecutor(1) as pool:
        started, running = time.perf_counter(), pool.submit(runner.run, *latest_event(github))
        while not (issue.comments or running.done()):
            time.sleep(0.01)
        seconds, requests = time.perf_counter() - started, len(github.requests)
        job = running.result()
    assert len(issue.comments) == 1
    return seconds, requests, job


def describe(name, runs):
    seconds, requests, jobs = zip(*runs, strict=True)
    print(
        f"{name} cache, start to comment: median {statistics.median(seconds):.1f} s"
        f" ({min(seconds):.1f} to {max(seconds):.1f} s in {len(runs)} runs), {max(requests)} requests"
    )
    for step in jobs[0].seconds:
        print(f"  {step}: {statistics.median(job.seconds[step] for job in jobs):.1f} s")


def main():
    os.environ["PIP_NO_CACHE_DIR"] = "1"  # A hosted runner starts with nothing downloaded.
    cold, warm = [], []
    with FakeGitHub() as github:
        github.faults.latency = LATENCY
        repo = github.add_repo("example/openshift-ansible")
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory() as cache:
                runner = Runner(repo, Path(cache))
                cold.append(answer(github, repo, runner))
                warm.append(answer(github, repo, runner))
    print(f"Each request to GitHub takes {LATENCY * 1000:.0f} ms. The last step goes on after the comment.")
    describe("Cold", cold)
    describe("Warm", warm)


if __name__ == "__main__":
    main()
