"""Processes die, restart and lose their database, and every acknowledged issue is still answered exactly once."""

import os
import shutil
import signal
import sys
import time
from pathlib import Path

import psutil
import pytest
import requests

import bot
from bot.resources import ROOT
from tests.service.deployment import THIN_REPORT, Deployment, free_port, wait_until

COMMENT = r"POST .*/comments$"


def answers(*issues):
    return [(len(issue.bot_comments), issue.labels) for issue in issues]


def once(count):
    return [(1, ["needs/info"])] * count


def refuses_connections(url):
    try:
        requests.get(url, timeout=5)
    except requests.RequestException:
        return True
    return False


def test_sigkill_of_serve_in_mid_job(github, repo, deployment):
    serve = deployment.start("serve")
    writes = [github.faults.hold(COMMENT, lands=True), github.faults.hold(COMMENT)]
    issues = [repo.open_issue(body=THIN_REPORT) for _ in writes]
    assert all(write.reached.wait(60) for write in writes)
    serve.kill()
    wait_until(lambda: refuses_connections(deployment.url))  # the web server follows its parent
    github.faults.clear()

    deployment.env["TRIAGE_TAKEOVER_SECONDS"] = "3600"  # a restart resumes its own jobs without waiting for that
    deployment.start("serve")
    deployment.settle(github)
    assert answers(*issues) == once(2)


def test_sigkill_of_web_under_load_and_redelivery_of_what_failed(github, repo, deployment):
    web = deployment.start("web")
    issues = [repo.open_issue(body=THIN_REPORT) for _ in range(10)]
    wait_until(lambda: github.webhooks.deliveries[3].status)
    web.kill_all()
    issues += [repo.open_issue(body=THIN_REPORT) for _ in range(3)]
    github.webhooks.flush()
    acknowledged = {delivery.guid for delivery in github.webhooks.deliveries if delivery.status == 202}
    assert 4 <= len(acknowledged) <= 10

    deployment.start("serve")
    deployment.settle(github)
    assert answers(*issues) == once(13)
    assert not acknowledged & {delivery.guid for delivery in github.webhooks.deliveries if delivery.redelivery}


def test_sigterm_drains(github, repo, deployment):
    serve = deployment.start("serve")
    write = github.faults.hold(COMMENT, lands=True)
    issue = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)
    serve.terminate()
    wait_until(lambda: refuses_connections(deployment.url))
    assert serve.poll() is None

    write.release()
    assert serve.wait(60) == 0
    assert answers(issue) == once(1)
    assert deployment.backend.queue.depth("running")[0] == 0


@pytest.mark.parametrize("name", ["serve", "worker"])
def test_repeated_signals_still_stop_it(deployment, name):
    process = deployment.start(name)
    for _ in range(1000):
        process.send_signal(signal.SIGTERM)
        process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0


def test_serve_fails_when_its_web_server_dies(deployment):
    serve = deployment.start("serve")
    [web] = psutil.Process(serve.pid).children()
    os.killpg(web.pid, signal.SIGKILL)
    assert serve.wait(60) == 1


def test_serve_and_the_try_page_ignore_a_bot_py_in_the_current_folder(tmp_path):
    (tmp_path / "bot.py").write_text("open('imported', 'w')")
    with Deployment(tmp_path, {}, command=[Path(sys.executable).with_name("triage-bot")]) as deployment:
        deployment.start("serve")
        assert requests.post(deployment.url, data={"body": THIN_REPORT}).status_code == 200
    assert not (tmp_path / "imported").exists()


