"""Seeded random histories, with the issue reconciled and swept at any point in them."""

import random

import pytest

from tests.policy.reports import AMBIGUOUS, INCOMPLETE, KNOWN, PASSWORD, SECOND, SECRET, UNKNOWN

REPORTS = ["", INCOMPLETE, UNKNOWN, KNOWN, AMBIGUOUS, KNOWN + SECRET]
LINES = [
    *("Any news?", "Try this.", SECRET, KNOWN, SECOND, AMBIGUOUS, UNKNOWN),
    *("That fixed it.", "That didn't help.", "/fixed", "cog moves freely", "lever is jammed", "Logs please"),
    *("/close", "/reopen", "/lifecycle stale", "/lifecycle rotten", "/remove-lifecycle stale", "/retitle Other"),
    *("/retriage", "/needs-info", "/needs-info os", "/remove-needs-info", "/known-fix gadget-cog", "/wrong-fix"),
    *("/bot off", "/bot on", "/bot on", "/bot status"),
]
LABELS = ["needs/info", "known-fix", "lifecycle/stale", "lifecycle/rotten"]


def meddle(issue, pick):
    by, label = pick.choice(["reporter", "maintainer", "maintainer", "stranger"]), pick.choice(LABELS)
    match pick.randrange(10):
        case 0:
            issue.edit(pick.choice(REPORTS))
        case 1:
            (issue.remove_label if label in issue.labels else issue.add_label)(label)
        case 2 if issue.comments:
            pick.choice(issue.comments).delete()
        case 3:
            issue.reopen()
        case 4 if issue.bot_comments:
            pick.choice(issue.bot_comments).react(pick.choice(["+1", "-1"]), by=by)
        case _:
            issue.comment("\n".join(pick.sample(LINES, pick.randint(1, 2))), by=by)


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 15, 18])
def test_reconciling_or_sweeping_again_plans_nothing(project, github, repo, seed):
    pick = random.Random(seed)
    project.configure(f"sweep: {{enabled: true, close_unanswered: {seed % 2 == 0}}}")
    issue = repo.open_issue(body=pick.choice(REPORTS))
    for _ in range(20):
        for _ in range(pick.randint(1, 3)):
            github.clock.advance(minutes=5)
            meddle(issue, pick)
        project.reconcile(issue)
        assert project.reconcile(issue) == ()
        assert not any(PASSWORD in comment.body for comment in issue.bot_comments)
        for _ in range(pick.choice([0, 0, 1, 3])):
            project.sweep(after_days=pick.choice([14, 30, 90]))
            assert project.reconcile(issue) == ()
