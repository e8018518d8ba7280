"""The example in docs/status.md is a real dashboard. `python -m tests.status.test_example` rewrites it."""

import re
from datetime import UTC, datetime

from bot.policy.markers import unmark
from bot.resources import ROOT
from tests.bot_in_process import target
from tests.fake_github import FakeGitHub
from tests.fake_github.api_releases import publish
from tests.policy.conftest import Project

PAGE = ROOT / "docs" / "status.md"
EXAMPLE = re.compile(r"(?:^>.*\n)+", re.MULTILINE)

KNOWLEDGE = {
    ".github/triage/pack.yaml": "requires: [error_output, ansible_version]\nfixes:\n"
    + "".join(
        f"""
  - id: {id}
    title: {sign.capitalize()}
    symptoms: [{{message: {sign}, decisive: true}}]
    cause: An example.
    fix: An example.
    sources: [https://example.test/{id}]
"""
        for id, sign in {"swap-enabled": "swap is enabled", "mirror-outdated": "mirror is out of date"}.items()
    )
}


def report(task, message):
    return f'ansible 2.16.4\n\n```\nTASK [{task}] ****\nfatal: [node1]: FAILED! => {{"msg": "{message}"}}\n```\n'


SWAP = report("Check the hosts", "swap is enabled")
MIRROR = report("Install packages", "mirror is out of date")
JOIN = report("Join the cluster", "etcd member has already been bootstrapped")
PROXY = report("Start the proxy", "unknown flag: --bind-mode")
THANKS, NO_LUCK = ("Thanks, that fixed it!", None), ("That didn't help, same error.", None)
ADVICE = ("Remove the old data folder first.", "maintainer")

# Each issue's title and body, a comment with its author (None is the reporter), and whether it is then closed.
BEFORE_THE_RELEASE = [
    ("Preflight fails", SWAP, THANKS, True),
    ("Cannot add a node", JOIN, ADVICE, True),
    ("Packages not found", MIRROR, THANKS, True),
    ("It does not work", "The install fails halfway through, and I cannot see why it does.", None, False),
    ("Host check stops the run", SWAP, THANKS, True),
    ("Rejoining fails", JOIN, ADVICE, False),
    *[("Install stops at packages", MIRROR, NO_LUCK, True)] * 3,
    ("Swap error", SWAP, None, True),
]
AFTER_THE_RELEASE = [
    ("Proxy crashes after the upgrade", PROXY, None, False),
    ("Scaling up fails on the third node", JOIN, None, False),
    ("Proxy will not start", PROXY, None, False),
]


def live_through(project, issues):
    clock = project.github.clock
    for title, body, comment, closed in issues:
        clock.advance(days=2)
        issue = project.repo.open_issue(title, body, by=f"reporter-{len(project.repo.issues)}")
        clock.advance(seconds=4)
        project.reconcile(issue)
        if comment:
            clock.advance(hours=19)
            project.say(issue, comment[0], by=comment[1] or issue.author)
        if closed:
            issue.close()


def example(github):
    """Return the dashboard of a made-up repository as a quotation, without its links, which would lead nowhere."""
    github.clock.freeze(datetime(2026, 3, 1, 9, tzinfo=UTC))
    project = Project(github, github.add_repo(files=KNOWLEDGE))
    project.configure("dashboard: true")
    live_through(project, BEFORE_THE_RELEASE)
    publish(project.repo, "v2.4.0")
    live_through(project, AFTER_THE_RELEASE)
    project.bot.reconciler.refresh_dashboard(target(project.repo))
    text = unmark(list(project.repo.issues.values())[-1].body)[0]
    return "".join(f"> {line}".rstrip() + "\n" for line in re.sub(r"\[(#\d+)\]\(.*?\)", r"\1", text).splitlines())


def test_the_page_shows_what_the_bot_really_writes(github):
    assert EXAMPLE.findall(PAGE.read_text()) == [example(github)]


if __name__ == "__main__":
    with FakeGitHub() as fake:
        PAGE.write_text(EXAMPLE.sub(lambda _: example(fake), PAGE.read_text()))
