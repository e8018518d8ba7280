"""What can go wrong at GitHub, sorted by what to do about it. No message holds an issue's text."""

import time
from collections.abc import Mapping
from http import HTTPStatus

# GitHub asks for at least this when a limit names no wait of its own.
DEFAULT_WAIT = 60.0
_CLOSED_TO_US = ("archived", "is locked", "suspended")


class GitHubError(Exception):
    pass


class Transient(GitHubError):
    """A passing failure, after which the job should start again. A write may have landed, so it must read first."""


class RateLimited(GitHubError):
    def __init__(self, wait: float) -> None:
        super().__init__(wait)
        self.wait = wait

    def __str__(self) -> str:
        return f"GitHub's rate limit is used up: try again in {self.wait:.0f} s"


class Gone(GitHubError):
    """The subject is deleted, locked, archived or out of the App's reach, so there is nothing left to do."""


class NotFound(Gone):
    pass


class Moved(Gone):
    """The issue was transferred, or its repository renamed."""

    def __init__(self, repository: str, number: int) -> None:
        super().__init__(repository, number)
        self.repository = repository
        self.number = number

    def __str__(self) -> str:
        return f"the issue is now {self.repository}#{self.number}"


class Refused(GitHubError):
    """Trying again will not help until someone corrects the credentials, the permissions or the request."""


class Invalid(Refused):
    """GitHub understood the request and rejected what it holds."""


def error_for(request: str, status: int, headers: Mapping[str, str], message: str) -> GitHubError:
    """Choose the error for a failed request. `request` is its method and path, and `message` is GitHub's."""
    limited = "retry-after" in headers or "rate limit" in message.lower()
    if status == HTTPStatus.TOO_MANY_REQUESTS or (status == HTTPStatus.FORBIDDEN and limited):
        return RateLimited(_wait(headers))
    text = f"GitHub answered {status} to {request}" + (f": {message}" if message else "")
    match status:
        case HTTPStatus.NOT_FOUND:
            return NotFound(text)
        case HTTPStatus.GONE | HTTPStatus.UNAVAILABLE_FOR_LEGAL_REASONS:
            return Gone(text)
        case HTTPStatus.FORBIDDEN if any(words in message.lower() for words in _CLOSED_TO_US):
            return Gone(text)
        case HTTPStatus.FORBIDDEN if needed := headers.get("x-accepted-github-permissions"):
            return Refused(f"{text} (it needs the permission {needed})")
        case HTTPStatus.UNPROCESSABLE_ENTITY:
            return Invalid(text)
        # A write to a repository that was renamed a moment ago: the next attempt learns the new name.
        case HTTPStatus.TEMPORARY_REDIRECT | HTTPStatus.REQUEST_TIMEOUT:
            return Transient(text)
    return Transient(text) if status >= HTTPStatus.INTERNAL_SERVER_ERROR else Refused(text)


def _wait(headers: Mapping[str, str]) -> float:
    if headers.get("retry-after", "").isdigit():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and "x-ratelimit-reset" in headers:
        return max(float(headers["x-ratelimit-reset"]) - time.time(), 1.0)
    return DEFAULT_WAIT
