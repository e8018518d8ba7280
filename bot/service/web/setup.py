"""/setup: creates the GitHub App through the manifest flow, and saves its credentials."""

import re
import secrets
from urllib.parse import urlencode, urlsplit

from flask import Blueprint, abort, render_template, request, url_for

from bot.github.app import MANIFEST_EVENTS, PERMISSIONS, convert_manifest
from bot.github.errors import GitHubError
from bot.service.config import Config

MAX_BYTES = 10_000
MAX_NAME = 34  # GitHub's limit


def blueprint(config: Config, token: str) -> Blueprint:
    routes = Blueprint("setup", __name__)
    state = secrets.token_urlsafe(24)  # passes through GitHub, so it is not the token

    @routes.before_request
    def only_until_there_is_an_app() -> None:
        if config.credentials().app_id:
            abort(404)

    @routes.route("/setup", methods=["GET", "POST"])
    def describe() -> tuple[str, int]:
        _require("token", token, "Open the link that was printed in the terminal when the server started.")
        if request.method != "POST":
            return render_template("setup.html", form={"name": "", "organization": "", "webhook_url": ""}), 200
        request.max_content_length = MAX_BYTES
        form = {field: request.form.get(field, "").strip() for field in ("name", "organization", "webhook_url")}
        if problem := _problem(**form):
            return render_template("setup.html", form=form, problem=problem), 400
        action = f"{_registration_url(config.api_url, form['organization'])}?{urlencode({'state': state})}"
        manifest = _manifest(form["name"], form["webhook_url"])
        return render_template("setup-review.html", form=form, action=action, manifest=manifest), 200

    @routes.get("/setup/done")
    def finish() -> str:
        _require("state", state, "This is not the setup that was started here. Open the link in the terminal again.")
        code = request.args.get("code", "")
        if not re.fullmatch(r"[\w-]+", code):
            abort(400, "GitHub sent no code.")
        config.create_data_dir()
        try:
            registration = convert_manifest(code, config.api_url)
        except GitHubError as error:
            abort(502, f"GitHub did not hand over the credentials: {error}")
        config.save_credentials(registration)
        return render_template("setup-done.html", app=registration, saved_in=config.credentials_file.absolute())

    return routes


def _require(parameter: str, expected: str, refusal: str) -> None:
    """Refuse the request unless a query parameter holds the expected secret."""
    if not secrets.compare_digest(request.args.get(parameter, "").encode(), expected.encode()):
        abort(403, refusal)


def _problem(name: str, organization: str, webhook_url: str) -> str | None:
    """Say what is wrong with the form, or return None."""
    if not 0 < len(name) <= MAX_NAME:
        return f"Give the App a name of at most {MAX_NAME} characters."
    if not re.fullmatch(r"[\w-]*", organization, re.ASCII):
        return "Give the organization as it appears in its GitHub address, such as kubernetes-sigs."
    address = re.fullmatch(r"https?://([\w.-]+|\[[\w:]+\])(:\d+)?(/\S*)?", webhook_url)
    if not address:
        return "The webhook address must be a whole URL, such as https://triage.example.com/webhook."
    if re.fullmatch(r"localhost|127(\.\d+){3}|\[::1\]", address[1].lower()):
        return "GitHub cannot reach this machine as localhost. Use its public address, or that of a tunnel."
    return None


def _registration_url(api_url: str, organization: str) -> str:
    """Return GitHub's page for creating an App: on github.com for api.github.com, and on HOST for HOST/api/v3."""
    api = urlsplit(api_url)
    owner = f"/organizations/{organization}" if organization else ""
    return f"{api.scheme}://{api.netloc.removeprefix('api.')}{owner}/settings/apps/new"


def _manifest(name: str, webhook_url: str) -> dict[str, object]:
    site = webhook_url.rstrip("/").removesuffix("/webhook")
    # Behind a proxy that ends TLS, only its header tells which scheme the browser used.
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else request.scheme
    return {
        "name": name,
        "url": site,
        "hook_attributes": {"url": webhook_url if urlsplit(site).path else f"{site}/webhook"},
        "redirect_url": url_for(".finish", _external=True, _scheme=scheme),
        "public": False,
        "default_permissions": dict(PERMISSIONS),
        "default_events": list(MANIFEST_EVENTS),
    }
