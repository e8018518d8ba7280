"""Starts and stops the worker process, alone or with a web server as its child."""

import logging
import os
import signal
import socket
import subprocess
import sys
import threading
from queue import SimpleQueue
from typing import NoReturn

from bot.service.config import Config
from bot.service.jobs.worker import work


def run_worker(config: Config) -> NoReturn:
    work(config, _stop_on_signal())
    _exit(0)


def run_both(config: Config, listener: socket.socket) -> NoReturn:
    """Run a worker here and the web server as a child process. When either ends, so does the other."""
    stop = _stop_on_signal()
    with listener:
        web = subprocess.Popen(
            # Without -P, a `bot.py` in the current folder would be imported in place of our package.
            [sys.executable, "-P", "-m", "bot.service.web", str(listener.fileno())],
            pass_fds=[listener.fileno()],
            stdin=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C reaches only us, and we stop it gracefully
        )

    def end_together() -> None:
        while web.poll() is None and not stop.wait(0.2):
            pass
        stop.set()
        web.terminate()

    threading.Thread(target=end_together, daemon=True).start()
    work(config, stop)
    _exit(0 if web.wait() in (0, -signal.SIGTERM) else 1)


def _stop_on_signal() -> threading.Event:
    stop = threading.Event()
    # A handler must not set the event itself: it would wait for ever if the code that it interrupts holds the lock.
    signals: SimpleQueue[int] = SimpleQueue()

    def wait_for_signal() -> None:
        signals.get()
        stop.set()

    threading.Thread(target=wait_for_signal, daemon=True).start()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _: signals.put(received))
    return stop


def _exit(status: int) -> NoReturn:
    """Exit at once. A normal exit would wait for unfinished jobs, which another worker may have taken over."""
    logging.shutdown()
    os._exit(status)
