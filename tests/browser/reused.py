"""One server for all the browser tests of a process, so that it and its engines start once."""

import secrets
import shutil
import sqlite3
from contextlib import closing

from tools.server import Server

DATABASES = ("goodguess.sqlite3", "access.sqlite3")


class ReusedServer:
    """Each test gets a server whose data is as new.

    Only its databases are ever reset. If a test leaves anything else changed, such as a file in
    the data folder or the command that starts it, the next test gets a new server.
    """

    def __init__(self, folder, empty_home, port):
        self._home, self._saved = folder / "home", folder / "saved"
        self._empty_home, self._port = empty_home, port
        self._saved.mkdir()
        self._server = None

    def as_new(self):
        if self._server and self._outside_the_databases() == self._at_first:
            self._reset()
        else:
            self.stop()
            self._start()
        return self._server

    def stop(self):
        if self._server and self._server.process.poll() is None:
            self._server.stop()
        self._server = None

    def _start(self):
        shutil.rmtree(self._home, ignore_errors=True)
        shutil.copytree(self._empty_home, self._home)
        server = Server(self._home)
        server.port = self._port
        server.start()
        self._server, self._cookies = server, server.cookies()
        for name in DATABASES:
            _copy(self._home / name, self._saved / name)
        self._at_first = self._outside_the_databases()

    def _reset(self):
        # As after a restore, a request that the last test's page left under way can write nothing.
        with closing(sqlite3.connect(self._saved / DATABASES[0])) as saved, saved:
            saved.execute("REPLACE INTO backups_edition VALUES (1, ?)", [secrets.token_hex(8)])
        for name in DATABASES:
            _copy(self._saved / name, self._home / name)
        self._server.signed_in = {self._server.link: self._cookies}

    def _outside_the_databases(self):
        server = self._server
        # SQLite's logs come and go, and so do empty lock files.
        files = {
            path
            for path in self._home.rglob("*")
            if not path.name.startswith(DATABASES) and path.suffix != ".lock"
        }
        return server.process.poll(), server.command, server.unseen, dict(server.environment), files


def _copy(source, target):
    """In one transaction, which the server's open connections see as they would any other."""
    with (
        closing(sqlite3.connect(source)) as old,
        closing(sqlite3.connect(target, timeout=30)) as new,
    ):
        old.backup(new)
