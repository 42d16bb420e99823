"""Looks after the data while the server runs: a backup for each day of use, kept fresh."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from goodguess.backups import database, shelf
from goodguess.backups.shelf import Kind
from goodguess.text import BadInput, Message, cause_of

FLUSH_SECONDS = 3
LOOK_SECONDS = 60
REFRESH = timedelta(minutes=30)
FAILURES = (BadInput, OSError, sqlite3.Error)

# Why the last attempt failed, for the pages to say. Each attempt sets it anew.
trouble: Message | None = None


def is_due(*, starting: bool = False, closing: bool = False) -> bool:
    now = datetime.now().astimezone()
    made = [each.made for each in shelf.here() if each.kind == Kind.DAILY and each.made <= now]
    if not made:
        return True
    changed = database.last_written() > made[0].timestamp()
    if made[0].date() != now.date():
        return starting or changed
    return changed and (closing or now - made[0] >= REFRESH)


def tend(*, backing_up: bool) -> None:
    """Make a daily backup if told to, and send copies. A failure is noted, and stops nothing."""
    global trouble
    problem = None
    try:
        if backing_up:
            shelf.keep(Kind.DAILY)
    except FAILURES as error:
        problem = Message("The daily backup failed: {cause}", cause=_cause(error))
    try:
        shelf.send_copies()
    except OSError as error:
        problem = problem or Message(
            "Backups are not reaching the second place: {cause}", cause=_cause(error)
        )
    if problem and problem != trouble:
        logging.getLogger(__name__).warning("%s", problem)
    trouble = problem


@contextmanager
def watching(usable: Callable[[], bool], tidy: Callable[[], None]) -> Iterator[None]:
    """Damaged data is left alone until it is `usable` again. `tidy` comes before a backup."""
    stop = threading.Event()
    watcher = threading.Thread(target=_watch, args=[stop, usable, tidy], daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join()
        if usable():
            due = is_due(closing=True)  # Asked first, since a flush looks like a change.
            with suppress(sqlite3.Error):
                database.flush(whole=True)
            tend(backing_up=due)


def _watch(stop: threading.Event, usable: Callable[[], bool], tidy: Callable[[], None]) -> None:
    def look(due: bool) -> float:
        if due:
            tidy()
        tend(backing_up=due)
        return time.monotonic()

    while not usable():
        if stop.wait(FLUSH_SECONDS):
            return
    flushed, looked = 0.0, look(is_due(starting=True))
    while not stop.wait(FLUSH_SECONDS):
        if database.last_written() != flushed:
            with suppress(sqlite3.Error):  # The next write meets the same fault, and reports it.
                database.flush()
            flushed = database.last_written()
        if time.monotonic() - looked >= LOOK_SECONDS:
            looked = look(is_due())


def _cause(error: Exception) -> Message:
    if isinstance(error, BadInput):
        return error.message
    return Message("{cause}.", cause=cause_of(error) if isinstance(error, OSError) else str(error))
