"""Routes for the platform and for monitoring."""

from flask import Blueprint, Response, abort
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from bot.service.backend import Backend
from bot.service.progress import DATABASE


def blueprint(backend: Backend) -> Blueprint:
    routes = Blueprint("health", __name__)

    @routes.get("/healthz")
    def alive() -> dict[str, str]:
        return {"status": "ok"}

    @routes.get("/readyz")
    def ready() -> dict[str, object]:
        """Answer 200 while deliveries can be stored, and say in the body whether jobs are making progress.

        Stalled jobs do not make it 503: a load balancer would then turn away deliveries that we can still keep.
        """
        if not backend.database.is_migrated():
            abort(503, "the database is not migrated: run `triage-bot migrate`")
        stalls = backend.progress.stalls()
        if DATABASE in stalls:
            abort(503, DATABASE.message)
        return {
            "status": "stalled" if stalls else "ok",
            "problems": [stall.message for stall in stalls],
            "workers": len(backend.heartbeats.alive()),
            "parked": backend.queue.depth("parked")[0],
        }

    @routes.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(backend.metrics), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return routes
