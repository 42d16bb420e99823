"""Writing a backup."""

import errno
import json
import sqlite3
import zipfile
from datetime import datetime
from pathlib import Path

from goodguess import __version__, home
from goodguess.backups import database, photo_files
from goodguess.backups.archive import FORMAT, MANIFEST, chunks_of, write_and_hash
from goodguess.text import BadInput

# A larger database is mostly JPEGs, which take seconds to deflate and get no smaller.
LARGEST_DEFLATED = 2**25


def write(out: Path, folder: Path | None = None) -> None:
    """Back up a data folder, by default the live one, while others go on using it."""
    with home.drafting(out) as draft:
        _pack(draft, folder or home.folder())


def _pack(draft: Path, folder: Path) -> None:
    copy = draft.with_name(home.DATABASE)
    made = datetime.now().astimezone()
    _snapshot(folder / home.DATABASE, copy)
    files = {home.DATABASE: copy} | {x: folder / x for x in photo_files.names(folder)}
    hashes = {}
    with zipfile.ZipFile(draft, "w") as archive:
        for name, path in files.items():
            entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            if path == copy and entry.file_size <= LARGEST_DEFLATED:
                entry.compress_type = zipfile.ZIP_DEFLATED
            with path.open("rb") as source, archive.open(entry, "w") as target:
                hashes[name] = write_and_hash(chunks_of(source), target)
        about = {"format": FORMAT, "release": __version__, "made": made.isoformat()}
        manifest = json.dumps(about | {"files": hashes}, indent=1)
        archive.writestr(MANIFEST, manifest, zipfile.ZIP_DEFLATED)


def _snapshot(original: Path, copy: Path) -> None:
    """Copy the database without its free pages, which may still hold what was erased."""
    # A damaged backup would push a good one out of the rotation.
    if cause := database.damage(original, thorough=True):
        raise BadInput("The database is damaged ({cause}), so it was not backed up.", cause=cause)
    if not database.applied(original):
        raise BadInput("The database {path} is missing or empty.", path=original)
    try:
        with database.reading(original) as source:
            source.execute("VACUUM INTO ?", [database.address(copy)])
    except sqlite3.OperationalError as error:
        # The disk that is full is the copy's, which may not be the database's.
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise OSError(errno.ENOSPC, str(error)) from None
        raise
