"""One installation's backlog leaves workers for the others."""

from collections import Counter

from bot.service.jobs.fairness import share_workers
from tests.service.deployment import THIN_REPORT, wait_until
from tests.service.jobs import issue_job, listed, start


def test_a_backlog_is_delayed_only_while_another_installation_waits(backend):
    for number in range(20):
        backend.queue.put(issue_job(number, installation_id=1))
    for number in range(20, 23):
        start(backend, issue_job(number, installation_id=1))
    share_workers(backend.database, 4)
    assert listed(backend, "delayed") == []

    for number in range(3):
        backend.queue.put(issue_job(number, installation_id=2))
    share_workers(backend.database, 4)
    counts = [
        Counter(job.installation_id for job in listed(backend, state)) for state in ("running", "queued", "delayed")
    ]
    assert counts == [{1: 3}, {1: 1, 2: 3}, {1: 19}]


def test_a_few_issues_overtake_another_installations_hundred(github, repo, deployment):
    quiet = github.add_repo("quiet/installer")
    deployment.start("serve")
    deployment.settle(github)
    github.faults.latency = 0.2
    backlog = [repo.open_issue(body=THIN_REPORT) for _ in range(100)]
    few = [quiet.open_issue(body=THIN_REPORT) for _ in range(5)]
    github.webhooks.flush()

    def answered():
        return sum(len(issue.bot_comments) for issue in backlog)

    before = answered()
    wait_until(lambda: all(issue.bot_comments for issue in few))
    assert answered() - before < 50  # picked at random, the last of the five would come after about 80
    github.faults.latency = 0
    deployment.settle(github)
    assert [len(issue.bot_comments) for issue in backlog] == [1] * 100
