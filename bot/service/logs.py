"""Writes the log to standard error, as one JSON object on each line."""

import json
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path

_fields: ContextVar[dict[str, object]] = ContextVar("log_fields")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **_fields.get({}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own message may quote the report that caused it, so only its type and place are kept.
            frames = traceback.extract_tb(error.__traceback__)
            line["exception"] = type(error).__name__
            line["traceback"] = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


@contextmanager
def context(**fields: object) -> Iterator[None]:
    """Add fields to every line logged within, by any module."""
    token = _fields.set(_fields.get({}) | fields)
    try:
        yield
    finally:
        _fields.reset(token)


def start() -> None:
    """Send this process's log to standard error as JSON."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("bot").setLevel(logging.INFO)
    # DBOS adds a plain-text handler of its own unless it finds one.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
