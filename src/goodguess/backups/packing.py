"""Writing a backup."""

import json
import os
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from goodguess import __version__, home
from goodguess.backups import database
from goodguess.backups.archive import FORMAT, MANIFEST, chunks_of, photos, pour
from goodguess.text import BadInput

ATTEMPTS = 5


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
        for _ in range(ATTEMPTS - 1):
            with suppress(FileNotFoundError):  # A photo was erased meanwhile, so begin again.
                return _pack(draft)
        return _pack(draft)


def _pack(draft: Path) -> None:
    copy = draft.with_name(home.DATABASE)
    copy.unlink(missing_ok=True)
    made = datetime.now().astimezone()
    files = {home.DATABASE: copy} | {name: home.folder() / name for name in _snapshot(copy)}
    hashes = {}
    with zipfile.ZipFile(draft, "w") as archive:
        for name, path in files.items():
            entry = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
            entry.compress_type = zipfile.ZIP_DEFLATED if path == copy else zipfile.ZIP_STORED
            with path.open("rb") as source, archive.open(entry, "w") as target:
                hashes[name] = pour(chunks_of(source), target)
        about = {"format": FORMAT, "release": __version__, "made": made.isoformat()}
        manifest = json.dumps(about | {"files": hashes}, indent=1)
        archive.writestr(MANIFEST, manifest, zipfile.ZIP_DEFLATED)


def _snapshot(copy: Path) -> list[str]:
    """Copy the database, and list the photos that there were at that moment."""
    with database.reading(database.live()) as source, closing(sqlite3.connect(copy)) as target:
        with _writers_held():
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            listed = photos(home.folder())
        source.backup(target)
        source.execute("COMMIT")
        target.execute("PRAGMA journal_mode=DELETE")
    # A damaged backup would take a good one's turn in the rotation.
    if cause := database.damage(copy, thorough=True):
        raise BadInput("The database is damaged ({cause}), so it was not backed up.", cause=cause)
    if not database.applied(copy):
        raise BadInput("The database {path} is missing or empty.", path=database.live())
    with database.opened(copy) as connection:
        connection.execute("VACUUM")  # Free pages may still hold what was erased.
    return listed


@contextmanager
def _writers_held() -> Iterator[None]:
    """Photos are deleted inside a write transaction, so none goes while this lasts."""
    with ExitStack() as stack:
        if os.access(database.live(), os.W_OK) and os.access(home.folder(), os.W_OK):
            stack.enter_context(database.opened(database.live())).execute("BEGIN IMMEDIATE")
        yield
