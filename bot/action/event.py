"""Reading the event that started a workflow."""

from datetime import datetime, timedelta

from pydantic import AwareDatetime, BaseModel, PositiveInt

from bot.policy.seal import WORKFLOW_LOGIN

ISSUE_EVENTS = ("issues", "issue_comment")
SWEEP_EVENTS = ("schedule", "workflow_dispatch")
# GitHub drops pending runs, so each run also handles what was written on its issue this recently.
CATCH_UP = timedelta(hours=24)


class _Sender(BaseModel):
    login: str = ""


class _Post(BaseModel):
    created_at: AwareDatetime | None = None


class _Issue(_Post):
    number: PositiveInt
    pull_request: object = None


class IssueEvent(BaseModel):
    """An event on an issue. None of its text is read, because the issue is fetched as it is now."""

    action: str = ""
    issue: _Issue
    comment: _Post | None = None
    sender: _Sender | None = None
    changes: dict[str, object] | None = None

    @property
    def why_ignored(self) -> str | None:
        """Why there is nothing to do, or None if the issue should be reconciled."""
        if self.issue.pull_request is not None:
            return "it is a pull request"
        if self.sender and self.sender.login == WORKFLOW_LOGIN:
            return "a workflow caused this event"
        if self.comment is None and self.action in ("deleted", "transferred"):
            return f"it was {self.action}"
        return None

    def live_since(self, now: datetime) -> datetime:
        """Return the time from which posts count as new. The event's own post does, however late the run is."""
        written = None
        if self.action == "opened" and "old_issue" not in (self.changes or {}):  # A transferred issue is not new.
            written = self.issue.created_at
        elif self.action == "created" and self.comment:
            written = self.comment.created_at
        return min(written or now, now - CATCH_UP)
