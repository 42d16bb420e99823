"""Refusing a write that was meant for the data from before a restore."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from http import HTTPStatus

from django.db import DatabaseError
from django.dispatch import receiver

from goodguess.text import Message
from goodguess.web.shared import plain_sql
from goodguess.web.shared.db import write_began
from goodguess.web.shared.faults import CannotStore

RESTORED = Message("A backup has been restored since this page was opened. Reload the page.")

_expected: ContextVar[str] = ContextVar("edition", default="")


def current() -> str:
    """The live data's edition, or "" if the database cannot be read."""
    try:
        return _stored()
    except DatabaseError:
        return ""


@contextmanager
def expecting(edition: str) -> Iterator[None]:
    token = _expected.set(edition)
    try:
        yield
    finally:
        _expected.reset(token)


@receiver(write_began)
def _check(**_: object) -> None:
    """The transaction has SQLite's write lock by now, so no restore can come after this check."""
    if (expected := _expected.get()) and expected != _stored():
        raise CannotStore(RESTORED, HTTPStatus.CONFLICT)


def _stored() -> str:
    found = plain_sql.rows("SELECT mark FROM backups_edition")
    return str(found[0][0]) if found else "first"
