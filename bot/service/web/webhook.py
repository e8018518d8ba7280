"""POST /webhook: verify a delivery, store its job, and only then acknowledge it."""

import logging
import re
from http import HTTPStatus

from flask import Blueprint, abort, request
from gidgethub import BadRequest, ValidationFailure
from gidgethub.sansio import Event
from pydantic import ValidationError

from bot.service import logs
from bot.service.backend import Backend
from bot.service.jobs.redelivery import NOTHING_TO_DO
from bot.service.web.events import route

MAX_BYTES = 25 * 1024 * 1024  # GitHub sends nothing larger
SIGNATURE = re.compile(r"sha256=[0-9a-f]{64}")
DELIVERY_ID = re.compile(r"[!-~]{1,100}")

log = logging.getLogger(__name__)


def blueprint(backend: Backend) -> Blueprint:
    routes = Blueprint("webhook", __name__)
    secret = ""

    @routes.post("/webhook")
    def receive() -> tuple[dict[str, str], int]:
        nonlocal secret
        secret = secret or backend.config.credentials().webhook_secret
        event = _verified_event(secret)
        with logs.context(delivery=event.delivery_id, event=event.event):
            try:
                job = route(event, backend)
            except ValidationError as error:
                problem = error.errors()[0]
                abort(400, f"malformed {'.'.join(map(str, problem['loc'])) or 'payload'}: {problem['msg']}")
            if job is None:
                return {"status": "nothing to do"}, NOTHING_TO_DO
            backend.queue.put(job)
            log.info("queued %s", job.subject)
            return {"status": "queued"}, HTTPStatus.ACCEPTED

    return routes


def _verified_event(secret: str) -> Event:
    """Return the request's event, or refuse a request that is not signed or not well formed."""
    request.max_content_length = MAX_BYTES
    body = request.get_data()
    # gidgethub alone would accept an empty secret, and a SHA-1 signature.
    if not secret:
        abort(401, "no webhook secret is configured")
    if not SIGNATURE.fullmatch(request.headers.get("X-Hub-Signature-256", "")):
        abort(401, "the X-Hub-Signature-256 header is missing or malformed")
    try:
        event = Event.from_http({name.lower(): value for name, value in request.headers}, body, secret=secret)
    except ValidationFailure:
        abort(401, "the signature does not match the webhook secret")
    except BadRequest:
        abort(400 if request.is_json else 415, "the body is not JSON")
    except KeyError:
        abort(400, "the X-GitHub-Event or X-GitHub-Delivery header is missing")
    except LookupError:
        abort(415, "the charset is unknown")
    except RecursionError:
        abort(400, "the body is nested too deeply")
    if not DELIVERY_ID.fullmatch(event.delivery_id):
        abort(400, "the X-GitHub-Delivery header is malformed")
    return event
