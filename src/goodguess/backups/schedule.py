"""When daily backups are made: on each day of use, and again as the data changes."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from goodguess import home
from goodguess.backups import automatic, database
from goodguess.backups.automatic import Kind
from goodguess.text import BadInput, Message, cause_of

LOOK_SECONDS = 60
REFRESH = timedelta(minutes=30)

# Why the last attempt failed, for the pages to say.
trouble: Message | None = None


def is_due(*, starting: bool = False, closing: bool = False) -> bool:
    now = datetime.now().astimezone()
    # On a full disk, backups go straight to the second place.
    backups = automatic.here() if automatic.fits(home.folder()) else automatic.stored()
    made = [each.made for each in backups if each.kind == Kind.DAILY and each.made <= now]
    if not made:
        return True
    changed = database.last_written() > made[0].timestamp()
    if made[0].date() != now.date():
        return starting or changed
    return changed and (closing or now - made[0] >= REFRESH)


def catch_up(*, backing_up: bool) -> None:
    """Make a daily backup if told to, and send copies. A failure is noted, and stops nothing."""
    global trouble
    problem = None
    try:
        if backing_up:
            automatic.make_daily()
    except (BadInput, OSError, sqlite3.Error) as error:
        problem = Message("The daily backup failed: {cause}", cause=_cause(error))
    try:
        automatic.send_copies()
    except OSError as error:
        problem = problem or Message(
            "Backups are not reaching the second place: {cause}", cause=_cause(error)
        )
    if problem and problem != trouble:
        logging.getLogger(__name__).warning("%s", problem)
    trouble = problem


@contextmanager
def running(usable: Callable[[], bool], tidy: Callable[[], None]) -> Iterator[None]:
    """Make backups in a thread while the server runs, and a last one when it stops.

    Damaged data is left alone until it is `usable` again. `tidy` is called before each backup.
    """
    stop = threading.Event()
    thread = threading.Thread(target=_repeat, args=[stop, usable, tidy], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        if usable():
            due = is_due(closing=True)  # Asked first, since emptying the log looks like a change.
            with suppress(sqlite3.Error):
                database.empty_log()
            catch_up(backing_up=due)


def _repeat(stop: threading.Event, usable: Callable[[], bool], tidy: Callable[[], None]) -> None:
    automatic.clear_unfinished()
    starting = True
    while True:
        if usable():
            if due := is_due(starting=starting):
                tidy()
            catch_up(backing_up=due)
            starting = False
        if stop.wait(LOOK_SECONDS):
            return


def _cause(error: Exception) -> Message:
    if isinstance(error, BadInput):
        return error.message
    return Message("{cause}.", cause=cause_of(error) if isinstance(error, OSError) else str(error))
