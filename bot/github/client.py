"""Sends requests to GitHub's REST and GraphQL APIs, once each and from any thread.

This uses PyGithub's requester rather than its objects, which make a hidden request for each field that a listing
lacks and take a redirected write for a success.
"""

import json
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from queue import Empty, LifoQueue
from typing import Any, Protocol
from urllib.parse import parse_qs, urlsplit

import requests
from github import Github
from github.Requester import Requester
from requests.utils import parse_header_links

from bot.github.errors import GitHubError, Refused, Transient, error_for, number_in

API_URL = "https://api.github.com"
API_VERSION = "2026-03-10"
# Older releases of Enterprise Server know only this one. We read no field that differs between the two.
ENTERPRISE_API_VERSION = "2022-11-28"
PAGE_SIZE = 100
# GitHub gives up on a request after 10 s, so by now a write has either landed or never will.
TIMEOUT = 15

Json = dict[str, Any]


class Credentials(Protocol):
    def tokens(self) -> Iterator[str]:
        """Yield the token for a request, and another to try each time that GitHub answers 401."""


@dataclass(frozen=True)
class PersonalToken:
    value: str

    def tokens(self) -> Iterator[str]:
        yield self.value


@dataclass(frozen=True)
class Reply:
    data: Any
    links: Mapping[str, str]

    @property
    def page_count(self) -> int | None:
        """The number of pages in the listing that this reply starts, or None if GitHub does not say."""
        if "next" not in self.links:
            return 1
        last = parse_qs(urlsplit(self.links.get("last", "")).query).get("page")
        return int(last[0]) if last else None


class Connections:
    """A pool of PyGithub requesters. Each serves one thread at a time, so every request borrows one."""

    def __init__(self, url: str) -> None:
        if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w./-]*)?", url):
            raise ValueError("GITHUB_API_URL must be an address such as https://HOST/api/v3")
        self.url = url.rstrip("/")
        self.version = ENTERPRISE_API_VERSION if self.url.endswith("/api/v3") else API_VERSION
        self.graphql_url = self.url.removesuffix("/v3") + "/graphql"
        self.sunset: str | None = None  # when GitHub will retire something that we use, if it has said so
        self._idle: LifoQueue[Requester] = LifoQueue()

    def send(self, method: str, path: str, query: Json, body: Json | None, token: str | None) -> tuple[int, Json, str]:
        headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": self.version}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        requester = self._borrow()
        try:
            answer = requester.requestJson(method, path, query, headers, body)
        except requests.RequestException as error:
            raise Transient(f"no answer from {self.url} ({type(error).__name__})") from None
        except (ValueError, OverflowError):  # PyGithub reads the rate limit's headers before we can
            raise Transient(f"the answer from {self.url} has a header that cannot be read") from None
        except RuntimeError as error:  # a redirect to another host or scheme
            raise Refused(f"check GITHUB_API_URL: {error}") from None
        finally:
            self._idle.put(requester)
        self.sunset = answer[1].get("sunset", self.sunset)
        return answer

    def _borrow(self) -> Requester:
        try:
            return self._idle.get_nowait()
        except Empty:
            # PyGithub's own retries would post a comment twice, and its pauses know nothing of other workers.
            return Github(
                base_url=self.url,
                user_agent="triage-bot",
                timeout=TIMEOUT,
                retry=None,
                seconds_between_requests=None,
                seconds_between_writes=None,
            ).requester


