"""The Procfile's processes, several of each, on PostgreSQL."""

import signal
from collections import Counter

import requests
import sqlalchemy as sa

from tests.service.deployment import THIN_REPORT, free_port, wait_until

COMMENT = r"POST .*/comments$"


def start_workers(cluster, count):
    workers = [cluster.launch("worker") for _ in range(count)]
    for worker in workers:
        worker.wait_for("started on")
    return workers


def holder_of(cluster, delivery, workers):
    runner = cluster.backend.claims.on(delivery.guid).worker_id
    return next(worker for worker in workers if f"worker {runner} started" in worker.output)


def test_two_webs_and_two_workers_take_one_job_at_a_time_per_issue(github, repo, cluster):
    assert cluster.run("migrate").returncode == 0
    github.webhooks.url = None
    second_port = str(free_port())
    cluster.launch("web", PORT=second_port)
    cluster.start("web")
    cluster.processes[0].wait_for("Listening on")
    workers = start_workers(cluster, 2)

    first_write = github.faults.hold(COMMENT)
    issues = [repo.open_issue(body=THIN_REPORT) for _ in range(12)]
    for issue in issues:
        issue.edit(title="Install still fails")
        issue.comment("Any news?")
    for delivery in list(github.webhooks.deliveries):
        for url in (cluster.webhook_url, f"http://127.0.0.1:{second_port}/webhook"):
            assert github.webhooks.send(delivery, url) == 202

    # The held issue's later jobs wait behind it, though both workers are idle.
    wait_until(lambda: cluster.unfinished_jobs() <= 3)
    assert sorted(len(issue.bot_comments) for issue in issues) == [0] + [1] * 11
    first_write.release()
    cluster.settle(github)
    assert [len(issue.bot_comments) for issue in issues] == [1] * 12
    assert sum(worker.output.count("reconciled") for worker in workers) == 36


def test_the_jobs_of_a_dead_or_frozen_worker_are_taken_over(github, repo, cluster):
    cluster.env["TRIAGE_TAKEOVER_SECONDS"] = "3"
    cluster.launch("web").wait_for("Listening on")
    workers = start_workers(cluster, 2)

    # Frozen between reading and writing: when it wakes, it still believes that the issue has no comment.
    last_read = github.faults.hold(r"GET .*/issues/1$", lands=True)
    first = repo.open_issue(body=THIN_REPORT)
    assert last_read.reached.wait(60)
    frozen = holder_of(cluster, github.webhooks.deliveries[0], workers)
    frozen.send_signal(signal.SIGSTOP)
    last_read.release()
    wait_until(lambda: first.labels)
    frozen.send_signal(signal.SIGCONT)
    frozen.wait_for("left to the worker that took it over")
    cluster.settle(github)

    write = github.faults.hold(COMMENT, lands=True)
    opened = len(github.webhooks.deliveries)
    second = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)
    holder_of(cluster, github.webhooks.deliveries[opened], workers).kill_all()
    cluster.settle(github)
    assert [(len(issue.bot_comments), issue.labels) for issue in (first, second)] == [(1, ["needs/info"])] * 2

    # Had the frozen worker been past its last check, it would have posted this on waking.
    first.comment(first.bot_comments[0].body, by=github.app.login)
    cluster.settle(github)
    assert len(first.bot_comments) == 1


def test_a_worker_frozen_between_two_writes_undoes_nothing_when_it_wakes(github, repo, cluster):
    cluster.env["TRIAGE_TAKEOVER_SECONDS"] = "3"
    repo.add_label("kind/bug")
    cluster.launch("web").wait_for("Listening on")
    workers = start_workers(cluster, 2)
    issue = repo.open_issue(body=THIN_REPORT)
    cluster.settle(github)

    first_write = github.faults.hold(r"POST .*/issues/1/labels$", lands=True)
    commands = len(github.webhooks.deliveries)
    issue.comment("/kind bug\n/bot status\n/close", by="maintainer")
    assert first_write.reached.wait(60)
    frozen = holder_of(cluster, github.webhooks.deliveries[commands], workers)
    frozen.send_signal(signal.SIGSTOP)
    first_write.release()
    cluster.settle(github)
    assert issue.state == "closed"
    issue.reopen()
    cluster.settle(github)

    writes = len(github.writes)
    frozen.send_signal(signal.SIGCONT)
    frozen.wait_for("left to the worker that took it over")
    assert (len(github.writes), issue.state, len(issue.bot_comments)) == (writes, "open", 2)


