"""A database of each kind in the run's own folder, and the ways in which it can fail.

Each entry of `outages` is a context manager that is given the service, and keeps the database failing until it ends.
"""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.service.deployment import free_port, wait_until


class SQLite:
    def __init__(self, folder):
        self._file = folder / "triage.sqlite"
        self.url = f"sqlite:///{self._file}"
        self.outages = {"Database: locked": self._locked, "Database: refuses writes": self._disk_full}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    @contextmanager
    def _locked(self, _service):
        with closing(sqlite3.connect(self._file, timeout=60)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _disk_full(self, service):
        """Forbid our own processes to write to any file, which is what a full disk does."""

        def limit(size):
            for pid in service.pids():
                with suppress(psutil.NoSuchProcess):
                    for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
                        process.rlimit(psutil.RLIMIT_FSIZE, (size, hard))

        soft, hard = psutil.Process().rlimit(psutil.RLIMIT_FSIZE)
        limit(0)
        try:
            yield
        finally:
            limit(soft)


class PostgreSQL:
    """A server of our own, which is a child of this process and listens only on loopback."""

    def __init__(self, folder):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (installed[-1] if installed else None)
        if not initdb:
            sys.exit("PostgreSQL's initdb was not found. Install the server, or pass --database sqlite.")
        self._bin, self._data, self._port = Path(initdb).resolve().parent, folder / "postgres", free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self.outages = {"Database: crash and restart": self._down, "Database: refuses writes": self._read_only}

    def __enter__(self):
        self._data.mkdir()
        if self._user:
            self._data.parent.chmod(0o711)
            shutil.chown(self._data, self._user)
        initdb = self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        assert initdb.wait() == 0, "initdb failed"
        self._start()
        return self

    def __exit__(self, *_):
        self._crash()

    @contextmanager
    def _down(self, _service):
        self._crash()
        try:
            yield
        finally:
            self._start()

    @contextmanager
    def _read_only(self, _service):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute("SET default_transaction_read_only = off")
            connection.execute("ALTER SYSTEM SET default_transaction_read_only = on")
            connection.execute("SELECT pg_reload_conf()")
            try:
                yield
            finally:
                connection.execute("ALTER SYSTEM RESET default_transaction_read_only")
                connection.execute("SELECT pg_reload_conf()")

    def _start(self):
        # Only the server crashes here and not the machine, so what it has written is safe without fsync.
        settings = ("-h", "127.0.0.1", "-p", str(self._port), "-k", "", "-c", "fsync=off", "-c", "max_connections=200")
        self._server = self._run("postgres", *settings)
        wait_until(self._answers, poll=0.1)

    def _answers(self):
        assert self._server.poll() is None, "PostgreSQL did not start"
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False

    def _crash(self):
        self._server.send_signal(signal.SIGQUIT)  # no checkpoint, so the next start has to recover
        self._server.wait()

    def _run(self, program, *arguments):
        command, nowhere = [self._bin / program, "-D", self._data, *arguments], subprocess.DEVNULL
        return subprocess.Popen(command, user=self._user, cwd=self._data, stdout=nowhere, stderr=nowhere)


DATABASES = {"sqlite": SQLite, "postgresql": PostgreSQL}