def test_web_starts_without_its_database_and_acknowledges_nothing(github, repo, deployment):
    deployment.start("web", DATABASE_URL=f"postgres://triage@127.0.0.1:{free_port()}/triage")
    repo.open_issue(body=THIN_REPORT)
    github.webhooks.flush()
    assert github.webhooks.deliveries[0].status == requests.get(f"{deployment.url}/readyz").status_code == 503


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can change a running process's limits")
def test_jobs_that_end_while_the_disk_is_full_resume_by_themselves(github, repo, deployment):
    deployment.start("web")
    worker = psutil.Process(deployment.start("worker", TRIAGE_TAKEOVER_SECONDS="6").pid)
    writes = [github.faults.hold(r"POST .*/issues/\d+/labels$", lands=True) for _ in range(2)]
    issues = [repo.open_issue(body=THIN_REPORT) for _ in writes]
    assert all(write.reached.wait(60) for write in writes)
    # With nothing to write, this job gets as far as DBOS's record of its end.
    issues.append(repo.open_issue(body=THIN_REPORT))
    wait_until(lambda: issues[2].labels and deployment.unfinished_jobs() == 2)
    last_read = github.faults.hold(r"GET .*/issues/3/comments", lands=True)
    issues[2].announce("edited", "reporter")
    assert last_read.reached.wait(60)

    limits = worker.rlimit(psutil.RLIMIT_FSIZE)
    worker.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
    github.faults.clear()
    time.sleep(3)
    assert deployment.backend.queue.depth("running")[0] == 3
    worker.rlimit(psutil.RLIMIT_FSIZE, limits)
    for issue in issues:
        issue.comment("/bot help")
    deployment.settle(github)
    assert answers(*issues) == [(2, ["needs/info"])] * 3
    assert "no thread was running it" in deployment.processes[1].output


def test_a_worker_keeps_its_job_while_the_database_is_locked(github, repo, deployment):
    serve = deployment.start("serve", TRIAGE_TAKEOVER_SECONDS="2")
    write = github.faults.hold(COMMENT, lands=True)
    issue = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)
    claim = deployment.backend.claims.on(github.webhooks.deliveries[0].guid)
    with deployment.backend.database.transaction() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        time.sleep(4)
    time.sleep(1.5)  # several heartbeats
    assert deployment.backend.claims.on(claim.job_id) == claim, serve.output
    write.release()
    deployment.settle(github)
    assert answers(issue) == once(1)


def test_a_lost_database(github, repo, deployment):
    serve = deployment.start("serve")
    answered = repo.open_issue(body=THIN_REPORT)
    answered.comment("/bot help", by="stranger")
    deployment.settle(github)
    said = [comment.body for comment in answered.bot_comments]
    write = github.faults.hold(COMMENT)
    acknowledged = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)
    serve.kill()
    wait_until(lambda: refuses_connections(deployment.url))
    write.release()
    deployment.disconnect()
    shutil.rmtree(deployment.env["TRIAGE_DATA_DIR"])

    deployment.start("serve")
    deployment.settle(github)
    assert answers(acknowledged) == once(1)
    assert len(said) == 2 and [comment.body for comment in answered.bot_comments] == said


NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    op.add_column("repositories", sa.Column("added_later", sa.Text))
"""


@pytest.fixture
def next_release(tmp_path):
    """A copy of the program with a changed workflow, one more field in its jobs and one more migration."""
    release = tmp_path / "next"
    shutil.copytree(Path(bot.__file__).parent, release / "bot")
    for folder in ("knowledge", "templates"):
        (release / folder).symlink_to(ROOT / folder)
    service = release / "bot/service"
    edits = {
        "jobs/worker.py": (
            'DBOS.run_step({"name": "attempt"}',
            'log.info("next release"); DBOS.run_step({"name": "attempt"}',
        ),
        "jobs/queue.py": ("    failures: int = 0\n", "    failures: int = 0\n    added_later: int = 0\n"),
    }
    for name, (old, new) in edits.items():
        (service / name).write_text((service / name).read_text().replace(old, new))
    versions = service / "db/migrations/versions"
    head = max(versions.glob("*.py")).name[:4]
    (versions / "next.py").write_text(NEXT_MIGRATION.format(head=head))
    return release


def test_an_upgrade_with_jobs_in_flight(github, repo, deployment, next_release):
    old_worker = deployment.launch("worker")
    deployment.start("web")
    write = github.faults.hold(COMMENT)
    running = repo.open_issue(body=THIN_REPORT)
    assert write.reached.wait(60)
    old_worker.kill_all()
    write.release()
    queued = repo.open_issue(body=THIN_REPORT)

    new_worker = deployment.start("worker", PYTHONPATH=str(next_release))
    deployment.settle(github)
    assert "next release" in new_worker.output
    assert answers(running, queued) == once(2)
    assert requests.get(f"{deployment.url}/readyz").ok  # the old web process, on the new tables