def test_a_schedule_fires_once_for_all_workers(github, cluster):
    github.webhooks.url = None
    repo = github.add_repo(files={".github/triage.yml": "sweep: {enabled: true, close_unanswered: true}"})
    left_alone = github.add_repo("example/no-sweep")
    github.clock.advance(days=-100)
    with github.quietly():
        issues = [each.open_issue(body=THIN_REPORT) for each in (repo, left_alone)]
    github.clock.advance(days=100)

    cluster.env["TRIAGE_SWEEP_SCHEDULE"] = "*/2 * * * * *"
    workers = start_workers(cluster, 2)
    wait_until(lambda: issues[0].labels)

    def sweeps():
        return Counter(line["job"] for worker in workers for line in worker.log if line.get("kind") == "sweep")

    so_far = len(sweeps())
    wait_until(lambda: len(sweeps()) >= so_far + 2)
    assert set(sweeps().values()) == {1}
    assert [(issue.labels, len(issue.bot_comments)) for issue in issues] == [(["lifecycle/stale"], 1), ([], 0)]


def test_pacing_and_rate_limits_hold_up_one_installation_on_every_worker(github, repo, cluster):
    cluster.env["TRIAGE_PACE_WRITES"] = "true"
    cluster.launch("web").wait_for("Listening on")
    workers = start_workers(cluster, 2)
    limited, free = github.add_repo("limited/installer"), github.add_repo("free/installer")

    def requests_to_limited():
        return [request for request in github.requests if "/repos/limited/" in request.path]

    cluster.settle(github)
    github.faults.rate_limit("/repos/limited/", retry_after=3600)
    limited.open_issue(body=THIN_REPORT)
    wait_until(lambda: cluster.backend.pacer.held_for(limited.installation.id))
    before_the_hold = len(requests_to_limited())
    for _ in range(20):  # more than the workers have slots
        limited.open_issue(body=THIN_REPORT)
    burst = [repo.open_issue(body=THIN_REPORT) for _ in range(35)]
    other = free.open_issue(body=THIN_REPORT)

    def handled():
        lines = (line for worker in workers for line in worker.log if line.get("kind") == "issue")
        return {line["delivery"] for line in lines}

    wait_until(lambda: len(handled()) == 57)
    assert len(other.bot_comments) == 1
    assert len(requests_to_limited()) == before_the_hold
    assert 60 <= len([request for request in github.writes if repo.name in request.path]) <= 80
    unanswered = [issue for issue in burst if not issue.bot_comments]
    assert cluster.metric("triage_queue_depth", state="delayed") >= 21 + len(unanswered)


def test_a_database_outage_refuses_deliveries_and_loses_none(github, repo, postgres_server, cluster):
    cluster.start("serve")
    write = github.faults.hold(COMMENT)
    in_flight = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)

    name = sa.make_url(cluster.env["DATABASE_URL"]).database
    postgres_server.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    postgres_server.exec_driver_sql(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    write.release()
    refused = repo.open_issue(body=THIN_REPORT)
    github.webhooks.flush()
    delivery = github.webhooks.deliveries[-1]
    assert delivery.status == 503
    assert [requests.get(f"{cluster.url}/{path}").status_code for path in ("healthz", "readyz")] == [200, 503]

    postgres_server.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    github.webhooks.redeliver(delivery)
    cluster.settle(github)
    assert [len(issue.bot_comments) for issue in (in_flight, refused)] == [1, 1]
