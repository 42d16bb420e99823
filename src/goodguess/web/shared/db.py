"""The one way to write to the database."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal

from goodguess.web.shared.faults import storing

# Sent inside the transaction, before anything is written. A receiver may raise to refuse it.
write_began = Signal()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that happens whole or not at all. Also a decorator, and may be nested.

    It does not keep other writers out. To read a row and then change it, lock that row first with
    `select_for_update()`.
    """
    with storing(), transaction.atomic():
        write_began.send(None)
        yield
