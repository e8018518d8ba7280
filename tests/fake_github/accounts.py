"""The App, its installations, and who stands behind a request."""

import functools
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github import render
from tests.fake_github.http import ApiError

TOKEN_SECONDS = 3600
WORKFLOW_LOGIN = "github-actions[bot]"


@functools.cache
def _key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass
class App:
    id: int = 4242
    slug: str = "triage-bot"
    webhook_secret: str = "a secret for tests"
    permissions: dict = field(default_factory=lambda: {"issues": "write", "contents": "read", "metadata": "read"})
    events: list = field(default_factory=lambda: ["issues", "issue_comment", "push"])

    @property
    def login(self):
        return f"{self.slug}[bot]"

    @property
    def private_key(self):
        encoding, form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
        return _key().private_bytes(encoding, form, serialization.NoEncryption()).decode()


@dataclass(eq=False)
class Installation:
    github: Any = field(repr=False)
    id: int
    account: str
    permissions: dict
    suspended: bool = False

    @property
    def repos(self):
        return [repo for repo in self.github.repos.values() if repo.installation is self]

    def announce(self, action="created"):
        payload = {"action": action, "installation": render.installation(self)}
        self.github.webhooks.emit("installation", payload, self.account)

    def select(self, *, added=(), removed=()):
        """Its owner changes which repositories the App may use."""
        with self.github.lock:
            for repo in (*added, *removed):
                repo.installation = self if repo in added else None
            payload = {
                "action": "added" if added else "removed",
                "installation": render.installation(self),
                "repository_selection": "selected",
                "repositories_added": [render.repository(repo) for repo in added],
                "repositories_removed": [render.repository(repo) for repo in removed],
                "requester": None,
            }
            self.github.webhooks.emit("installation_repositories", payload, self.account)

    def uninstall(self):
        with self.github.lock:
            self.announce("deleted")
            del self.github.installations[self.id]
            for repo in self.repos:
                repo.installation = None


@dataclass(frozen=True)
class Caller:
    login: str | None = None  # None for the App itself, and for a request with no credentials
    installation: Installation | None = None
    is_app: bool = False
    minted_with: dict = field(default_factory=dict, compare=False)  # a token gains no permission later
    workflow_of: Any = None  # the one repository that a workflow's token is for

    def sees(self, repo):
        if repo is self.workflow_of:
            return True
        if not repo.private or (self.is_app and repo.installation):
            return True
        return repo.installation is self.installation if self.installation else self.login in repo.roles

    def require(self, repo, permission, level):
        if self.is_app != (permission == "app"):
            raise ApiError(401, "Bad credentials")
        if self.installation is None and self.workflow_of is None:
            if self.login is None and (level == "write" or permission == "collaborators"):
                raise ApiError(401, "Requires authentication")
            if permission == "collaborators" and repo.roles.get(self.login) not in ("write", "maintain", "admin"):
                raise ApiError(403, "Must have push access to view collaborator permission.")
            return
        permission = "metadata" if permission == "collaborators" else permission
        held = {self._granted(repo).get(permission), self.minted_with.get(permission)}
        if not held <= {level, "write"} and (level == "write" or repo.private):
            headers = {"X-Accepted-GitHub-Permissions": f"{permission}={level}"}
            raise ApiError(403, "Resource not accessible by integration", headers)

    def _granted(self, repo):
        if self.workflow_of:
            return self.minted_with if repo is self.workflow_of else {}
        return self.installation.permissions if repo.installation is self.installation else {}


class Tokens:
    def __init__(self, github):
        self.lag = 0  # seconds for which a new installation token answers 401
        self.skew = 0  # seconds by which the App's clock is ahead of GitHub's
        self._github = github
        self._issued = {}  # token -> (caller, when it expires)

    def personal(self, login="maintainer"):
        """A value for GITHUB_TOKEN."""
        return self._issue("ghp", Caller(login), float("inf"))

    def workflow(self, repo, permissions):
        """The GITHUB_TOKEN of a workflow with these `permissions:`. It can always read metadata."""
        granted = {name.replace("-", "_"): level for name, level in permissions.items()} | {"metadata": "read"}
        return self._issue("ghs", Caller(WORKFLOW_LOGIN, minted_with=granted, workflow_of=repo), float("inf"))

    def mint(self, installation):
        expires = time.time() + TOKEN_SECONDS
        caller = Caller(self._github.app.login, installation, minted_with=dict(installation.permissions))
        return self._issue("ghs", caller, expires), expires

    def expire(self):
        """End every installation token now, ahead of the time that its holder was told."""
        with self._github.lock:
            self._issued = {token: entry for token, entry in self._issued.items() if not entry[0].installation}

    def identify(self, authorization):
        if not authorization:
            return Caller()
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() == "bearer" and token.count(".") == 2:
            return self._identify_app(token)
        caller, expires = self._issued.get(token, (None, 0))
        if expires < time.time() or (caller.installation and caller.installation.id not in self._github.installations):
            raise ApiError(401, "Bad credentials")
        if caller.installation and time.time() < expires - TOKEN_SECONDS + self.lag:
            raise ApiError(401, "Bad credentials")
        if caller.installation and caller.installation.suspended:
            raise ApiError(403, "This installation has been suspended")
        return caller

    def _issue(self, prefix, caller, expires):
        token = f"{prefix}_{secrets.token_hex(20)}"
        self._issued[token] = caller, expires
        return token

    def _identify_app(self, token):
        try:
            claims = jwt.decode(token, _key().public_key(), ["RS256"], options={"require": ["iss", "iat", "exp"]})
        except jwt.InvalidTokenError:
            raise ApiError(401, "A JSON web token could not be decoded") from None
        if str(claims["iss"]) != str(self._github.app.id):
            raise ApiError(404, "Integration not found")
        if claims["exp"] + self.skew > time.time() + 600:
            raise ApiError(401, "'Expiration time' claim ('exp') is too far in the future")
        return Caller(is_app=True)
