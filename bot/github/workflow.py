"""Acting on GitHub with a workflow's token, whose login every other workflow shares."""

import re
import time
from collections.abc import Mapping
from urllib.parse import urlsplit

from bot.github.app import PULL_REQUEST_PERMISSIONS
from bot.github.client import Client, Connections, Json, PersonalToken, Reply
from bot.github.errors import Transient
from bot.github.payloads import RepositoryInfo
from bot.policy.seal import WORKFLOW_LOGIN, seal, unseal

# A workflow's token reaches one repository, so there is nothing for the ids of a job's target to tell apart.
NO_ID = 0
# GitHub gives up on a request after this long. Until then, a write that seemed to fail may still land.
LANDING_SECONDS = 10

_ISSUES = re.compile(r"/issues(?:/(?P<number>\d+)/comments|/comments/(?P<comment>\d+)|/\d+|/comments)?$")
_ANOTHER_WORKFLOW = {"login": None, "type": "Bot"}


class WorkflowClient(Client):
    """Seals the comments and issues that it writes, and shows those of other workflows as a nameless bot's.

    The rest of the bot can therefore take whatever has its login for its own, as it does for the App.
    """

    def __init__(self, connections: Connections, token: str) -> None:
        super().__init__(connections, PersonalToken(token))
        self.failed_writes = 0
        self._numbers: dict[int, int] = {}  # of the issue that each of our comments is on

    def request(self, method: str, path: str, body: Json | None = None, *, query: Json | None = None) -> Reply:
        subject = _ISSUES.search(urlsplit(path).path)
        if subject and body and "body" in body:
            return self._write(method, path, body | {"body": seal(body["body"], self._number(subject))})
        reply = super().request(method, path, body, query=query)
        if subject:
            for post in reply.data if isinstance(reply.data, list) else [reply.data or {}]:
                self._settle_author(post)
        return reply

    def _write(self, method: str, path: str, body: Json) -> Reply:
        """Send a text. After a failure, wait until the next read is sure to show whether it has landed."""
        settled = time.monotonic() + LANDING_SECONDS
        try:
            return super().request(method, path, body)
        except Transient:
            self.failed_writes += 1
            time.sleep(max(settled - time.monotonic(), 0))
            raise

    def _number(self, subject: re.Match[str]) -> int | None:
        if subject["comment"]:
            return self._numbers[int(subject["comment"])]
        return int(subject["number"]) if subject["number"] else None

    def _settle_author(self, post: Json) -> None:
        """Take the seal off an issue or comment of ours, or the login off another workflow's."""
        if (post.get("user") or {}).get("login") != WORKFLOW_LOGIN:
            return
        number = int(post["issue_url"].rpartition("/")[2]) if "issue_url" in post else None
        if (body := unseal(post.get("body") or "", number)) is None:
            post["user"] = _ANOTHER_WORKFLOW
            return
        post["body"] = body
        if number is not None:
            self._numbers[post["id"]] = number


class WorkflowAccess:
    """The `Access` of a workflow, which has one token for one repository."""

    login = WORKFLOW_LOGIN

    def __init__(self, connections: Connections, token: str) -> None:
        self._client = WorkflowClient(connections, token)

    def client(self, installation_id: int) -> WorkflowClient:
        return self._client

    def fresh_client(self, installation_id: int) -> Client:
        return self._client

    def installation_for(self, repository: str) -> int:
        return NO_ID

    def permissions_on(self, repository: str) -> Mapping[str, str]:
        """Assume that pull requests may be opened. A token cannot ask what it may do, so GitHub's refusal tells."""
        return PULL_REQUEST_PERMISSIONS

    def repositories(self, installation_id: int) -> list[RepositoryInfo]:
        return []
