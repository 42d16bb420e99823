"""Clearing the disk of what no row refers to any more."""

import time
from pathlib import Path

from django.db import OperationalError, connection

from goodguess.web.classroom.models import LoosePhoto, Student
from goodguess.web.classroom.services import photos

# An import in another process writes its photos before their rows. It writes again any that
# went missing, but only a `.part` file that it is not in the middle of can be taken from it.
SETTLED_SECONDS = 60 * 60


def sweep_photos() -> None:
    """Delete the photos that nobody has and the half-written ones, as a killed import leaves."""
    folder, owned = photos.folder(), set[str]()
    for model in (Student, LoosePhoto):
        owned.update(model._base_manager.values_list("photo", flat=True))
    for file in filter(_settled, folder.glob("*.part")):
        file.unlink(missing_ok=True)
    spare = (file for file in folder.glob("*.jpg") if file.stem not in owned)
    photos.release(file.stem for file in spare if _settled(file))


def scrub_database() -> bool:
    """Rewrite the file without its deleted text, and empty its log. False if that must wait.

    Overwriting deleted rows would not do: earlier edits leave old copies in the file's free space.
    """
    try:
        with connection.cursor() as cursor:
            # Or the working copy of everything would pass through the system's temporary folder.
            cursor.execute("PRAGMA temp_store=MEMORY")
            cursor.execute("VACUUM")
            busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except OperationalError:  # The disk is full, or another process will not let go.
        return False
    return not busy


def _settled(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime > SETTLED_SECONDS
    except FileNotFoundError:
        return False
