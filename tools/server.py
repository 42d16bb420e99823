"""A real Goodguess process on its own data folder, for tests, benchmarks and screenshots."""

from __future__ import annotations

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self

import psutil

GOODGUESS = (sys.executable, "-m", "goodguess")


def listening(process: subprocess.Popen[str]) -> list[Any]:
    """Its addresses. On Windows the process is a launcher, whose child serves."""
    started = psutil.Process(process.pid)
    sockets = [x for each in (started, *started.children()) for x in each.net_connections()]
    return [each.laddr for each in sockets if each.status == "LISTEN"]


class Server:
    def __init__(
        self, home: Path, command: tuple[str, ...] = GOODGUESS, options: tuple[str, ...] = ()
    ) -> None:
        self.home = home
        self.command = command
        self.options = options
        self.unseen: tuple[str, ...] = ("--no-browser",)
        self.port = 0
        self.url = ""
        self.link = ""
        self.signed_in: dict[str, dict[str, str]] = {}
        self.environment = {**os.environ, "GOODGUESS_HOME": str(home), "LANG": "C.UTF-8"}
        for name in ("DJANGO_SETTINGS_MODULE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            self.environment.pop(name, None)

    def start(self) -> None:
        """Start on a free port, or on the last one, and return once it answers."""
        self.process = subprocess.Popen(
            [*self.command, "serve", *self.unseen, "--port", str(self.port), *self.options],
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert self.process.stdout
        line = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)\S*", line)
        if not address:
            raise RuntimeError(f"The server did not start: {line!r}")
        self.link, self.port = address[0], int(address[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def cookies(self) -> dict[str, str]:
        """Those of a browser that has followed the printed link."""
        if self.link not in self.signed_in:
            self.signed_in[self.link] = self._follow_link()
        return self.signed_in[self.link]

    def _follow_link(self) -> dict[str, str]:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("GET", self.link.removeprefix(self.url))
            cookies = connection.getresponse().headers.get_all("Set-Cookie", [])
        return dict(cookie.partition(";")[0].split("=", 1) for cookie in cookies)

    def printed(self, pattern: str) -> str:
        """Read on in its output, up to the first match."""
        assert self.process.stdout
        return next(found[0] for line in self.process.stdout if (found := re.search(pattern, line)))

    def stop(self) -> None:
        """Kill it, with no chance to tidy up."""
        self.process.kill()
        self.process.communicate()

    def quit(self) -> None:
        """Ask it to stop, and wait until it has."""
        if sys.platform == "win32":  # There `terminate` kills.
            from tools.client import Client

            Client(self).post("/quit/")
        else:
            self.process.terminate()
        self.process.communicate()

    def restart(self) -> None:
        self.stop()
        self.start()

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        """Run a `goodguess` command on the same data."""
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")

    def query(self, sql: str, *values: object) -> list[Any]:
        """Look behind the page, at what is stored."""
        with closing(sqlite3.connect(self.home / "goodguess.sqlite3", timeout=20)) as store, store:
            return store.execute(sql, values).fetchall()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
