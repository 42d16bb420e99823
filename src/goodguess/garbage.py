"""When Python collects garbage. By its own habits, that takes a third of a short command's time."""

import atexit
import gc
import sys


def collect_seldom() -> None:
    """For a command: hardly at all while libraries load, and not at the end."""
    gc.set_threshold(50_000)
    atexit.register(_end_quickly)


def settle_to_serve() -> None:
    """Call this once all is loaded, so that no collection stops requests to look through Django."""
    gc.freeze()
    gc.set_threshold(2_000)
    atexit.unregister(_end_quickly)  # Only the last collection closes other threads' connections.


def _end_quickly() -> None:
    # Closing the database folds SQLite's log into it, so that its file is whole by itself.
    if database := sys.modules.get("django.db"):
        database.connections.close_all()
    gc.freeze()
