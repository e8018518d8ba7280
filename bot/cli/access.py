"""How the command line reaches a repository, and how it reports what went wrong there."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import click

from bot.cli import BadInput
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.model import Diagnosis
from bot.github.client import API_URL, Client, Connections, PersonalToken
from bot.github.errors import GitHubError, Gone, Moved, NotFound
from bot.github.tracker import Tracker
from bot.packs.pack import Pack
from bot.policy.markers import Answer, unmark
from bot.policy.snapshot import Snapshot
from bot.reconcile.repository import Repository
from bot.report.templates.parse import Template
from bot.resources import library
from bot.service.config import Config, ConfigError

NAME = r"[\w-]+/(?!\.\.?(?:/|$))[\w.-]+"


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except ConfigError as error:
        raise BadInput(str(error)) from None
    except GitHubError as error:
        raise click.ClickException(str(error)) from None


def repository_name(repository: str) -> str:
    found = re.fullmatch(rf"(?:https?://[^/]+/)?({NAME}?)(?:\.git)?(?:/issues)?/?", repository.strip(), re.ASCII)
    if found is None:
        raise BadInput(f"{repository} is not a repository's name, such as OWNER/REPO")
    return found[1]


def open_for_reading(name: str) -> Repository:
    """With GITHUB_TOKEN, else as the App where it is installed, else as nobody."""
    client, me = _reader(name)
    with explained_absence(name):
        found = Tracker(client, name).repository()
    return valid(Repository.read(client, found.name, library(), me))


@contextmanager
def explained_absence(what: str) -> Iterator[None]:
    try:
        yield
    except NotFound:
        raise Gone(f"{what} does not exist, or is private and needs a GITHUB_TOKEN that can read it") from None


def valid(repository: Repository) -> Repository:
    if repository.problems:
        raise click.ClickException(f"{repository.tracker.name} has invalid settings: {'; '.join(repository.problems)}")
    return repository


def examine_issue(
    url: str, pack: Pack | None = None, templates: tuple[Template, ...] | None = None, title: str | None = None
) -> Diagnosis:
    """What the bot makes of an issue, with the repository's own templates and knowledge unless others are given."""
    with plain_errors():
        name, number = _locate(url)
        try:
            repository, snapshot = _read_issue(name, number)
        except Moved as moved:
            repository, snapshot = _read_issue(moved.repository, moved.number)
    if snapshot.issue.is_pull_request:
        raise BadInput(f"{url} is a pull request, not an issue")
    if title is not None:
        snapshot = replace(snapshot, issue=replace(snapshot.issue, title=title))
    config = repository.config
    if pack is not None:
        config = replace(config, packs={pack.name: pack})
    if templates is not None:
        config = replace(config, templates=templates)
    return diagnose(config.read(snapshot), config.pack_for(snapshot), retracted=_retracted(snapshot))


def _retracted(snapshot: Snapshot) -> list[str]:
    """Without the App's credentials its login is unknown, so any bot's marker counts. Nothing is written on it."""
    markers = (unmark(comment.body)[1] for comment in snapshot.comments if comment.author.is_bot)
    return [id for marker in markers if isinstance(marker, Answer) for id in marker.retracted]


def _read_issue(name: str, number: int) -> tuple[Repository, Snapshot]:
    repository = open_for_reading(name)
    with explained_absence(f"{name}#{number}"):
        issue = repository.tracker.issue(number)
    return repository, Snapshot(issue, repository.tracker.comments(number))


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
