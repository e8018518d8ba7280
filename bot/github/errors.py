"""What can go wrong at GitHub, sorted by what to do about it. No message holds an issue's text."""

import json
import re
import time
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

# GitHub asks for at least this when a limit names no wait of its own.
DEFAULT_WAIT = 60.0
_CLOSED_TO_US = ("archived", "is locked", "suspended")
_ISSUE_PATH = re.compile(r"/repos/[^/]+/[^/]+/issues\b")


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


def error_for(request: str, status: int, headers: Mapping[str, str], body: str) -> GitHubError:
    """Choose the error for a failed request, given its method and path and GitHub's answer."""
    message, details = _explanation(body)
    if _is_rate_limit(status, headers, message, details):
        return RateLimited(_wait(headers))
    text = f"GitHub answered {status} to {request}" + (f": {message}" if message else "")
    # A detail's own message may quote what we sent, so only its field and its code are kept.
    if fields := [f"{each.get('field', 'request')}: {each['code']}" for each in details if "code" in each]:
        text += f" ({', '.join(fields)})"
    match status:
        case HTTPStatus.NOT_FOUND:
            return NotFound(text)
        # Elsewhere a 410 means that GitHub has retired our API version, which must not pass for a deletion.
        case HTTPStatus.GONE if _ISSUE_PATH.search(request):
            return Gone(text)
        case HTTPStatus.UNAVAILABLE_FOR_LEGAL_REASONS:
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


def number_in(headers: Mapping[str, str], name: str) -> int | None:
    """Read a header as a whole number, or return None. GitHub has been known to send `2499.0`."""
    try:
        return int(float(headers[name]))
    except (KeyError, ValueError, OverflowError):
        return None


def _explanation(body: str) -> tuple[str, list[dict[str, Any]]]:
    """Return GitHub's message and the entries of its `errors`. A proxy's page has neither."""
    try:
        answer = json.loads(body)
        details = [each if isinstance(each, dict) else {"message": each} for each in answer.get("errors") or ()]
        return " ".join(answer["message"].split()), details
    except (ValueError, KeyError, TypeError, AttributeError):
        return "", []


def _is_rate_limit(status: int, headers: Mapping[str, str], message: str, details: list[dict[str, Any]]) -> bool:
    if status not in (HTTPStatus.FORBIDDEN, HTTPStatus.UNPROCESSABLE_ENTITY):
        return status == HTTPStatus.TOO_MANY_REQUESTS
    # GitHub can report writes that come too fast as a failed validation, with the cause only in the details.
    throttled = any(each.get("code") == "abuse" or "submitted too quickly" in str(each) for each in details)
    return throttled or "retry-after" in headers or "rate limit" in message.lower()


def _wait(headers: Mapping[str, str]) -> float:
    if (seconds := number_in(headers, "retry-after")) is not None:
        return max(seconds, 1.0)
    if number_in(headers, "x-ratelimit-remaining") == 0 and (reset := number_in(headers, "x-ratelimit-reset")):
        return max(reset - time.time(), 1.0)
    return DEFAULT_WAIT
