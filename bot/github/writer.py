"""Carrying out planned actions as requests to GitHub.

Each request is sent once. After a failure it is unknown whether the write happened, so the caller must read the issue
and plan again.
"""

from contextlib import suppress
from typing import assert_never
from urllib.parse import quote

from bot.github.client import Json
from bot.github.errors import Invalid, NotFound, Transient
from bot.github.lookups import LookupCache
from bot.github.tracker import Tracker
from bot.policy import actions
from bot.policy.actions import Action, Label, NoticeAction


class Writer:
    """Applies actions to one repository."""

    def __init__(self, tracker: Tracker, cache: LookupCache) -> None:
        self._tracker = tracker
        self._cache = cache
        self._request = tracker.client.request
        self._issues = f"{tracker.path}/issues"

    def apply(self, number: int, action: Action) -> None:
        """Make one write to the issue with this number."""
        issue = f"{self._issues}/{number}"
        match action:
            case actions.PostComment(body):
                self._request("POST", f"{issue}/comments", {"body": body})
            case actions.EditComment(comment_id, body):
                self._on_comment("PATCH", f"{self._issues}/comments/{comment_id}", {"body": body})
            case actions.DeleteComment(comment_id):
                with suppress(NotFound):  # Another worker was quicker.
                    self._request("DELETE", f"{self._issues}/comments/{comment_id}")
            case actions.React(comment_id, reaction):
                self._on_comment("POST", self._tracker.reactions_path(number, comment_id), {"content": reaction})
                self._cache.reactions.add((number, comment_id, reaction))
            case actions.AddLabels(labels):
                self._create_missing(labels)
                self._request("POST", f"{issue}/labels", {"labels": [label.name for label in labels]})
            case actions.RemoveLabel(name):
                with suppress(NotFound):  # Someone has removed it already.
                    self._request("DELETE", f"{issue}/labels/{quote(name, safe='')}")
            case actions.Close(reason, duplicate_of):
                original = {} if duplicate_of is None else {"duplicate_issue_id": duplicate_of}
                self._request("PATCH", issue, {"state": "closed", "state_reason": reason, **original})
            case actions.Reopen():
                self._request("PATCH", issue, {"state": "open"})
            case actions.Assign(logins):
                self._request("POST", f"{issue}/assignees", {"assignees": logins})
            case actions.Unassign(logins):
                self._request("DELETE", f"{issue}/assignees", {"assignees": logins})
            case actions.Retitle(title):
                self._request("PATCH", issue, {"title": title})
            case actions.SetMilestone(milestone):
                self._request("PATCH", issue, {"milestone": milestone})
            case _:
                assert_never(action)

    def apply_notice(self, action: NoticeAction) -> None:
        """Open, edit or close the issue about invalid settings."""
        match action:
            case actions.OpenNotice(title, body):
                self._request("POST", self._issues, {"title": title, "body": body})
            case actions.EditNotice(number, body):
                self._request("PATCH", f"{self._issues}/{number}", {"body": body})
            case actions.CloseNotice(number):
                self.apply(number, actions.Close("completed"))
            case _:
                assert_never(action)

    def _on_comment(self, method: str, path: str, body: Json) -> None:
        try:
            self._request(method, path, body)
        except NotFound as error:
            # The comment has just been deleted. The job is retried, because the rest of the plan may still be needed.
            raise Transient(str(error)) from None

    def _create_missing(self, labels: tuple[Label, ...]) -> None:
        """Create the labels that the repository lacks. GitHub would create them in grey and without a description."""
        known = self._cache.labels
        if known is None:
            known = self._cache.labels = self._tracker.labels()
        for label in labels:
            if label.name.casefold() not in map(str.casefold, known):
                fields = {"name": label.name, "color": label.color, "description": label.description}
                with suppress(Invalid):  # another job has just created it
                    self._request("POST", f"{self._tracker.path}/labels", fields)
                known.append(label.name)
