"""Putting a checked data folder in the place of the live data."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from goodguess import home
from goodguess.backups import archive, database, shelf
from goodguess.backups.shelf import Kind
from goodguess.text import BadInput

ATTEMPTS = 5

# The backup of what was there, and the photos that were there when the database changed.
Replaced = tuple[Path | None, list[str]]


def edition() -> str:
    """A mark that changes with each restore, after which a page's numbers mean other rows."""
    try:
        return _edition_file().read_text("ascii", errors="ignore")
    except FileNotFoundError:
        return "first"


def has_data() -> bool:
    return database.live().exists() or bool(archive.photos(home.folder()))


def put_in_place(staged: Path) -> Path | None:
    """Replace the live data, even under a running server, and give the backup of what was there.

    Photos are added before the database changes and removed after, and the database changes in
    one step. So an interruption leaves either the old data or the new, whole.
    """
    live = home.folder()
    with shelf.locked():
        replace = _replace_sound if _is_sound(database.live()) else _replace_unsound
        kept, had = replace(staged)
        home.make_private()
        home.write(_edition_file(), secrets.token_hex(8).encode())
        for name in set(had) - set(archive.photos(staged)):
            (live / name).unlink(missing_ok=True)
    return kept


def _is_sound(path: Path) -> bool:
    return (
        path.exists() and not database.damage(path, thorough=True) and bool(database.applied(path))
    )


def _replace_sound(staged: Path) -> Replaced:
    with (
        database.opened(database.live()) as target,
        database.reading(staged / home.DATABASE) as new,
    ):
        for _ in range(ATTEMPTS):
            version = target.execute("PRAGMA data_version").fetchone()
            kept = shelf.keep(Kind.RESTORE)
            had = _add_photos(staged)
            if target.execute("PRAGMA data_version").fetchone() == version:
                new.backup(target)
                target.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return kept, had
            kept.unlink()  # It lacks what was written meanwhile.
    raise BadInput("Someone keeps changing the data. Close the other pages, and try again.")


def _replace_unsound(staged: Path) -> Replaced:
    kept = shelf.keep(Kind.DAMAGED) if has_data() else None
    had = _add_photos(staged)
    # SQLite would play the old database's log on to the new one.
    for suffix in ("-wal", "-shm", "-journal"):
        (home.folder() / f"{home.DATABASE}{suffix}").unlink(missing_ok=True)
    with (staged / home.DATABASE).open("r+b") as file:
        os.fsync(file.fileno())
    (staged / home.DATABASE).replace(database.live())
    return kept, had


def _add_photos(staged: Path) -> list[str]:
    """Gives all the photos that the live folder then has."""
    for name in archive.photos(staged):
        place, content = home.folder() / name, (staged / name).read_bytes()
        with suppress(FileNotFoundError):
            if place.read_bytes() == content:
                continue
        home.write(place, content)
    return archive.photos(home.folder())


def _edition_file() -> Path:
    return home.folder() / "edition"
