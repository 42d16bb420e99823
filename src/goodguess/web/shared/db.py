"""The one way to write to the database."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.db import connection, transaction
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from goodguess import home
from goodguess.web.shared.faults import CannotStore, protected, storing

_turn = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that happens whole or not at all. Also a decorator, and may be nested.

    Threads queue on a lock, since SQLite's own busy handler sleeps and lets latecomers overtake.
    """
    try:
        with _turn, storing(), transaction.atomic():
            yield
    except CannotStore as fault:
        if fault.status != HTTPStatus.INSUFFICIENT_STORAGE:
            _close_after_request()
        raise


@receiver(connection_created)
def _keep_only_if_writable(**_: object) -> None:
    if protected(home.folder()):
        _close_after_request()


def _close_after_request() -> None:
    """SQLite opens protected files for reading only, and shares them between connections. So
    writing works again only once every such connection has closed."""
    connection.close_at = 0
