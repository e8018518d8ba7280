"""Asks GitHub about the App itself: its profile, its installations and its webhook deliveries."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from urllib.parse import quote

from bot.github.auth import AppToken, InstallationToken
from bot.github.client import API_URL, Client, Connections
from bot.github.errors import Gone, NotFound, Refused
from bot.github.payloads import RepositoryInfo, to_repository

PERMISSIONS = {"contents": "read", "issues": "write", "metadata": "read"}
# Only for repositories that want pull requests from `/learn`, so the manifest does not ask for them.
PULL_REQUEST_PERMISSIONS = {"contents": "write", "pull_requests": "write"}
EVENTS = ("issue_comment", "issues", "push")
# `repository` only makes us forget a deleted repository sooner, so `doctor` accepts an App that lacks it.
MANIFEST_EVENTS = (*EVENTS, "repository")
_LEVELS = ("read", "write", "admin")


def lacking_permissions(needed: Mapping[str, str], granted: Mapping[str, str]) -> list[str]:
    """Describe each needed permission that is not granted at that level or a higher one."""
    return [
        f"the permission {name}: {level}"
        for name, level in needed.items()
        if granted.get(name) not in _LEVELS[_LEVELS.index(level) :]
    ]


@dataclass(frozen=True)
class Profile:
    id: int
    slug: str
    name: str
    html_url: str
    permissions: Mapping[str, str]
    events: tuple[str, ...]

    @property
    def login(self) -> str:
        return f"{self.slug}[bot]"


@dataclass(frozen=True)
class Installation:
    id: int
    account: str
    suspended: bool
    permissions: Mapping[str, str]  # those that its owner has accepted, which may lag behind the App's
    events: tuple[str, ...]


@dataclass(frozen=True)
class Hook:
    url: str | None
    content_type: str


@dataclass(frozen=True)
class Delivery:
    """One attempt to deliver an event. All attempts at the same event share a guid."""

    id: int
    guid: str
    event: str
    status_code: int
    delivered_at: datetime


@dataclass(frozen=True)
class Registration:
    """The credentials of an App that the manifest flow has just created."""

    id: int
    slug: str
    html_url: str
    private_key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


class App:
    """The GitHub App, which hands out a client for each installation. A process's threads share one."""

    def __init__(self, app_id: str, private_key: str, api_url: str = API_URL) -> None:
        self._connections = Connections(api_url)
        self._client = Client(self._connections, AppToken(app_id, private_key))
        self._clients: dict[int, Client] = {}
        self._profile: Profile | None = None

    @property
    def login(self) -> str:
        return self.profile().login

    @property
    def rate_limit_left(self) -> dict[int, int]:
        """The requests that each installation has left this hour, as GitHub last reported."""
        clients = self._clients.copy().items()
        return {number: client.requests_left for number, client in clients if client.requests_left is not None}

    @property
    def sunset(self) -> str | None:
        """When GitHub will retire the API version or an endpoint that we have used, if it has said so."""
        return self._connections.sunset

    def client(self, installation_id: int) -> Client:
        """Return the installation's client, which is kept so that its token is reused."""
        return self._clients.setdefault(installation_id, self.fresh_client(installation_id))

    def fresh_client(self, installation_id: int) -> Client:
        """Return a client with a new token, because an old token does not gain permissions granted since."""
        return Client(self._connections, InstallationToken(self._client, installation_id))

    def profile(self) -> Profile:
        if self._profile is None:
            try:
                app = self._client.get("/app")
            except NotFound:
                raise Refused("GitHub knows no App with this GITHUB_APP_ID") from None
            permissions, events = app.get("permissions", {}), tuple(app.get("events", ()))
            name, page = app.get("name", app["slug"]), app.get("html_url", "")
            self._profile = Profile(app["id"], app["slug"], name, page, permissions, events)
        return self._profile

    def hook(self) -> Hook:
        hook = self._client.get("/app/hook/config")
        return Hook(hook.get("url"), hook.get("content_type", "form"))

    def installations(self) -> list[Installation]:
        return [
            Installation(
                id=each["id"],
                account=each["account"].get("login") or each["account"]["slug"],  # an enterprise has no login
                suspended=each.get("suspended_at") is not None,
                permissions=each.get("permissions", {}),
                events=tuple(each.get("events", ())),
            )
            for each in self._client.each("/app/installations")
        ]

    def installation_for(self, repository: str) -> int:
        try:
            return int(self._client.get(f"/repos/{repository}/installation")["id"])
        except NotFound:
            raise Gone(f"the App is not installed on {repository}") from None

    def permissions_on(self, repository: str) -> Mapping[str, str]:
        return dict(self._client.get(f"/repos/{repository}/installation").get("permissions", {}))

    def repositories(self, installation_id: int) -> list[RepositoryInfo]:
        client = self.client(installation_id)
        pages = client.pages(client.first_page("/installation/repositories"))
        return [to_repository(each) for page in pages for each in page["repositories"]]

    def deliveries(self, since: datetime) -> list[Delivery]:
        """List the delivery attempts since that time, oldest first."""
        newest_first = (
            Delivery(
                id=each["id"],
                guid=each["guid"],
                event=each["event"],
                status_code=each["status_code"],
                delivered_at=datetime.fromisoformat(each["delivered_at"]),
            )
            for each in self._client.each("/app/hook/deliveries")
        )
        return list(takewhile(lambda delivery: delivery.delivered_at >= since, newest_first))[::-1]

    def redeliver(self, delivery_id: int) -> None:
        self._client.request("POST", f"/app/hook/deliveries/{delivery_id}/attempts")


def convert_manifest(code: str, api_url: str = API_URL) -> Registration:
    """Finish the manifest flow. The code works once, within an hour."""
    try:
        path = f"/app-manifests/{quote(code, safe='')}/conversions"
        app = Client(Connections(api_url)).request("POST", path).data
    except NotFound:
        raise Gone("GitHub does not know this code: it was used already, or is over an hour old") from None
    return Registration(app["id"], app["slug"], app["html_url"], app["pem"], app["webhook_secret"])
