"""A laptop's part in erasing: its database file and its backups may still hold what was erased."""

import json
from collections.abc import Sequence

from django.db import OperationalError, connection
from django.dispatch import receiver

from goodguess.backups import automatic
from goodguess.web.shared import copies

# It reads only columns that every release has had. A person may be there under an earlier key too,
# if they were erased and imported again.
HOLDS = """
    SELECT 1 FROM classroom_course WHERE id IN (SELECT value FROM json_each(?))
    UNION ALL SELECT 1 FROM classroom_enrolment WHERE id IN (SELECT value FROM json_each(?))
    UNION ALL SELECT 1 FROM classroom_student, json_each(?) AS person
        WHERE classroom_student.id = json_extract(person.value, '$[0]')
        OR name = json_extract(person.value, '$[1]') AND number = json_extract(person.value, '$[2]')
"""


@receiver(copies.searching)
def _search(rows: Sequence[object], **_: object) -> list[str]:
    return [backup.path.name for backup in automatic.holding(HOLDS, *map(json.dumps, rows))]


@receiver(copies.listing)
def _list(**_: object) -> list[automatic.Backup]:
    return automatic.stored()


@receiver(copies.scrubbing)
def _scrub(**_: object) -> bool:
    """Rewrite the file without its deleted text, and empty its log. False if that must wait.

    Overwriting deleted rows would not do: earlier edits leave old copies in the file's free space.
    """
    automatic.clear_unfinished()
    try:
        with connection.cursor() as cursor:
            # Or the working copy of everything would pass through the system's temporary folder.
            cursor.execute("PRAGMA temp_store=MEMORY")
            cursor.execute("VACUUM")
            busy, *_rest = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except OperationalError:  # The disk is full, or another process will not let go.
        return False
    return not busy
