"""Telling a full disk or a read-only folder from a bug. Commands import this, so no Django."""

import errno
import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

from goodguess import home
from goodguess.text import Message
from goodguess.text.causes import says_held


class CannotStore(OSError):
    """Nothing was stored, through no fault of the input. Most often the disk is at fault."""

    def __init__(self, message: Message, status: int = HTTPStatus.SERVICE_UNAVAILABLE) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def storing() -> Iterator[None]:
    """Turns the disk's errors into `CannotStore`. Also a decorator."""
    try:
        yield
    except CannotStore:
        raise
    except Exception as error:
        if fault := diagnose(error):
            raise fault from error
        raise


def diagnose(error: BaseException | None) -> CannotStore | None:
    """What is wrong with the disk, if that is what caused the error."""
    if isinstance(error, CannotStore):
        return error
    if isinstance(error, OSError):
        return _of_file(error)
    while error and not isinstance(error, sqlite3.Error):
        if _is_outage(error):
            return CannotStore(Message("The database is not answering. Try again in a moment."))
        error = error.__cause__
    return _of_database(error) if error else None


def _is_outage(error: BaseException) -> bool:
    """PostgreSQL is away, full or in a deadlock. Class 54, a value too large, would recur."""
    psycopg = sys.modules.get("psycopg")  # Only a school has it.
    return (
        psycopg is not None
        and isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        and not str(error.sqlstate).startswith("54")
    )


def _of_file(error: OSError) -> CannotStore | None:
    # `tempfile` reports a full disk as finding no folder to use.
    no_scratch = str(error.strerror).startswith("No usable temporary directory")
    if error.errno in (errno.ENOSPC, errno.EDQUOT) or no_scratch:
        return _full()
    if error.errno in (errno.EFBIG, errno.EIO):
        return _refused(error.strerror)
    if says_held(error):
        return _held(error.filename)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS) and error.filename:
        file = Path(os.fsdecode(error.filename))
        if file.is_relative_to(home.folder()):
            return _read_only(file if file == home.folder() else file.parent)
    return None


def _of_database(error: BaseException) -> CannotStore | None:
    folder = home.folder()
    # The low byte is the kind of error, and the rest says which call failed.
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return _full()
        case sqlite3.SQLITE_READONLY:
            return _read_only(protected(folder) or folder / home.DATABASE)
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN:
            if path := protected(folder):
                return _read_only(path)
            return _full() if home.room(folder) < home.NEARLY_FULL else _refused(str(error))
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return CannotStore(
                Message(
                    "The database {path} is damaged. Restore a backup, in the settings.",
                    path=folder / home.DATABASE,
                )
            )
        case sqlite3.SQLITE_BUSY:
            return _held(folder / home.DATABASE)
    return None


def protected(folder: Path) -> Path | None:
    """SQLite writes to the folder, the database and two files beside it."""
    needed = [folder, *(folder / f"{home.DATABASE}{end}" for end in ("", "-wal", "-shm"))]
    return next((p for p in needed if os.access(p, os.F_OK) and not os.access(p, os.W_OK)), None)


def _full() -> CannotStore:
    folder = home.folder()
    # Uploads and imports pass through the temporary folder, which may be on another disk.
    temporary = Path(tempfile.tempdir or folder)
    if home.room(temporary) < min(home.room(folder), home.NEARLY_FULL):
        folder = temporary
    words = Message("The disk that holds {path} is full. Make room on it.", path=folder)
    return CannotStore(words, HTTPStatus.INSUFFICIENT_STORAGE)


def _held(path: Path | str) -> CannotStore:
    return CannotStore(
        Message("Another program is holding {path}. Close it, or wait for it to finish.", path=path)
    )


def _read_only(path: Path) -> CannotStore:
    return CannotStore(Message("{path} is read-only. Allow Goodguess to write to it.", path=path))


def _refused(cause: str | None) -> CannotStore:
    words = Message(
        "The disk would not store the data ({cause}). It may be full, over its quota or unplugged.",
        cause=cause,
    )
    return CannotStore(words, HTTPStatus.INSUFFICIENT_STORAGE)
