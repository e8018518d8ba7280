"""The App's two kinds of token: its own, signed here, and one from GitHub for each installation."""

import threading
import time

from github.Auth import AppAuth

from bot.github.client import Client
from bot.github.errors import Gone, NotFound

# An installation token lasts an hour. We count its age ourselves, which works even if the host's date is wrong.
RENEW_AFTER = 55 * 60


class AppToken:
    """Signs the short-lived token with which the App speaks for itself."""

    def __init__(self, app_id: str, private_key: str) -> None:
        try:
            self._auth = AppAuth(app_id, private_key)
            self.token()
        except Exception:  # each kind of bad key raises a different error, and some quote the key
            raise ValueError("the private key is not the RSA key, in PEM form, that GitHub gives an App") from None

    def token(self) -> str:
        return self._auth.token

    def discard(self, token: str) -> bool:
        return False


class InstallationToken:
    """Fetches an installation's token, and renews it when it is old or GitHub rejects it."""

    def __init__(self, app: Client, installation_id: int) -> None:
        self._app = app
        self._path = f"/app/installations/{installation_id}/access_tokens"
        self._lock = threading.Lock()
        self._token: str | None = None
        self._minted = 0.0

    def token(self) -> str:
        with self._lock:
            if self._token is None or time.monotonic() - self._minted > RENEW_AFTER:
                self._token, self._minted = self._mint(), time.monotonic()
            return self._token

    def discard(self, token: str) -> bool:
        with self._lock:
            if self._token == token:  # else another thread has renewed it already
                self._token = None
        return True

    def _mint(self) -> str:
        try:
            return str(self._app.request("POST", self._path, {}).data["token"])
        except NotFound:  # the caller would think that the issue or file it asked for is missing
            raise Gone("the App has been uninstalled") from None
