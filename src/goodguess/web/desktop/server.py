"""Serving the app, once for each data folder. Django must be set up before this is imported."""

import json
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from django.db import DatabaseError, connection
from django.urls import reverse
from django_scopes import scopes_disabled
from filelock import FileLock, Timeout

from goodguess import garbage, home, windows
from goodguess.backups import schedule
from goodguess.text import BadInput, cause_of
from goodguess.web.desktop import link
from goodguess.web.desktop.access_store import open_access
from goodguess.web.desktop.addresses import LOOPBACK
from goodguess.web.desktop.backups import rescue
from goodguess.web.desktop.backups.context import location_warning
from goodguess.web.desktop.backups.schema import Damaged
from goodguess.web.desktop.listening import Listeners, ports_from
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run
from goodguess.web.desktop.store import open_store
from goodguess.web.shared.serving import DEFAULT_PORT, bind

START_UP_SECONDS = 60
TICK_SECONDS = 0.25
# How long a thread that is busy in Python may keep the others waiting, at each of their turns.
SWITCH_SECONDS = 0.0002

Announce = Callable[[bool], None]


def serve(port: int | None, announce: Announce, *, attended: bool) -> None:
    """Serve as `run` says until stopped, or point to the server that already has this data.

    `announce(already_running)` is called once the server answers. If the start is
    `attended`, someone will see a page, so damaged data is answered with the way back.
    """
    folder = home.create()
    lock, note = FileLock(folder / "server.lock"), folder / "server.port"
    deadline = time.monotonic() + START_UP_SECONDS
    while not _acquire(lock):
        if taken := _answering_port(note):
            _join(taken, note)
            announce(True)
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
        open_access()
        _run(listener, note, announce)
    finally:
        _tidy(note)
        lock.release()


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
    garbage.settle_to_serve()
    run.port = listener.getsockname()[1]
    sys.setswitchinterval(SWITCH_SECONDS)
    listeners = Listeners(listener)

    def follow_switch() -> None:
        listeners.follow_switch()
        _note_options(note)

    run.follow_switch = follow_switch
    run.serve_students = listeners.students.open
    listeners.follow_switch()
    listeners.students.resume()
    _stop_on_signals()
    _note_options(note)
    with suppress(OSError):  # On a full disk, only a second start goes without it.
        home.write(note, str(run.port).encode())
    with suppress(KeyboardInterrupt), schedule.running(lambda: not rescue.finding(), _keep_house):
        with suppress(KeyboardInterrupt):
            announce(False)
            if warning := location_warning(home.folder()):
                print(warning, file=sys.stderr)
            while not run.stopping.is_set():
                time.sleep(TICK_SECONDS)
                listeners.follow_switch()  # A second start may have turned it.
                listeners.students.close_unless_needed()
        listeners.finish()


def _stop_on_signals() -> None:
    """Closing the terminal sends SIGHUP, which a start under `nohup` is told to ignore."""
    signal.signal(signal.SIGTERM, lambda *_: run.stopping.set())
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, lambda *_: run.stopping.set())
        windows.before_the_console_closes(run.stopping.set)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: run.stopping.set())


def _keep_house() -> None:
    # They need Django set up.
    from goodguess.web.classroom.students.services import photos
    from goodguess.web.classroom.trash.services import erasing

    # The next backup reports any fault of the disk.
    with scopes_disabled(), closing(connection), suppress(DatabaseError, OSError):
        erasing.erase_expired()
        photos.release_unused()


def _note_options(note: Path) -> None:
    options = json.dumps([run.lan, run.public_url, run.key])
    with suppress(OSError):
        home.write(note.with_suffix(".options"), options.encode())


def _join(port: int, note: Path) -> None:
    """Make `run` describe the server that is running, and pass `--lan` on to it."""
    match json.loads(note.with_suffix(".options").read_bytes()):
        case [lan, public_url, key]:
            open_access()
        case _:
            raise BadInput("An older Goodguess is running. Quit it first.")
    if run.public_url not in ("", public_url):
        raise BadInput("Goodguess is already running without that --public-url. Quit it first.")
    if run.lan and not lan:
        Access.change(lan=True)
    run.port, run.lan, run.public_url, run.key = port, lan, public_url, key


def _tidy(note: Path) -> None:
    """Remove what only a running server needs. One that was killed leaves it to the next."""
    note.unlink(missing_ok=True)
    note.with_suffix(".options").unlink(missing_ok=True)
    link.redirect_file().unlink(missing_ok=True)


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
    try:
        return bind(LOOPBACK, ports_from(DEFAULT_PORT) if port is None else [port])
    except OSError as error:
        raise BadInput(
            "Port {port} cannot be used: {cause}. Choose another, or leave out --port.",
            port=port or DEFAULT_PORT,
            cause=cause_of(error),
        ) from None
