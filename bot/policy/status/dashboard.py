"""The issue in which the bot keeps a repository's status."""

from collections.abc import Sequence
from datetime import timedelta

from bot.policy.actions import EditDashboard, NoticeAction, OpenDashboard
from bot.policy.markers import Dashboard, digest, mark, unmark
from bot.policy.render.wording import Wording
from bot.policy.snapshot import Issue
from bot.policy.status.summary import Status, as_markdown

DAYS = 90
# It is a little under an hour, or an hourly run would be skipped whenever the one before it had finished late.
BETWEEN_EDITS = timedelta(minutes=55)


def find_dashboard(our_issues: Sequence[Issue], wording: Wording) -> Issue | None:
    """Return the dashboard, an open one if there are several. People may change its title or its body, but not both."""
    title = wording.render("dashboard-title")
    found = [issue for issue in our_issues if isinstance(unmark(issue.body)[1], Dashboard) or issue.title == title]
    return min(found, key=lambda issue: (not issue.is_open, issue.number), default=None)


def plan_dashboard(status: Status, current: Issue | None, issues_url: str, wording: Wording) -> list[NoticeAction]:
    """Open the dashboard, or edit it if it would now say something else."""
    text = wording.render("dashboard", status=as_markdown(status, wording, issues_url=issues_url))
    body = mark(text, Dashboard())
    if current is None:
        return [OpenDashboard(wording.render("dashboard-title"), body)]
    return [] if digest(current.body) == digest(body) else [EditDashboard(current.number, body)]
