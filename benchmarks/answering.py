"""Time to answer, requests, bursts and memory of a real `serve`: python -m benchmarks.answering"""

import random
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
import requests

from benchmarks.load import percentile_ms, report, send_all
from tests.fake_github import FakeGitHub
from tests.service.deployment import Deployment, wait_until

IDLE_ISSUES, BURST, DELIVERIES = 60, 1000, 10_000
DELAYED_ISSUES, LATENCY_SECONDS = 20, 0.3
BODY = report(8_000)


def time_to_answer(github, repo, deployment):
    seconds, pauses = [], random.Random(0)
    for _ in range(IDLE_ISSUES):
        time.sleep(pauses.uniform(0, 0.1))  # or every delivery would meet the queue's poll at the same point
        started = time.perf_counter()
        issue = repo.open_issue(body=BODY)
        wait_until(lambda issue=issue: issue.bot_comments, poll=0.002)
        seconds.append(time.perf_counter() - started)
        deployment.settle(github)
    print(
        f"Delivery to comment, {IDLE_ISSUES} issues one by one:"
        f" p50 {percentile_ms(seconds, 50):.0f} ms, p95 {percentile_ms(seconds, 95):.0f} ms"
    )


def round_trips(github, repo, deployment):
    """Compare the time to the comment with one request's, when each is delayed as on github.com."""

    def to_comment(number):
        started = time.perf_counter()
        issue = repo.open_issue(body=BODY, by=f"newcomer{number}")  # whose role is in no cache
        wait_until(lambda: issue.bot_comments, poll=0.002)
        seconds = time.perf_counter() - started
        deployment.settle(github)
        return seconds

    def one_request():
        started = time.perf_counter()
        requests.get(f"{github.url}/repos/{repo.name}", timeout=30).raise_for_status()
        return time.perf_counter() - started

    github.faults.latency = LATENCY_SECONDS
    ours, floor = median(map(to_comment, range(DELAYED_ISSUES))), median(one_request() for _ in range(DELAYED_ISSUES))
    github.faults.latency = 0
    print(f"With {LATENCY_SECONDS} s on each request, the comment takes {ours:.2f} s: {ours / floor:.1f} round trips")


def requests_made(github, repo, deployment):
    def count(act):
        github.requests.clear()
        act()
        deployment.settle(github)
        return sum(request.path.startswith("/repos") for request in github.requests)

    first = len(github.webhooks.deliveries)
    new = count(lambda: repo.open_issue(body=BODY))
    opened, *ours = github.webhooks.deliveries[first:]
    repeat = count(lambda: repo.issues[len(repo.issues)].announce("edited", "reporter"))
    again = count(lambda: github.webhooks.redeliver(opened))
    own = count(lambda: [github.webhooks.redeliver(delivery) for delivery in ours])
    print(f"GitHub requests: {new} for a new issue, {repeat} for an edit, {again} for a redelivery, {own} for ours")


def burst(github, repo, deployment):
    """Open many issues at once. Meanwhile the fake sends our own writes back as webhooks, as GitHub would."""
    github.webhooks.url = None
    issues = [repo.open_issue(body=BODY) for _ in range(BURST)]
    opened = github.webhooks.deliveries[-BURST:]
    github.webhooks.url = deployment.webhook_url
    started = time.perf_counter()
    latencies = send_all(opened, deployment.webhook_url)
    wait_until(lambda: not deployment.unfinished_jobs(), seconds=600, poll=0.2)
    seconds = time.perf_counter() - started
    deployment.settle(github)
    assert all(len(issue.bot_comments) == 1 for issue in issues)
    return f"{BURST / seconds:3.0f} answers/s, acknowledgement p99 {percentile_ms(latencies, 99):3.0f} ms"


def memory(serve):
    parent = psutil.Process(serve.pid)
    sizes = [process.memory_full_info() for process in (parent, *parent.children(recursive=True))]
    return f"RSS {sum(size.rss for size in sizes) / 1e6:.0f} MB, PSS {sum(size.pss for size in sizes) / 1e6:.0f} MB"


def main():
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder, Deployment(Path(folder), github.env) as ours:
        github.webhooks.url = ours.webhook_url
        github.quota.limit = 10**9
        serve = ours.start("serve")
        repo = github.add_repo("example/openshift-ansible")
        repo.open_issue(body=BODY)  # warms the caches
        ours.settle(github)
        time_to_answer(github, repo, ours)
        round_trips(github, repo, ours)
        requests_made(github, repo, ours)
        print(f"Bursts of {BURST} new issues, each answered once. Memory before: {memory(serve)}")
        while len(github.webhooks.deliveries) < DELIVERIES:
            rate = burst(github, repo, ours)
            print(f"  {rate}; after {len(github.webhooks.deliveries):5} deliveries {memory(serve)}", flush=True)
            github.requests.clear()


if __name__ == "__main__":
    main()
