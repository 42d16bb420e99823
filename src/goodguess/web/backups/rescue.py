"""Serving only the way back, when the database was found damaged at the start."""

from goodguess.backups import restoring
from goodguess.text import Message

_found: tuple[Message, str] | None = None


def begin(found: Message) -> None:
    global _found
    _found = found, restoring.edition()


def finding() -> Message | None:
    """What is wrong, until a restore has put it right, from the page or the command line."""
    return _found[0] if _found and _found[1] == restoring.edition() else None
