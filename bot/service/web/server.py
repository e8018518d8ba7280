"""Runs the Flask application under gunicorn. The master process imports little, because it stays in memory."""

import secrets
import socket
import sys
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from bot.service.config import Config, ConfigError

# With one process the try page's limits are exact, and SQLite's writers queue on one lock. To scale, run more `web`.
GUNICORN = {
    "workers": 1,
    "threads": 16,
    "graceful_timeout": 10,
    "control_socket_disable": True,
    "logconfig_dict": {
        "root": {},
        "loggers": {"gunicorn.error": {"level": "WARNING"}, "gunicorn.access": {"level": "WARNING"}},
        "handlers": {},
    },
}


def listen(host: str, port: int) -> socket.socket:
    """Open the socket before gunicorn starts, so that a busy port is a clear error and early deliveries wait."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise ConfigError(f"cannot listen on {host}:{port}: {error.strerror}") from None


class Server(BaseApplication):  # type: ignore[misc]  # gunicorn has no type information
    def __init__(self, config: Config, listener: socket.socket) -> None:
        self._config = config
        self._listener = listener
        self._setup_token = secrets.token_urlsafe(24)
        super().__init__()

    def run(self) -> None:
        self._announce()
        self.cfg.set("bind", f"fd://{self._listener.detach()}")
        super().run()

    def load_config(self) -> None:
        for name, value in GUNICORN.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        """Build the application. gunicorn calls this after it forks, so no database connection is shared."""
        from bot.service.backend import Backend
        from bot.service.web.app import create_app

        return create_app(Backend(self._config), self._setup_token)

    def _announce(self) -> None:
        host, port = self._listener.getsockname()[:2]
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        lines = [f"Listening on {url}/\n"]
        credentials = self._config.credentials()
        if not credentials.app_id:
            lines.append(f"No GitHub App yet. Create one at {url}/setup?token={self._setup_token}\n")
        if not credentials.webhook_secret:
            lines.append("Webhooks are refused until there is a webhook secret.\n")
        sys.stdout.write("".join(lines))
        sys.stdout.flush()
