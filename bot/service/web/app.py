"""Builds the Flask application from its routes and error handlers."""

import logging

from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from bot.resources import ROOT
from bot.service import logs
from bot.service.backend import Backend
from bot.service.db.database import cause
from bot.service.web import health, setup, try_report, webhook

PAGES = ROOT / "templates" / "pages"
PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # The address of /setup holds its token.
    "X-Content-Type-Options": "nosniff",
}

log = logging.getLogger(__name__)


def create_app(backend: Backend, setup_token: str) -> Flask:
    """Build the application. `setup_token` is the secret in the link to /setup."""
    app = Flask(__name__, template_folder=PAGES, static_folder=PAGES / "static")
    app.register_blueprint(webhook.blueprint(backend))
    app.register_blueprint(health.blueprint(backend))
    app.register_blueprint(setup.blueprint(backend.config, setup_token))
    app.jinja_env.globals["has_try_page"] = backend.config.try_page
    if backend.config.try_page:
        app.register_blueprint(try_report.blueprint(PAGES / "examples.yaml"))
    app.register_error_handler(HTTPException, _refuse)
    app.register_error_handler(SQLAlchemyError, _database_is_down)
    app.after_request(_protect_pages)
    return app


def _refuse(error: HTTPException) -> ResponseReturnValue:
    """Answer an error as JSON for programs, or as a page for people."""
    status = error.code or 500
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    if request.blueprint == "webhook":
        with logs.context(delivery=request.headers.get("X-GitHub-Delivery", "")[:100], status=status):
            log.warning("refused a delivery: %s", error.description)
    if request.blueprint in ("webhook", "health"):
        return {"error": error.description}, status, headers
    return render_template("error.html", error=error), status, headers


def _database_is_down(error: SQLAlchemyError) -> ResponseReturnValue:
    log.error("database: %s", cause(error))
    return _refuse(ServiceUnavailable("the database is unavailable"))


def _protect_pages(response: Response) -> Response:
    """Add the security headers to every HTML page."""
    if response.mimetype == "text/html":
        response.headers.update(PAGE_HEADERS)
        response.headers.setdefault("Cache-Control", "private, no-cache")
    return response
