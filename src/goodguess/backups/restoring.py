"""Putting a checked data folder in the place of the live data."""

import os
import secrets
from pathlib import Path

from goodguess import home
from goodguess.backups import database, photo_files, shelf
from goodguess.backups.shelf import Kind
from goodguess.text import BadInput

ATTEMPTS = 5


def edition() -> str:
    """A mark that changes with each restore, after which a page's numbers mean other rows."""
    try:
        return _edition_file().read_text("ascii", errors="ignore")
    except FileNotFoundError:
        return "first"


def has_data() -> bool:
    return database.live().exists() or bool(photo_files.names(home.folder()))


def put_in_place(staged: Path) -> Path | None:
    """Replace the live data, even under a running server, and give the backup of what was there.

    The database changes in one step, so an interruption leaves either the old data or the new.
    """
    with shelf.locked():
        replace = _replace_sound if _is_sound(database.live()) else _replace_unsound
        kept = replace(staged)
        home.make_private()
        home.write(_edition_file(), secrets.token_hex(8).encode())
        photo_files.delete(home.folder())
    return kept


def _is_sound(path: Path) -> bool:
    return (
        path.exists() and not database.damage(path, thorough=True) and bool(database.applied(path))
    )


def _replace_sound(staged: Path) -> Path | None:
    with (
        database.opened(database.live()) as target,
        database.reading(staged / home.DATABASE) as new,
    ):
        for _ in range(ATTEMPTS):
            version = target.execute("PRAGMA data_version").fetchone()
            kept = shelf.keep(Kind.RESTORE)
            if target.execute("PRAGMA data_version").fetchone() == version:
                new.backup(target)
                target.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return kept
            kept.unlink()  # It lacks what was written meanwhile.
    raise BadInput("Someone keeps changing the data. Close the other pages, and try again.")


def _replace_unsound(staged: Path) -> Path | None:
    kept = shelf.keep(Kind.DAMAGED) if has_data() else None
    # SQLite would play the old database's log on to the new one.
    for suffix in ("-wal", "-shm", "-journal"):
        (home.folder() / f"{home.DATABASE}{suffix}").unlink(missing_ok=True)
    with (staged / home.DATABASE).open("r+b") as file:
        os.fsync(file.fileno())
    (staged / home.DATABASE).replace(database.live())
    return kept


def _edition_file() -> Path:
    return home.folder() / "edition"
