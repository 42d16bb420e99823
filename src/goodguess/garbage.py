"""When Python collects garbage. By its own habits, that takes a third of a short command's time."""

import atexit
import gc


def collect_seldom() -> None:
    """For a command: hardly at all while libraries load, and not at the end.

    So whatever must be closed at the end has to say so itself.
    """
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def settle_to_serve() -> None:
    """Call this once all is loaded, so that no collection stops requests to look through Django."""
    gc.freeze()
    gc.set_threshold(2_000)
    atexit.unregister(gc.freeze)  # Only the last collection closes other threads' connections.
