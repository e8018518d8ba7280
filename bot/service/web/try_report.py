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
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from bot.packs.files import load_yaml
from bot.policy.render.html import render_comment
from bot.resources import library

MAX_BYTES = 1_000_000
MAX_TITLE = 256
MAX_SECONDS = 20
AT_ONCE = 2  # The page may use this many of gunicorn's threads, so the rest are always free for /webhook.
PER_MINUTE = 30
NICER_BY = 5  # Reading a visitor's report yields the processor to webhooks.
BAD_INPUT = 2  # `triage-bot check` exits with this status when it refuses its input.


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
            raise TooManyRequests(f"This page reads {PER_MINUTE} reports a minute.", retry_after=int(wait) + 1)
        if not self._seats.acquire(blocking=False):
            raise TooManyRequests("Other reports are being read. Try again in a moment.", retry_after=1)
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

    def page(paste: Paste, **shown: object) -> str:
        return render_template("try.html", paste=paste, examples=examples, packs=library().names, **shown)

    def answer(paste: Paste) -> tuple[str, int]:
        try:
            result = _check(paste)
        except HTTPException as error:
            return page(paste, problem=error.description), error.code or 500
        return page(paste, result=result, comment=render_comment(result["comment"] or "")), 200

    @routes.get("/")
    def show() -> tuple[str, int]:
        if "example" not in request.args:
            return page(Paste()), 200
        example = examples.get(request.args["example"]) or abort(404, "There is no such example.")
        with limiter.admit():
            return answer(Paste(example["title"], example["body"], example["pack"]))

    @routes.post("/")
    def submit() -> tuple[str, int]:
        try:
            with limiter.admit():  # before the body is read, since a slow upload holds a thread too
                return answer(_submitted())
        except TooManyRequests:
            # Otherwise gunicorn would keep this thread waiting for the rest of the refused upload.
            request.environ["gunicorn.socket"].shutdown(socket.SHUT_RD)
            raise

    return routes


def _submitted() -> Paste:
    """Read the form from the request."""
    request.max_content_length = request.max_form_memory_size = MAX_BYTES
    try:
        form = request.form
    except RequestEntityTooLarge:
        abort(413, "This page takes up to 1 MB. For a longer report, use the command: triage-bot check FILE.")
    return Paste(form.get("title", "").replace("\0", "")[:MAX_TITLE], form.get("body", ""), form.get("pack", ""))


def _check(paste: Paste) -> dict[str, Any]:
    """Return what `triage-bot check --json` prints for the paste."""
    if not (paste.title.strip() or paste.body.strip()):
        abort(400, "Paste a report first.")
    if paste.pack not in ("", *library().names):
        abort(400, "Choose one of the listed installers.")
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
