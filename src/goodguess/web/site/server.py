"""Serving the app on this computer, once for each data folder."""

import os
import shutil
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse
from filelock import FileLock, Timeout
from waitress import wasyncore
from waitress.server import create_server

from goodguess import home
from goodguess.text import BadInput
from goodguess.web.access import running
from goodguess.web.site.store import open_store

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8765
START_UP_SECONDS = 60
LARGEST_UPLOAD = 2**31 + 2**20  # A zip of 2 GB, and the form around it.

Announce = Callable[[str, bool], None]


def serve(port: int | None, announce: Announce) -> None:
    """Serve until interrupted, or point to the server that already has this data.

    `announce(address, already_running)` is called once the address answers.
    """
    folder = home.create()
    lock, note = FileLock(folder / "server.lock"), folder / "server.port"
    deadline = time.monotonic() + START_UP_SECONDS
    while not _acquire(lock):
        if taken := _answering_port(note):
            announce(f"http://{LOOPBACK}:{taken}/", True)
            return
        if time.monotonic() > deadline:
            raise BadInput(
                "Another Goodguess is using {path} but does not answer. Close it and try again.",
                path=folder,
            )
    try:
        _tidy(note)
        _run(_bind(port), note, announce)
    finally:
        _tidy(note)
        lock.release()


def open_browser(address: str) -> None:
    # A text-mode browser would not return until it was closed.
    threading.Thread(target=webbrowser.open, args=[address]).start()


def _run(listener: socket.socket, note: Path, announce: Announce) -> None:
    open_store()
    reverse("home")  # Loads every view now, so that the first page is quick.
    channels: dict[int, Any] = {}
    server = create_server(
        WSGIHandler(),
        map=channels,
        sockets=[listener],
        threads=8,
        max_request_body_size=LARGEST_UPLOAD,
        connection_limit=400,
        ident="Goodguess",
    )
    port = listener.getsockname()[1]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    home.write(note, str(port).encode())
    with suppress(KeyboardInterrupt, SystemExit):
        announce(f"http://{LOOPBACK}:{port}/", False)
        while not running.stopping.is_set():
            wasyncore.loop(timeout=0.25, map=channels, count=1)
    server.task_dispatcher.shutdown()


def _tidy(note: Path) -> None:
    """Remove what only a running server needs. One that was killed leaves it to the next."""
    note.unlink(missing_ok=True)
    shutil.rmtree(home.drafts(), ignore_errors=True)


def _acquire(lock: FileLock) -> bool:
    try:
        lock.acquire(timeout=0.1)
    except Timeout:
        return False
    return True


def _answering_port(note: Path) -> int | None:
    with suppress(OSError, ValueError):
        port = int(note.read_text())
        socket.create_connection((LOOPBACK, port), timeout=1).close()
        return port
    return None


def _bind(port: int | None) -> socket.socket:
    """Take the port that was asked for; with none asked for, the default or the next free one."""
    choices = [*range(DEFAULT_PORT, DEFAULT_PORT + 20), 0] if port is None else [port]
    for choice in choices:
        try:
            return socket.create_server((LOOPBACK, choice))
        except OSError as error:
            cause = os.strerror(error.errno or 0)
    raise BadInput(
        "Port {port} cannot be used: {cause}. Choose another, or leave out --port.",
        port=choices[0],
        cause=cause,
    )
