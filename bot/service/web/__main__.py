"""Runs the web server as the child of `serve`.

The parent passes the descriptor of its listening socket, and holds our standard input open for as long as it lives.
"""

import os
import signal
import socket
import sys
import threading

from bot.service import logs
from bot.service.config import Config
from bot.service.web.server import Server


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the parent ends, even by SIGKILL
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    logs.start()
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    Server(Config.load(), socket.socket(fileno=int(sys.argv[1]))).run()
