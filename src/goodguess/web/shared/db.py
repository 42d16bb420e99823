"""The one way to write to the database."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

_turn = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that happens whole or not at all. Also a decorator, and may be nested.

    Threads queue on a lock, since SQLite's own busy handler sleeps and lets latecomers overtake.
    """
    with _turn, transaction.atomic():
        yield
