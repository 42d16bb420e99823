"""The one way to write to the database."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from goodguess.web.shared.faults import storing

_turn = threading.RLock()
_this_thread = threading.local()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that happens whole or not at all. Also a decorator, and may be nested.

    Threads queue on a lock, since SQLite's own busy handler sleeps and lets latecomers overtake.
    """
    if getattr(_this_thread, "read_only", False) and not connection.in_atomic_block:
        connection.close()
    with _turn, storing(), transaction.atomic():
        yield


@receiver(connection_created)
def _note_access(**_: object) -> None:
    """SQLite opens a protected file for reading only, and does not notice when that is lifted."""
    _this_thread.read_only = not os.access(connection.settings_dict["NAME"], os.W_OK)
