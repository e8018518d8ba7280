"""The fake as a whole: its state, and the way of one request through it."""

import functools
import itertools
import threading
from contextlib import contextmanager

from tests.fake_github import (
    api_app,
    api_archives,
    api_files,
    api_graphql,
    api_issues,
    api_pulls,
    api_releases,
    api_repos,
)
from tests.fake_github.accounts import App, Installation, Tokens
from tests.fake_github.clock import Clock
from tests.fake_github.faults import Faults, Quota
from tests.fake_github.http import ApiError, Response, Server
from tests.fake_github.repos import Repo
from tests.fake_github.webhooks import Webhooks

ROUTES = [
    *api_issues.route.all,
    *api_repos.route.all,
    *api_pulls.route.all,
    *api_app.route.all,
    *api_archives.route.all,
    *api_files.route.all,
    *api_graphql.route.all,
    *api_releases.route.all,
]


class FakeGitHub:
    def __init__(self, prefix=""):
        """A `prefix` of "/api/v3" makes it an Enterprise Server."""
        self.lock = threading.RLock()
        self.clock = Clock()
        self.app = App()
        self.tokens = Tokens(self)
        self.faults = Faults()
        self.quota = Quota()
        self.webhooks = Webhooks(self)
        self.uploads = api_files.Uploads(self)
        self.closers = api_graphql.Closers(self)
        self.installations = {}  # by id
        self.repos = {}  # by id
        self.manifests = {}  # by the code that converts each
        self.requests = []
        self.next_id = functools.partial(next, itertools.count(1001))
        self._prefix = prefix
        self._server = Server(self._serve)
        self.web_url = self._server.url
        self.url = self.web_url + prefix

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self.faults.clear()
        self.webhooks.stop()
        self._server.stop()

    @property
    def env(self):
        """The environment in which a process is this App."""
        return {
            "GITHUB_API_URL": self.url,
            "GITHUB_APP_ID": str(self.app.id),
            "GITHUB_PRIVATE_KEY": self.app.private_key,
            "GITHUB_WEBHOOK_SECRET": self.app.webhook_secret,
            "TRIAGE_PACE_WRITES": "false",
        }

    @property
    def writes(self):
        """The requests that asked to change a repository, whether or not they did."""
        return [request for request in self.requests if request.method != "GET" and request.path.startswith("/repos")]

    def add_repo(self, name="example/installer", *, files=None, labels=(), private=False, installed=True):
        """`maintainer` may write to it and `triager` may triage. Each owner has one installation."""
        repo = Repo(self, name, dict(files or {}), private)
        with self.quietly():
            for label in labels:
                repo.add_label(label)
        self.repos[repo.id] = repo
        if installed:
            repo.installation = self._installation_of(repo.owner)
        return repo

    def find_repo(self, name):
        """By its name, or else by one that it had."""
        name = name.casefold()
        repos = list(self.repos.values())
        current = (repo for repo in repos if repo.name.casefold() == name)
        former = (repo for repo in repos if name in repo.former_names)
        return next(itertools.chain(current, former), None)

    @contextmanager
    def quietly(self):
        """Make history: what happens in here sends no webhook."""
        with self.lock:
            muted, self.webhooks.muted = self.webhooks.muted, True
            try:
                yield
            finally:
                self.webhooks.muted = muted

    def _installation_of(self, owner):
        for installation in self.installations.values():
            if installation.account == owner:
                return installation
        installation = Installation(self, self.next_id(), owner, dict(self.app.permissions))
        self.installations[installation.id] = installation
        return installation

    def _serve(self, request):
        request.path = request.path.removeprefix(self._prefix)
        self.requests.append(request)
        response = self.faults.around(request, self._answer)
        request.response = response
        return response

    def _answer(self, request):
        with self.lock:
            headers = {}
            try:
                request.caller = self.tokens.identify(request.headers.get("Authorization"))
                headers = {} if request.path.endswith("/graphql") else self.quota.spend(request.caller)
                response = self._dispatch(request)
            except ApiError as error:
                response = error.response
            response.headers = headers | response.headers
            return response

    def _dispatch(self, request):
        for route in ROUTES:
            if route.method == request.method and (match := route.pattern.fullmatch(request.path)):
                request.operation = route.operation
                result = route.call(self, request, match)
                return result if isinstance(result, Response) else Response(200, result)
        raise ApiError(404, "Not Found")
