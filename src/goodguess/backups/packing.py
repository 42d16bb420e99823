"""Writing a backup."""

import json
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from goodguess import __version__, home
from goodguess.backups import database, photo_files
from goodguess.backups.archive import FORMAT, MANIFEST, chunks_of, pour
from goodguess.text import BadInput

# A larger database is mostly JPEGs, which take seconds to deflate and get no smaller.
LARGEST_DEFLATED = 2**25


@contextmanager
def drafting(out: Path) -> Iterator[Path]:
    """A private file to write, in a folder of its own, which becomes `out` if all goes well."""
    with home.scratch(out.parent) as folder:
        draft = folder / "draft.part"
        draft.touch(mode=0o600)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(out)
    home.sync_names(out.parent)


def write(out: Path) -> None:
    """Back the live data up as it stands at one moment, while others go on using it."""
    with drafting(out) as draft:
        _pack(draft)


def _pack(draft: Path) -> None:
    copy = draft.with_name(home.DATABASE)
    made = datetime.now().astimezone()
    _snapshot(copy)
    files = {home.DATABASE: copy} | {x: home.folder() / x for x in photo_files.names(home.folder())}
    hashes = {}
    with zipfile.ZipFile(draft, "w") as archive:
        for name, path in files.items():
            entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            if path == copy and entry.file_size <= LARGEST_DEFLATED:
                entry.compress_type = zipfile.ZIP_DEFLATED
            with path.open("rb") as source, archive.open(entry, "w") as target:
                hashes[name] = pour(chunks_of(source), target)
        about = {"format": FORMAT, "release": __version__, "made": made.isoformat()}
        manifest = json.dumps(about | {"files": hashes}, indent=1)
        archive.writestr(MANIFEST, manifest, zipfile.ZIP_DEFLATED)


def _snapshot(copy: Path) -> None:
    """Copy the database without its free pages, which may still hold what was erased."""
    # A damaged backup would take a good one's turn in the rotation.
    if cause := database.damage(database.live(), thorough=True):
        raise BadInput("The database is damaged ({cause}), so it was not backed up.", cause=cause)
    if not database.applied(database.live()):
        raise BadInput("The database {path} is missing or empty.", path=database.live())
    with database.reading(database.live()) as source:
        source.execute("VACUUM INTO ?", [database.address(copy)])
