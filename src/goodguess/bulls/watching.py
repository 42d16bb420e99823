"""Following a search's progress, and ending it early."""

from collections.abc import Callable

# Called often during a search with the work done and to do. It returns True to end the search.
Watch = Callable[[int, int], bool]


def never_stop(done: int, total: int) -> bool:
    return False


class Stopped(Exception):
    """The watcher ended the search."""
