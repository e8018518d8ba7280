"""Checks the answers on the form at /setup, and turns them into the manifest from which GitHub creates an App."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from bot.github.app import MANIFEST_EVENTS, PERMISSIONS

MAX_NAME = 34  # This is GitHub's limit.

_URL = re.compile(r"https?://(?P<host>[\w.-]+|\[[\w:]+\])(:\d+)?(/\S*)?")
_LOOPBACK = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|::1")
# Public DNS has no name without a dot, and none with these endings.
_PRIVATE_NAME = re.compile(r"[^.]+|.+\.(local|localdomain|internal|intranet|lan|corp|home|home\.arpa|svc)")


@dataclass(frozen=True)
class AppForm:
    """These are the answers that describe the App. An empty `organization` means the user's own account."""

    name: str = ""
    organization: str = ""
    webhook_url: str = ""

    @property
    def webhook_host(self) -> str:
        """Return the host of the webhook address, which is empty unless that is a whole URL."""
        url = _URL.fullmatch(self.webhook_url)
        return url["host"].lower().strip("[].") if url else ""

    def problem(self) -> str | None:
        """Say which answer GitHub would refuse, or return None."""
        if not 0 < len(self.name) <= MAX_NAME:
            return f"Give the App a name of at most {MAX_NAME} characters."
        if not re.fullmatch(r"[\w-]*", self.organization, re.ASCII):
            return "Give the organization as it appears in its GitHub address, such as kubernetes-sigs."
        if not self.webhook_host or not _parses(self.webhook_url):
            return "The webhook address must be a whole URL, such as https://triage.example.com/webhook."
        if _LOOPBACK.fullmatch(self.webhook_host):
            return "GitHub cannot reach this machine as localhost. Use its public address, or that of a tunnel."
        return None

    def webhook_is_private(self) -> bool:
        """Tell whether the webhook address is one that cannot be reached from the internet."""
        try:
            return not ip_address(self.webhook_host).is_global
        except ValueError:
            return bool(_PRIVATE_NAME.fullmatch(self.webhook_host))

    def apps_page(self, api_url: str) -> str:
        """Return the page that lists the owner's Apps: on github.com for its API, and on HOST for HOST/api/v3."""
        api = urlsplit(api_url)
        owner = f"/organizations/{self.organization}" if self.organization else ""
        return f"{api.scheme}://{api.netloc.removeprefix('api.')}{owner}/settings/apps"

    def manifest(self, redirect_url: str) -> dict[str, object]:
        """Describe the App to GitHub, which sends the browser to `redirect_url` once it has created it."""
        site = self.webhook_url.rstrip("/").removesuffix("/webhook")
        return {
            "name": self.name,
            "url": site,
            "hook_attributes": {"url": self.webhook_url if urlsplit(site).path else f"{site}/webhook"},
            "redirect_url": redirect_url,
            "public": False,
            "default_permissions": dict(PERMISSIONS),
            "default_events": list(MANIFEST_EVENTS),
        }


def _parses(url: str) -> bool:
    """Tell whether the URL's port is in range, and any brackets hold an IPv6 address."""
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False
