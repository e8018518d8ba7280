"""The checks behind `triage-bot doctor`. They only read from GitHub."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy.exc import SQLAlchemyError

from bot.github.app import EVENTS, PERMISSIONS, PULL_REQUEST_PERMISSIONS, App, Installation, lacking_permissions
from bot.github.errors import GitHubError
from bot.github.files import TEMPLATES, retired_template
from bot.reconcile.reconciler import Reconciler, Target
from bot.reconcile.repository import RepositoryCache
from bot.reconcile.state import LocalState
from bot.resources import library, wording
from bot.service.backend import Backend
from bot.service.config import Config, ConfigError
from bot.service.db.database import cause


@dataclass(frozen=True)
class Check:
    """The result of one check."""

    subject: str
    found: str
    advice: str = ""  # what the operator should do; empty when the check passed
    is_warning: bool = False  # the bot works as it is, so the check does not fail


def run_checks(config: Config) -> Iterator[Check]:
    yield from _database(config)
    try:
        app = config.app()
    except ConfigError as error:
        yield Check("credentials", str(error), "Give the App's id and the whole .pem file from its settings page.")
        return
    if app is None:
        advice = "Run `triage-bot serve` and open its /setup link, or set GITHUB_APP_ID and GITHUB_PRIVATE_KEY."
        yield Check("credentials", "there is no GitHub App", advice)
        return
    try:
        yield from _app(app, config)
        yield from _installations(app)
    except GitHubError as error:
        advice = f"Check that {config.api_url} is reachable, the key belongs to GITHUB_APP_ID, and the clock is right."
        yield Check("credentials", str(error), advice)
    if app.sunset:
        found = f"GitHub will retire a part of its API that we use on {app.sunset}"
        yield Check("API", found, "Upgrade triage-bot before then.", is_warning=True)


def _database(config: Config) -> Iterator[Check]:
    try:
        backend = Backend(config)
        if not backend.database.is_migrated():
            yield Check("database", f"{backend.database} is not migrated", "Run `triage-bot migrate`.")
            return
        yield Check("database", f"{backend.database}; workers running: {len(backend.heartbeats.alive())}")
        yield from (Check("jobs", stall.message, stall.advice) for stall in backend.progress.stalls())
        if parked := backend.queue.depth("parked")[0]:
            advice = "See why with `triage-bot jobs`, correct that, then run `triage-bot jobs retry --all`."
            yield Check("jobs", f"{parked} parked", advice)
    except ConfigError as error:
        yield Check("database", str(error), "Correct that variable.")
    except SQLAlchemyError as error:
        yield Check("database", cause(error), "Check DATABASE_URL or TRIAGE_DATA_DIR, and that the database is up.")


def _app(app: App, config: Config) -> Iterator[Check]:
    profile = app.profile()
    yield Check("credentials", f"GitHub knows us as {profile.login}")
    if lacking := _lacking(profile.permissions, profile.events):
        yield Check("permissions", f"the App lacks {lacking}", "Add them under Permissions & events in its settings.")
    else:
        yield Check("permissions", "the App has every permission and event that it needs")
    if not config.credentials().webhook_secret:
        advice = "Set GITHUB_WEBHOOK_SECRET to the secret in the App's settings."
        yield Check("webhook", "no secret is configured, so every delivery is refused", advice)
    elif url := app.hook().url:
        yield Check("webhook", f"GitHub delivers to {url}")
    else:
        yield Check("webhook", "the App has no webhook URL", "Enter https://YOUR-HOST/webhook in its settings.")


def _installations(app: App) -> Iterator[Check]:
    installations = app.installations()
    if not installations:
        yield Check("installations", "there are none", f"Install it at {app.profile().html_url}/installations/new")
    for installation in installations:
        if installation.suspended:
            yield Check(installation.account, "the installation is suspended", "An owner can unsuspend it.")
        elif lacking := _lacking(installation.permissions, installation.events):
            advice = "Once the App asks for them, an owner must accept that in the installation's settings."
            yield Check(installation.account, f"the installation lacks {lacking}", advice)
        else:
            yield from _repositories(app, installation)


def _repositories(app: App, installation: Installation) -> Iterator[Check]:
    reconciler = Reconciler(
        app, RepositoryCache(app, library()), LocalState(), wording(), clock=lambda: datetime.now(UTC)
    )
    for listed in app.repositories(installation.id):
        if listed.archived:
            continue
        try:
            repository = reconciler.repository(Target(installation.id, listed.id, listed.name))
            retired = retired_template(repository.tracker.client, listed.name)
        except GitHubError as error:
            yield Check(listed.name, str(error), "Check that the installation can read this repository.")
            continue
        if retired:
            advice = f"Move it into {TEMPLATES}/, and give it a `name` and an `about` in its front matter."
            yield Check(listed.name, f"GitHub no longer shows {retired} to reporters", advice, is_warning=True)
        for problem in repository.problems:
            yield Check(listed.name, problem, "Correct that on the default branch.")
        if not repository.problems:
            yield Check(listed.name, "its settings are valid")
            if repository.config.settings.learn.pull_requests:
                yield _pull_requests(listed.name, installation)


def _pull_requests(repository: str, installation: Installation) -> Check:
    if lacking := " and ".join(lacking_permissions(PULL_REQUEST_PERMISSIONS, installation.permissions)):
        advice = "Add that under Permissions & events in the App's settings, then accept it in the installation's."
        return Check(repository, f"learn.pull_requests is on, but the installation lacks {lacking}", advice)
    return Check(repository, "/learn may open pull requests")


def _lacking(permissions: Mapping[str, str], events: Collection[str]) -> str:
    lacking = lacking_permissions(PERMISSIONS, permissions)
    return ", ".join(lacking + [f"the event {event}" for event in EVENTS if event not in events])
