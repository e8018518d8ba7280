"""Reads the service's configuration and the App's credentials from the environment and the data folder."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import BaseModel, Field, ValidationError

if TYPE_CHECKING:
    from bot.github.app import App, Registration


class ConfigError(ValueError):
    """A mistake that the operator has to correct. The message names it in one line."""


@dataclass(frozen=True, repr=False)
class Credentials:
    app_id: str
    private_key: str
    webhook_secret: str


class Config(BaseModel, frozen=True):
    """The service's environment variables, which docs/operations.md describes."""

    api_url: str = Field("https://api.github.com", alias="GITHUB_API_URL", pattern="^https?://")
    database_url: str | None = Field(None, alias="DATABASE_URL", repr=False)
    data_dir: Path = Field(Path(".data"), alias="TRIAGE_DATA_DIR")
    pace_writes: bool = Field(True, alias="TRIAGE_PACE_WRITES")
    try_page: bool = Field(True, alias="TRIAGE_TRY_PAGE")
    sweep_schedule: str = Field("17 3 * * *", alias="TRIAGE_SWEEP_SCHEDULE")
    takeover_seconds: float = Field(60, alias="TRIAGE_TAKEOVER_SECONDS", ge=1)

    @classmethod
    def load(cls) -> Self:
        try:
            return cls.model_validate(_environment())
        except ValidationError as error:
            problem = error.errors()[0]
            raise ConfigError(f"{problem['loc'][0]}: {problem['msg']}") from None

    @property
    def credentials_file(self) -> Path:
        return self.data_dir / "credentials.json"

    def credentials(self) -> Credentials:
        """Read the App's credentials. The environment takes precedence over the saved file.

        They are never cached, because /setup saves them while the processes are running.
        """
        environment = _environment()
        try:
            if path := environment.get("GITHUB_PRIVATE_KEY_PATH"):
                environment.setdefault("GITHUB_PRIVATE_KEY", Path(path).read_text(errors="replace"))
            saved = json.loads(self.credentials_file.read_bytes()) if self.credentials_file.exists() else {}
        except OSError as error:
            raise ConfigError(f"cannot read the credentials in {error.filename}: {error.strerror}") from None
        except ValueError as error:
            raise ConfigError(f"{self.credentials_file} is not valid JSON: {error}") from None
        values = saved | environment
        return Credentials(
            app_id=values.get("GITHUB_APP_ID", ""),
            # A one-line form field or environment file can hold a key's line breaks only as \n.
            private_key=values.get("GITHUB_PRIVATE_KEY", "").replace("\\n", "\n"),
            webhook_secret=values.get("GITHUB_WEBHOOK_SECRET", ""),
        )

    def save_credentials(self, registration: "Registration") -> None:
        """Store a new App's credentials in a file that only this user can read."""
        values = {
            "GITHUB_APP_ID": str(registration.id),
            "GITHUB_PRIVATE_KEY": registration.private_key,
            "GITHUB_WEBHOOK_SECRET": registration.webhook_secret or "",
        }
        draft = self.credentials_file.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(values, indent=2) + "\n")
        draft.replace(self.credentials_file)

    def create_data_dir(self) -> None:
        """Make sure that the data folder exists and that we may write to it."""
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigError(f"TRIAGE_DATA_DIR: cannot create {self.data_dir}: {error.strerror}") from None
        if not os.access(self.data_dir, os.W_OK, effective_ids=True):
            raise ConfigError(f"TRIAGE_DATA_DIR: cannot write to {self.data_dir.absolute()}")

    def app(self) -> "App | None":
        """Return the GitHub App, or None if none has been set up yet."""
        from bot.github.app import App  # PyGithub is large, and gunicorn's master has no use for it

        credentials = self.credentials()
        if not (credentials.app_id or credentials.private_key):
            return None
        if not credentials.app_id:
            raise ConfigError("there is a private key but no GITHUB_APP_ID")
        if not credentials.private_key:
            raise ConfigError("GITHUB_APP_ID is set, but neither GITHUB_PRIVATE_KEY nor GITHUB_PRIVATE_KEY_PATH")
        try:
            return App(credentials.app_id, credentials.private_key, self.api_url.rstrip("/"))
        except ValueError as error:
            raise ConfigError(str(error)) from None


def _environment() -> dict[str, str]:
    """Return the environment variables. An empty one counts as unset."""
    return {name: value for name, value in os.environ.items() if value}
