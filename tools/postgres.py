"""A PostgreSQL cluster of its own, for tests. `./check` imports this on a bare Python."""

from __future__ import annotations

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find() -> Path | None:
    """The folder of the server's programs. Debian and Red Hat keep it off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = [
        *Path("/usr").glob("lib/postgresql/*/bin/initdb"),
        *Path("/usr").glob("pgsql-*/bin/initdb"),
    ]
    return max(found).parent if found else None


def provide() -> bool:
    """Install it if it is missing and that can be done without asking. True if it is there."""
    if not find() and AS_ROOT and shutil.which("apt-get"):
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--no-install-recommends", "postgresql"]):
            subprocess.run(["apt-get", "-qq", "-y", *step], env=quietly, stdout=subprocess.DEVNULL)
    return find() is not None


class Cluster:
    """On a free loopback port, in a folder that is deleted afterwards.

    Unless it is `durable` it does not wait for the disk, which matters only to a power cut.
    """

    def __init__(self, *, durable: bool = False) -> None:
        programs = find()
        assert programs, "PostgreSQL is not installed"
        self._programs, self._password = programs, secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._options += "" if durable else " -c fsync=off -c full_page_writes=off"

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://goodguess:{self._password}@127.0.0.1:{self.port}/{name}"

    def create(self, name: str) -> str:
        """Make an empty database, and give its address."""
        import psycopg

        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", self._options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="goodguess-postgres-"))
        (self._folder / "password").write_text(self._password)
        if AS_ROOT:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
        access = ["-U", "goodguess", "-A", "password", "--pwfile=password"]
        self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *access)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        # PostgreSQL refuses to run as root.
        who: dict[str, Any] = {"user": "nobody", "extra_groups": []} if AS_ROOT else {}
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, stdout=subprocess.DEVNULL, check=True, **who)