class Client:
    """Makes requests with one set of credentials, and raises the errors of `bot.github.errors`."""

    def __init__(self, connections: Connections, credentials: Credentials | None = None) -> None:
        self.requests_left: int | None = None
        self._limit, self._renewed_at = 0, 0.0
        self._connections = connections
        self._credentials = credentials

    @property
    def api_url(self) -> str:
        return self._connections.url

    def wait_to_keep(self, share: float) -> float:
        """Return the seconds until more than that share of the rate limit is left, going by GitHub's last answer."""
        scarce = self.requests_left is not None and self.requests_left <= share * self._limit
        return max(self._renewed_at - time.time(), 0.0) if scarce else 0.0

    def get(self, path: str, **query: str | int) -> Any:
        return self.request("GET", path, query=query).data

    def first_page(self, path: str, **query: str | int) -> Reply:
        return self.request("GET", path, query={"per_page": PAGE_SIZE, **query})

    def pages(self, reply: Reply) -> Iterator[Any]:
        """Yield this reply's page, then fetch each later one when it is needed."""
        yield reply.data
        while "next" in reply.links:
            reply = self.request("GET", reply.links["next"])
            yield reply.data

    def each(self, path: str, **query: str | int) -> Iterator[Json]:
        """Yield the items on all pages of a listing."""
        for page in self.pages(self.first_page(path, **query)):
            yield from page

    def request(self, method: str, path: str, body: Json | None = None, *, query: Json | None = None) -> Reply:
        status, headers, text = self._send(method, path, query or {}, body)
        if (left := number_in(headers, "x-ratelimit-remaining")) is not None:
            self.requests_left = left
            self._limit = number_in(headers, "x-ratelimit-limit") or 0
            self._renewed_at = number_in(headers, "x-ratelimit-reset") or 0
        data = self._decode(f"{method} {urlsplit(path).path}", status, headers, text)
        return Reply(data, {link["rel"]: link["url"] for link in parse_header_links(headers.get("link", ""))})

    def graphql(self, query: str, **variables: str) -> Json:
        """Run a GraphQL query and return its data, in which whatever is missing or forbidden is null.

        GraphQL has a rate limit of its own, so this leaves `requests_left` alone.
        """
        body = {"query": query, "variables": variables}
        status, headers, text = self._send("POST", self._connections.graphql_url, {}, body)
        answer = self._decode("POST /graphql", status, headers, text) or {}
        # These errors arrive with HTTP 200, sometimes beside a part of the data.
        for error in answer.get("errors") or ():
            kind = error.get("type", "")
            if kind.startswith("RATE_LIMIT"):
                raise error_for("POST /graphql", HTTPStatus.TOO_MANY_REQUESTS, headers, text)
            if not kind and "extensions" in error:
                raise Refused("this GitHub's GraphQL schema does not allow the query")
            if kind in ("", "INTERNAL", "SERVICE_UNAVAILABLE"):
                raise Transient("GitHub could not finish a GraphQL query")
        return answer.get("data") or {}

    def redirect(self, path: str) -> str:
        """Return the address to which a download endpoint redirects."""
        status, headers, text = self._send("GET", path, {}, None)
        if status != HTTPStatus.FOUND or "location" not in headers:
            raise self._error(f"GET {path}", status, headers, text)
        return str(headers["location"])

    def _send(self, method: str, path: str, query: Json, body: Json | None) -> tuple[int, Json, str]:
        for token in self._credentials.tokens() if self._credentials else [None]:
            answer = self._connections.send(method, path, query, body, token)
            # A request that was refused for its token did nothing, so even a write may go again.
            if answer[0] != HTTPStatus.UNAUTHORIZED:
                break
        return answer

    def _decode(self, request: str, status: int, headers: Json, text: str) -> Any:
        if status >= HTTPStatus.MULTIPLE_CHOICES:
            raise self._error(request, status, headers, text)
        try:
            return json.loads(text) if text else None
        except ValueError:
            raise Transient(f"the answer to {request} is not JSON: is {self._connections.url} GitHub's API?") from None

    def _error(self, request: str, status: int, headers: Json, text: str) -> GitHubError:
        error = error_for(request, status, headers, text)
        # A wrong personal token stays wrong. The App makes new tokens, which work once a clock or a replica is right.
        if status == HTTPStatus.UNAUTHORIZED and not isinstance(self._credentials, PersonalToken | None):
            return Transient(str(error))
        return error
