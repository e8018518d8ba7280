"""Deciding whether the dashboard is due, and reading what it should say."""

from collections.abc import Sequence
from datetime import datetime

from bot.github.dates import last_updated
from bot.policy.actions import NoticeAction
from bot.policy.markers import Outcome
from bot.policy.render.wording import Wording
from bot.policy.status.dashboard import BETWEEN_EDITS, DAYS, find_dashboard, plan_dashboard
from bot.reconcile.repository import Repository
from bot.reconcile.status import StatusReader

# With less than this share of the hour's requests left, answers need them more than the dashboard does.
KEEP_FOR_ANSWERS = 0.5


def dashboard_writes(
    repository: Repository, login: str, outcomes: Sequence[Outcome], wording: Wording, now: datetime
) -> list[NoticeAction]:
    """Plan the dashboard's one write, if any. The repository is not read while the dashboard is closed or fresh."""
    tracker = repository.tracker
    current = find_dashboard(tracker.issues_by(login), wording)
    if current and (not current.is_open or now - last_updated(tracker, current.number) < BETWEEN_EDITS):
        return []
    if tracker.client.wait_to_keep(KEEP_FOR_ANSWERS):
        return []
    reader = StatusReader(repository, wording, now)
    issues = reader.issues()
    status = reader.status(issues, reader.current_comments(issues, DAYS), me=login, days=DAYS, outcomes=outcomes)
    issues_url = issues[0].url.rpartition("/")[0] if issues else ""
    return plan_dashboard(status, current, issues_url, wording)
