"""Serves the page at /, where a visitor pastes a report to see the comment that it would get. Nothing is stored."""

import json
import os
import socket
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from bot.packs.files import load_yaml
from bot.policy.render.html import render_comment
from bot.resources import library

MAX_BYTES = 1_000_000
# The limit is on the text, which encoding a form can make six times as long: a line break becomes %0D%0A.
MAX_REQUEST_BYTES = 6 * MAX_BYTES + 10_000
MAX_TITLE = 256
MAX_SECONDS = 20
MAX_UPLOADS = 6  # Each holds one of gunicorn's threads, however slow it is. The rest stay free for /webhook.
AT_ONCE = 2
PER_MINUTE = 30
NICER_BY = 5  # Reading a visitor's report yields the processor to webhooks.
BAD_INPUT = 2  # `triage-bot check` exits with this status when it refuses its input.

TOO_LONG = "This page takes up to 1 MB of text. For a longer report, use the command: triage-bot check FILE."
BUSY = "Other reports are being read. Try again in a moment."


@dataclass(frozen=True)
class Paste:
    """This is what a visitor put in the form. An empty `pack` is recognised from the text."""

    title: str = ""
    body: str = ""
    pack: str = ""


class RateLimiter:
    """Limits how many reports are read. It counts all visitors together, who share one address behind a proxy."""

    def __init__(self) -> None:
        self._seats = threading.BoundedSemaphore(AT_ONCE)
        self._admitted: deque[float] = deque(maxlen=PER_MINUTE)

    @contextmanager
    def admit(self) -> Iterator[None]:
        """Let one report be read, or raise TooManyRequests."""
        now = time.monotonic()
        if len(self._admitted) == PER_MINUTE and (wait := self._admitted[0] + 60 - now) > 0:
            seconds = int(wait) + 1
            reason = f"This page reads {PER_MINUTE} reports a minute. Try again in {seconds} s."
            raise TooManyRequests(reason, retry_after=seconds)
        if not self._seats.acquire(blocking=False):
            raise TooManyRequests(BUSY, retry_after=1)
        self._admitted.append(now)
        try:
            yield
        finally:
            self._seats.release()


def blueprint(examples_file: Path) -> Blueprint:
    """Return the page's routes. `examples_file` holds the reports that it offers as examples."""
    routes = Blueprint("try", __name__)
    examples = load_yaml(examples_file.read_text(encoding="utf-8"))
    limiter = RateLimiter()
    uploads = threading.BoundedSemaphore(MAX_UPLOADS)

    def page(paste: Paste, **shown: object) -> str:
        limit = {"max_bytes": MAX_BYTES, "too_long": TOO_LONG}
        return render_template("try.html", paste=paste, examples=examples, packs=library().names, **limit, **shown)

    def answer(paste: Paste) -> ResponseReturnValue:
        """Show the comment, or the reason why there is none. Either way the form keeps the paste."""
        try:
            _validate(paste)
            with limiter.admit():
                result = _check(paste)
        except HTTPException as error:
            return page(paste, problem=error.description), error.code or 500, error.get_headers()
        return page(paste, result=result, comment=render_comment(result["comment"] or ""))

    @routes.get("/")
    def show() -> ResponseReturnValue:
        if "example" not in request.args:
            return page(Paste())
        example = examples.get(request.args["example"]) or abort(404, "There is no such example.")
        return answer(Paste(example["title"], example["body"]))

    @routes.post("/")
    def submit() -> ResponseReturnValue:
        if not uploads.acquire(blocking=False):
            # Otherwise gunicorn would keep this thread waiting for the rest of the refused upload.
            request.environ["gunicorn.socket"].shutdown(socket.SHUT_RD)
            raise TooManyRequests(BUSY, retry_after=1)
        try:
            return answer(_submitted())
        finally:
            uploads.release()

    return routes


def _submitted() -> Paste:
    """Read the form from the request."""
    request.max_content_length = request.max_form_memory_size = MAX_REQUEST_BYTES
    try:
        form = request.form
    except RequestEntityTooLarge:
        abort(413, TOO_LONG)
    body = form.get("body", "").replace("\r\n", "\n")  # A browser sends every line break as two characters.
    return Paste(form.get("title", "").replace("\0", "")[:MAX_TITLE], body, form.get("pack", ""))


def _validate(paste: Paste) -> None:
    """Refuse a paste that is empty or too long, or that names no shipped pack."""
    if not (paste.title.strip() or paste.body.strip()):
        abort(400, "Paste a report first.")
    if len(paste.body.encode()) > MAX_BYTES:
        abort(413, TOO_LONG)
    if paste.pack not in ("", *library().names):
        abort(400, "Choose one of the listed installers.")


def _check(paste: Paste) -> dict[str, Any]:
    """Return what `triage-bot check --json` prints for the paste."""
    options = [f"--title={paste.title}", f"--pack={paste.pack}"] if paste.pack else [f"--title={paste.title}"]
    result: dict[str, Any] = json.loads(_run_in_subprocess(["check", "-", "--json", *options], paste.body))
    return result


def _run_in_subprocess(arguments: list[str], text: str) -> str:
    """Run `triage-bot` on a visitor's text in a separate process, which has a low priority and a time limit."""
    command = [sys.executable, "-P", "-m", "bot", *arguments]  # -P: never import a `bot.py` in the current folder
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("GITHUB_", "DATABASE_"))}
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, encoding="utf-8", env=environment) as process:
        os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICER_BY)
        try:
            output, complaint = process.communicate(text, timeout=MAX_SECONDS)
        except TimeoutExpired:
            process.kill()
            abort(503, f"Reading this report took more than {MAX_SECONDS} seconds.")
    if process.returncode == BAD_INPUT:
        abort(400, complaint)
    if process.returncode:
        abort(500, "The bot could not read this report. To see why, run: triage-bot check FILE.")
    return output
