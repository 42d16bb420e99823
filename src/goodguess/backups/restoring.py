"""Putting a checked data folder in the place of the live data."""

import os
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from goodguess import home, windows
from goodguess.backups import automatic, database, notes, photo_files
from goodguess.backups.automatic import Kind
from goodguess.text import BadInput

ATTEMPTS = 5


class _WrittenMeanwhile(Exception):
    """The live data has changed since it was backed up."""


def has_data() -> bool:
    return database.live().exists() or bool(photo_files.names(home.folder()))


def put_in_place(staged: Path) -> Path | None:
    """Replace the live data, even under a running server, and give the backup of what was there.

    The database changes in one step, so an interruption leaves either the old data or the new.
    """
    new = staged / home.DATABASE
    with database.opened(new) as connection:
        connection.execute("REPLACE INTO backups_edition VALUES (1, ?)", [secrets.token_hex(8)])
    with notes.locked():
        kept = _overwrite(new) if _is_sound(database.live()) else _replace_file(new)
        home.make_private()
        photo_files.delete(home.folder())
    return kept


def _is_sound(path: Path) -> bool:
    # On opening an empty file, SQLite would try to delete its log.
    if not (path.exists() and path.stat().st_size):
        return False
    return not database.damage(path, thorough=True) and bool(database.applied(path))


def _overwrite(new: Path) -> Path:
    """In a transaction of SQLite's, which other connections see as they would any write."""
    with (
        database.reading(new) as source,
        database.opened(database.live()) as target,
        database.opened(database.live()) as watcher,
    ):
        for pragma in database.PRAGMAS:
            target.execute(f"PRAGMA {pragma}")
        for _ in range(ATTEMPTS):
            check = _check_for_writes(watcher)
            kept = automatic.make(Kind.RESTORE)
            with suppress(_WrittenMeanwhile):
                # The first page takes the write lock, and only the last commits.
                source.backup(target, pages=1, progress=check)
                target.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return kept
            kept.unlink()
    raise BadInput("Someone keeps changing the data. Close the other pages, and try again.")


def _check_for_writes(watcher: sqlite3.Connection) -> Callable[[int, int, int], None]:
    """A callback that stops a copy after its first page if anything was written since now."""
    version = watcher.execute("PRAGMA data_version").fetchone()

    def check(status: int, remaining: int, total: int) -> None:
        if remaining == total - 1 and watcher.execute("PRAGMA data_version").fetchone() != version:
            raise _WrittenMeanwhile

    return check


def _replace_file(new: Path) -> Path | None:
    kept = automatic.make(Kind.DAMAGED) if has_data() else None
    if windows.is_held(database.live()):
        _overwrite_damaged(new)
        return kept
    with home.drafting(database.live()) as draft:
        new.replace(draft)
        # SQLite would play the old database's log on to the new one.
        for suffix in ("-wal", "-shm", "-journal"):
            (home.folder() / f"{home.DATABASE}{suffix}").unlink(missing_ok=True)
    return kept


def _overwrite_damaged(new: Path) -> None:
    """For a file that a server has open, which Windows will not let another file replace.

    SQLite copies over any damage once the file has a sound header.
    """
    with new.open("rb") as file:
        header = bytearray(file.read(100))
    header[28:32] = bytes(4)  # With no count of pages, the file's size is taken.
    header[40:44] = os.urandom(4)  # Another schema version, so that connections read it again.
    header[18:20] = b"\2\2"  # The log may hold newer pages.
    with database.live().open("r+b") as file:
        file.write(header)
    with database.reading(new) as source, database.opened(database.live()) as target:
        target.execute("PRAGMA writable_schema=ON")  # This has SQLite bear with a broken schema.
        target.execute("PRAGMA secure_delete=ON")
        source.backup(target)
        target.execute("PRAGMA wal_checkpoint(TRUNCATE)")
