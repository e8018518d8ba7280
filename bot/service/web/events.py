"""Turns each webhook event into a job. Most events only mean that an issue should be reconciled."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, cast

from gidgethub.routing import Router
from gidgethub.sansio import Event
from pydantic import AwareDatetime, BaseModel, Field

from bot.github.files import configures_the_bot
from bot.service.backend import Backend
from bot.service.jobs.queue import Job, Kind

Id = Annotated[int, Field(gt=0, lt=2**63)]
MAX_LISTED_COMMITS = 2048  # GitHub leaves the rest out of a push event


class Identified(BaseModel):
    id: Id


class Sender(BaseModel):
    login: str = ""


class Repository(Identified):
    full_name: str = Field(pattern=r"^[\w.-]+/[\w.-]+$", max_length=200)
    default_branch: str = ""


class Written(BaseModel):
    created_at: AwareDatetime | None = None


class Issue(Written):
    number: Id
    pull_request: object = None


class Payload(BaseModel):
    action: str = ""
    sender: Sender | None = None


class InstallationPayload(Payload):
    installation: Identified
    repositories_removed: list[Identified] = []


class RepositoryPayload(Payload):
    installation: Identified
    repository: Repository


class Commit(BaseModel):
    added: list[str] = []
    modified: list[str] = []
    removed: list[str] = []


class PushPayload(RepositoryPayload):
    ref: str = ""
    forced: bool = False
    commits: list[Commit] = []

    @property
    def may_change_settings(self) -> bool:
        """Whether a file that configures the bot was touched. When the payload cannot tell, it may have been."""
        changes = [[*commit.added, *commit.modified, *commit.removed] for commit in self.commits]
        is_complete = not self.forced and 0 < len(changes) < MAX_LISTED_COMMITS and all(changes)
        return not is_complete or any(configures_the_bot(path) for paths in changes for path in paths)


class IssuePayload(RepositoryPayload):
    issue: Issue
    comment: Written | None = None
    changes: dict[str, object] | None = None

    @property
    def written_at(self) -> datetime | None:
        """When the new issue or comment was written. An issue that was transferred here is not new."""
        if self.action == "opened" and "old_issue" not in (self.changes or {}):
            return self.issue.created_at
        return self.comment.created_at if self.action == "created" and self.comment else None


Handler = Callable[[Event, Backend], Job | None]
_router = Router()


def route(event: Event, backend: Backend) -> Job | None:
    """Record what the event changes, and return its job if it needs one. A malformed event raises ValidationError."""
    Payload.model_validate(event.data)
    for handler in _router.fetch(event):
        return cast(Handler, handler)(event, backend)
    return None


def _on(event: str, *actions: str) -> Callable[[Handler], Handler]:
    """Register a handler for these actions of an event, or for all of them if none is named."""

    def register(handler: Handler) -> Handler:
        # The router's types expect coroutines, but it only looks handlers up and we call them.
        for detail in [{"action": action} for action in actions] or [{}]:
            _router.add(cast(Any, handler), event, **detail)
        return handler

    return register


@_on("issues", "opened", "edited", "closed", "reopened", "labeled", "unlabeled", "unlocked")
@_on("issue_comment", "created", "edited", "deleted")
def _reconcile_issue(event: Event, backend: Backend) -> Job | None:
    payload = IssuePayload.model_validate(event.data)
    if payload.issue.pull_request is not None:
        return None
    if not _is_ours(payload, backend):
        return _job("issue", event, payload, payload.issue.number, payload.written_at)
    # Our own write needs no job, unless it may be a late one that a later run has made again.
    job = _job("issue", event, payload, payload.issue.number)
    return job if backend.repeats.has(job.partition) else None


@_on("issues", "deleted", "transferred")
def _forget_issue(event: Event, backend: Backend) -> Job:
    payload = IssuePayload.model_validate(event.data)
    backend.histories.of(payload.installation.id, payload.repository.id).forget(payload.issue.number)
    # A job that is running on the issue may record it again, so another job repeats this afterwards.
    return _job("history-forget", event, payload, payload.issue.number)


@_on("push")
def _review_settings(event: Event, backend: Backend) -> Job | None:
    payload = PushPayload.model_validate(event.data)
    if payload.ref != f"refs/heads/{payload.repository.default_branch}" or not payload.may_change_settings:
        return None
    # Noted now and not in the job, so that the very next issue meets the new settings.
    backend.store.files_changed(payload.installation.id, payload.repository.id)
    return _job("settings", event, payload)


@_on("installation", "created", "unsuspend")
@_on("installation_repositories", "added")
def _backfill(event: Event, backend: Backend) -> Job:
    payload = InstallationPayload.model_validate(event.data)
    if payload.action == "unsuspend":  # we heard nothing meanwhile, not even of deleted issues
        backend.histories.forget_installation(payload.installation.id)
    return Job(kind="history-installation", origin=event.delivery_id, installation_id=payload.installation.id)


@_on("repository", "deleted")
def _forget_repository(event: Event, backend: Backend) -> None:
    backend.store.forget_repositories([RepositoryPayload.model_validate(event.data).repository.id])


@_on("installation", "deleted")
def _forget_installation(event: Event, backend: Backend) -> None:
    backend.store.forget_installation(InstallationPayload.model_validate(event.data).installation.id)


@_on("installation_repositories", "removed")
def _forget_repositories(event: Event, backend: Backend) -> None:
    removed = InstallationPayload.model_validate(event.data).repositories_removed
    backend.store.forget_repositories([repository.id for repository in removed])


def _job(
    kind: Kind, event: Event, payload: RepositoryPayload, number: int = 0, event_at: datetime | None = None
) -> Job:
    return Job(
        kind=kind,
        origin=event.delivery_id,
        installation_id=payload.installation.id,
        repository_id=payload.repository.id,
        repository=payload.repository.full_name,
        number=number,
        event_at=event_at,
    )


def _is_ours(payload: Payload, backend: Backend) -> bool:
    """Say whether the bot caused the event. A worker stores its login, so `web` never has to ask GitHub."""
    login = payload.sender.login if payload.sender else ""
    return login.endswith("[bot]") and login == backend.store.note("login")
