"""Serving the app, once for each data folder."""

import gc
import json
import shutil
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from django.db import DatabaseError, connection
from django.urls import reverse
from filelock import FileLock, Timeout

from goodguess import home
from goodguess.backups import schedule
from goodguess.text import BadInput, cause_of
from goodguess.web.backups import rescue
from goodguess.web.backups.context import location_warning
from goodguess.web.backups.schema import Damaged
from goodguess.web.desktop import state
from goodguess.web.desktop.connections import LOOPBACK
from goodguess.web.desktop.doorway import Doorway
from goodguess.web.desktop.running import run
from goodguess.web.desktop.store import open_store

DEFAULT_PORT = 8765
START_UP_SECONDS = 60

Announce = Callable[[str, bool], None]


def serve(port: int | None, announce: Announce, *, attended: bool) -> None:
    """Serve as `run` says until stopped, or point to the server that already has this data.

    `announce(address, already_running)` is called once the address answers. If the start is
    `attended`, someone will see a page, so damaged data is answered with the way back.
    """
    folder = home.create()
    if damage := state.current().damage:
        raise BadInput(damage)
    lock, note = FileLock(folder / "server.lock"), folder / "server.port"
    deadline = time.monotonic() + START_UP_SECONDS
    while not _acquire(lock):
        if taken := _answering_port(note):
            _join(taken, note)
            announce(f"http://{LOOPBACK}:{taken}/", True)
            return
        if time.monotonic() > deadline:
            raise BadInput(
                "Another Goodguess is using {path} but does not answer. Close it and try again.",
                path=folder,
            )
    try:
        _tidy(note)
        listener = _bind(port)
        _open(attended)
        _run(listener, note, announce)
    finally:
        _tidy(note)
        lock.release()


def open_browser(address: str) -> None:
    # A text-mode browser would not return until it was closed.
    threading.Thread(target=webbrowser.open, args=[address]).start()


def _open(attended: bool) -> None:
    try:
        open_store()
    except Damaged as damage:
        if not attended:
            raise
        print(damage, file=sys.stderr)
        rescue.begin(damage.finding)


def _run(listener: socket.socket, note: Path, announce: Announce) -> None:
    reverse("home")  # Loads every view now, so that the first page is quick.
    gc.freeze()  # Or each full collection would stop every request to look through all of Django.
    run.port = listener.getsockname()[1]
    doorway = Doorway(listener)

    def follow_switch() -> None:
        doorway.follow_switch_from_view()
        _note_options(note)

    run.follow_switch = follow_switch
    doorway.follow_switch()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _note_options(note)
    home.write(note, str(run.port).encode())
    with suppress(KeyboardInterrupt), schedule.running(lambda: not rescue.finding(), _keep_house):
        with suppress(KeyboardInterrupt, SystemExit):
            announce(f"http://{LOOPBACK}:{run.port}/", False)
            if warning := location_warning(home.folder()):
                print(warning, file=sys.stderr)
            doorway.serve()
        doorway.close()


def _keep_house() -> None:
    from goodguess.web.classroom.services import erasing, photos  # They need Django set up.

    with closing(connection), suppress(DatabaseError, OSError):  # The next backup reports it.
        erasing.keep_house()
        photos.release_unused()


def _note_options(note: Path) -> None:
    home.write(note.with_suffix(".options"), json.dumps([run.lan, run.public_url]).encode())


def _join(port: int, note: Path) -> None:
    """Make `run` describe the server that is running, and pass `--lan` on to it."""
    lan, public_url = json.loads(note.with_suffix(".options").read_bytes())
    if run.public_url not in ("", public_url):
        raise BadInput("Goodguess is already running without that --public-url. Quit it first.")
    if run.lan and not lan:
        with state.changing() as stored:
            stored.lan = True
    run.port, run.lan, run.public_url = port, lan, public_url


def _tidy(note: Path) -> None:
    """Remove what only a running server needs. One that was killed leaves it to the next."""
    note.unlink(missing_ok=True)
    note.with_suffix(".options").unlink(missing_ok=True)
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
            cause = cause_of(error)
    raise BadInput(
        "Port {port} cannot be used: {cause}. Choose another, or leave out --port.",
        port=choices[0],
        cause=cause,
    )
