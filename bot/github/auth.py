"""The App's two kinds of token: its own, signed here, and one from GitHub for each installation."""

import threading
import time
from collections.abc import Iterator

from github.Auth import AppAuth

from bot.github.client import Client
from bot.github.errors import Gone, NotFound

# An installation token lasts an hour. We count its age ourselves, which works even if the host's date is wrong.
RENEW_AFTER = 55 * 60
# A token this new may not have reached all of GitHub's servers. Octokit allows it as long.
YOUNG_SECONDS = 5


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

    def tokens(self) -> Iterator[str]:
        yield self.token()


class InstallationToken:
    """Fetches an installation's token, and renews it when it is old or GitHub rejects it."""

    def __init__(self, app: Client, installation_id: int) -> None:
        self._app = app
        self._path = f"/app/installations/{installation_id}/access_tokens"
        self._lock = threading.Lock()
        self._token: str | None = None
        self._minted = 0.0

    def tokens(self) -> Iterator[str]:
        """Yield the current token, then a new one. A young one is repeated, because a newer would fail too."""
        token = None
        for _ in range(2):
            token, minted = self._current(rejected=token)
            yield token
            while time.monotonic() - minted < YOUNG_SECONDS:
                time.sleep(1)
                yield token

    def _current(self, rejected: str | None) -> tuple[str, float]:
        """Return a token and when it was made. Of several threads whose token was rejected, only one renews it."""
        with self._lock:
            if self._token is None or self._token == rejected or time.monotonic() - self._minted > RENEW_AFTER:
                self._token, self._minted = self._mint(), time.monotonic()
            return self._token, self._minted

    def _mint(self) -> str:
        try:
            return str(self._app.request("POST", self._path, {}).data["token"])
        except NotFound:  # the caller would think that the issue or file it asked for is missing
            raise Gone("the App has been uninstalled") from None
