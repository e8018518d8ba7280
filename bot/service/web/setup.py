"""Serves /setup, which creates the GitHub App through the manifest flow and saves its credentials."""

import re
import secrets
import threading
from dataclasses import fields

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bot.github.app import convert_manifest
from bot.github.errors import GitHubError, Gone
from bot.service.config import Config, ConfigError
from bot.service.web.app_form import AppForm

MAX_BYTES = 10_000


def blueprint(config: Config, token: str) -> Blueprint:
    """Return the routes of /setup, which only someone who has the token may begin."""
    setup = Setup(config, token)
    routes = Blueprint("setup", __name__)
    routes.add_url_rule("/setup", view_func=setup.describe, methods=["GET", "POST"])
    routes.add_url_rule("/setup/done", view_func=setup.finish)
    routes.after_request(_never_cache)
    return routes


class Setup:
    """This is the one setup of a process. It remembers the answers, so that a retry begins with them."""

    def __init__(self, config: Config, token: str) -> None:
        self._config = config
        # The state passes through GitHub, so it is not the token. Either lets its holder carry on with the setup.
        self._secrets = {"token": token, "state": secrets.token_urlsafe(24)}
        self._form = AppForm()
        self._finishing = threading.Lock()
        self._used_code = ""
        self._app_page = ""

    def describe(self) -> ResponseReturnValue:
        """Show the form or, once it is filled in, what the App will ask for."""
        if self._config.credentials().app_id:
            return self._already_set_up()
        if not self._proof():
            abort(403, "Open the link that the server printed in its terminal. It prints a new one at each start.")
        request.max_content_length = MAX_BYTES
        if request.method != "POST" and "name" not in request.args:
            return self._page("setup.html")
        self._form = AppForm(*(request.values.get(field.name, "").strip() for field in fields(AppForm)))
        if problem := self._form.problem():
            return self._page("setup.html", problem=problem), 400
        # Behind a proxy that ends TLS, only its header tells the server which scheme the browser used.
        scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else request.scheme
        manifest = self._form.manifest(url_for(".finish", _external=True, _scheme=scheme))
        return self._page("setup-review.html", manifest=manifest, state=self._secrets["state"])

    def finish(self) -> ResponseReturnValue:
        """Exchange the code that GitHub sent the browser back with for the App's credentials, and save them."""
        with self._finishing:  # A reload must wait for the first request, because the code works only once.
            if self._config.credentials().app_id:
                return self._already_set_up()
            if "state" not in self._proof():
                abort(403, "This setup was not begun here, or the server has restarted. Open the link in its terminal.")
            code = request.args.get("code", "")
            if not re.fullmatch(r"[\w-]+", code):
                return self._page("setup-failed.html", cause="cancelled"), 400
            try:
                self._config.create_data_dir()
                app = convert_manifest(code, self._config.api_url)
            except Gone as error:
                return self._page("setup-failed.html", cause="refused", error=error), 502
            except (GitHubError, ConfigError) as error:
                return self._page("setup-failed.html", cause="interrupted", error=error), 502
            self._config.save_credentials(app)
            self._used_code, self._app_page = code, app.html_url
        return self._page("setup-done.html", app=app, saved_in=self._config.credentials_file.absolute())

    def _already_set_up(self) -> ResponseReturnValue:
        """Say what to do next. Only whoever made the setup is told which App it is."""
        if not self._proof():
            return render_template("setup-already.html"), 404
        second_app = request.args.get("code", self._used_code) != self._used_code
        return self._page("setup-already.html", app_page=self._app_page, second_app=second_app), 404

    def _proof(self) -> dict[str, str]:
        """Return those of the token and the state that the request's address holds."""
        return {
            name: secret
            for name, secret in self._secrets.items()
            if secrets.compare_digest(request.args.get(name, "").encode(), secret.encode())
        }

    def _page(self, template: str, **values: object) -> str:
        apps_page = self._form.apps_page(self._config.api_url)
        return render_template(template, form=self._form, proof=self._proof(), apps_page=apps_page, **values)


def _never_cache(response: Response) -> Response:
    """Make Back ask the server again, or the browser would offer to create a second App."""
    response.headers["Cache-Control"] = "no-store"
    return response
