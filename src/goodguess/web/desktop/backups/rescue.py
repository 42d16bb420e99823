"""Serving only the backups page, when the database was found damaged at the start."""

import sqlite3

from goodguess.backups import database
from goodguess.text import Message

_found: tuple[Message, object] | None = None


def begin(found: Message) -> None:
    global _found
    _found = found, _edition()


def finding() -> Message | None:
    """What is wrong, until a restore has put it right, from the page or the command line."""
    global _found
    found = _found
    if found and _edition() not in (None, found[1]):
        found = _found = None
    return found[0] if found else None


def _edition() -> object:
    """Read without Django, whose connection would write to the damaged file."""
    try:
        with database.reading(database.live()) as connection:
            return connection.execute("SELECT mark FROM backups_edition").fetchone()
    except (sqlite3.Error, UnicodeDecodeError):
        return None
