"""Clearing the disk of what was erased."""

from django.db import OperationalError, connection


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
