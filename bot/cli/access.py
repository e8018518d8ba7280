"""How the command line reaches a repository, and how it reports what went wrong there."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from bot.cli import BadInput
from bot.github.client import API_URL, Client, Connections, PersonalToken
from bot.github.errors import GitHubError, Gone, Moved, NotFound
from bot.github.tracker import Tracker
from bot.policy.snapshot import Snapshot
from bot.reconcile.repository import Repository
from bot.resources import library
from bot.service.config import Config, ConfigError

NAME = r"[\w-]+/(?!\.\.?(?:/|$))[\w.-]+"
ROLES_HIDDEN = "These credentials may not see roles here, so only those in OWNERS count as maintainers."


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn errors from the configuration or from GitHub into one-line messages with the right exit status."""
    try:
        yield
    except ConfigError as error:
        raise BadInput(str(error)) from None
    except GitHubError as error:
        raise click.ClickException(str(error)) from None


def repository_name(repository: str) -> str:
    """Return OWNER/REPO from a repository's name or URL, as a user typed it."""
    found = re.fullmatch(rf"(?:https?://[^/]+/)?({NAME}?)(?:\.git)?(?:/issues)?/?", repository.strip(), re.ASCII)
    if found is None:
        raise BadInput(f"{repository} is not a repository's name, such as OWNER/REPO")
    return found[1]


def open_for_reading(name: str) -> Repository:
    """Read a repository with GITHUB_TOKEN, or else as the App if it is installed there, or else anonymously."""
    client, me = _reader(name)
    with explained_absence(name):
        found = Tracker(client, name).repository()
    return valid(Repository.read(client, found.name, library(), me))


@contextmanager
def explained_absence(what: str) -> Iterator[None]:
    """Explain a 404 from GitHub, which it also gives for something private."""
    try:
        yield
    except NotFound:
        raise Gone(f"{what} does not exist, or is private and needs a GITHUB_TOKEN that can read it") from None


def valid(repository: Repository) -> Repository:
    """Return the repository, or fail with its problems if its settings are invalid."""
    if repository.problems:
        raise click.ClickException(f"{repository.tracker.name} has invalid settings: {'; '.join(repository.problems)}")
    return repository


def fetch_issue(url: str) -> tuple[Repository, Snapshot]:
    """Fetch the issue at this address with its repository, following a transfer or a rename."""
    name, number = _locate(url)
    try:
        repository, snapshot = _read_issue(name, number)
    except Moved as moved:
        repository, snapshot = _read_issue(moved.repository, moved.number)
    if snapshot.issue.is_pull_request:
        raise BadInput(f"{url} is a pull request, not an issue")
    return repository, snapshot


def _read_issue(name: str, number: int) -> tuple[Repository, Snapshot]:
    repository = open_for_reading(name)
    with explained_absence(f"{name}#{number}"):
        return repository, repository.tracker.snapshot(number)


def _locate(url: str) -> tuple[str, int]:
    found = re.fullmatch(rf"https?://([^/]+)/({NAME})/(issues|pull)/(\d+)(?:[/?#].*)?", url.strip(), re.ASCII)
    if found is None:
        raise BadInput(f"{url} is not an issue's address, such as https://github.com/OWNER/REPO/issues/1")
    host, name, kind, number = found.groups()
    if kind == "pull":
        raise BadInput(f"{url} is a pull request, not an issue")
    # The address never decides where a token is sent.
    if Config.load().api_url == API_URL and host.lower().removeprefix("www.") != "github.com":
        raise BadInput(f"{host} is not github.com: set GITHUB_API_URL to that server's API")
    return name, int(number)


def _reader(name: str) -> tuple[Client, str | None]:
    config = Config.load()
    try:
        connections = Connections(config.api_url)
    except ValueError as error:
        raise BadInput(str(error)) from None
    if token := os.environ.get("GITHUB_TOKEN", "").strip():
        return Client(connections, PersonalToken(token)), None
    if app := config.app():
        with suppress(Gone):
            return app.client(app.installation_for(name)), app.profile().login
    return Client(connections), None
