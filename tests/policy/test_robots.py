"""A robot with a user account and admin rights is no maintainer, but its commands run."""

import pytest

from tests.policy.conftest import said
from tests.policy.reports import KNOWN, UNKNOWN

GREETING = "This issue is currently awaiting triage."


@pytest.mark.parametrize(
    ("settings", "login", "answered"),
    [
        ("", "k8s-ci-robot", True),
        ("", "OpenShift-CI-Robot", True),
        ("", "our-helper", False),
        ("robots: ['@Our-Helper']", "our-helper", True),
        ("robots: []", "k8s-ci-robot", False),
    ],
)
def test_a_robots_greeting_does_not_silence_the_bot(project, repo, settings, login, answered):
    project.configure(settings)
    repo.roles[login] = "admin"
    issue = repo.open_issue(body=KNOWN)
    project.say(issue, GREETING, by=login)
    assert bool(said(issue)) is answered


def test_a_robots_comment_does_not_hand_the_turn_to_the_reporter(project, repo):
    project.configure("sweep: {enabled: true}")
    repo.roles["k8s-ci-robot"] = "admin"
    issue = project.open(UNKNOWN)
    project.say(issue, GREETING, by="k8s-ci-robot")
    assert project.sweep(after_days=200) == ()


def test_a_robots_commands_run_with_its_role_and_get_no_reply(project, repo):
    repo.roles["k8s-triage-robot"] = "write"
    issue = project.open(UNKNOWN)
    project.say(issue, "Closing this.\n/close not-planned\n/kind nonsense", by="k8s-triage-robot")
    assert (issue.state, said(issue)) == ("closed", [])
