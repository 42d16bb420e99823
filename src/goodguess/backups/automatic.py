"""The backups that Goodguess makes by itself, in the data folder and in the second place."""

import errno
import os
import re
import shutil
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from goodguess import home, windows
from goodguess.backups import (
    database,
    notes,
    packing,
    photo_files,
    rotation,
    second_place,
    unpacking,
)
from goodguess.text import BadInput, Message

STAMP = "%Y-%m-%d-%H%M%S"


class Kind(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    DAMAGED = "damaged"  # The files as they were, for an expert. It cannot be restored.


NAME = re.compile(rf"({'|'.join(Kind)})-(\d{{4}}-\d\d-\d\d-\d{{6}})\.zip")
TITLES = {
    Kind.DAILY: Message("Daily backup"),
    Kind.UPGRADE: Message("Before an upgrade"),
    Kind.RESTORE: Message("Before a restore"),
    Kind.DAMAGED: Message("Damaged data, set aside"),
}
ROTATIONS = {
    Kind.DAILY: rotation.daily,
    Kind.UPGRADE: rotation.safety_copies,
    Kind.RESTORE: rotation.safety_copies,
}


@dataclass(frozen=True)
class Backup:
    path: Path
    kind: Kind
    made: datetime
    size: int
    second_place: bool

    @property
    def title(self) -> Message:
        return TITLES[self.kind]

    @property
    def restorable(self) -> bool:
        return self.kind != Kind.DAMAGED


def folder() -> Path:
    return home.folder() / "backups"


def stored() -> list[Backup]:
    """Those here and those in the second place, newest first."""
    return sorted(here() + _listed(second_place.folder()), key=lambda b: b.made, reverse=True)


def here() -> list[Backup]:
    return _listed(folder())


def fits(place: Path) -> bool:
    """Whether a backup can be made there, which takes a copy of the database and then its zip."""
    return home.room(place) > 2 * database.size() + home.NEARLY_FULL


def make(kind: Kind, place: Path | None = None) -> Path:
    """Back the live data up, and delete the backups that this one outdates."""
    place = place or folder()
    with notes.locked():
        place.mkdir(mode=home.FOLDER_MODE, exist_ok=True)
        made = datetime.now().astimezone()
        while (path := place / f"{kind}-{made:{STAMP}}.zip").exists() or _is_deleted(path):
            made += timedelta(seconds=1)
        if kind == Kind.DAMAGED:
            _pack_as_it_is(path)
        else:
            packing.write(path)
        for backup in _outdated(_listed(place)):
            # The new one looks old if the clock was once set ahead. An open one goes later.
            if backup.path != path and not windows.is_held(backup.path):
                backup.path.unlink()
    return path


def make_daily() -> None:
    """On a full disk it goes straight to the second place, and leaves the last room for marks."""
    for place in (folder(), second_place.folder()):
        if place and place.parent.is_dir() and fits(place.parent):
            make(Kind.DAILY, place)
            return
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def send_copies() -> None:
    """Bring the second place up to date. `OSError` if it is unplugged or full."""
    there = second_place.folder()
    if not there:
        return
    with notes.locked():
        there.mkdir(mode=home.FOLDER_MODE, exist_ok=True)
        home.clear_scratch(there)
        for backup in _listed(there):
            if _is_deleted(backup.path):
                backup.path.unlink()
        for backup in here():
            if not (copy := there / backup.path.name).exists() and not _is_deleted(copy):
                with home.drafting(copy) as draft:
                    shutil.copyfile(backup.path, draft)
        for backup in _outdated(_listed(there)):
            if not (folder() / backup.path.name).exists():
                backup.path.unlink()


def delete(name: str) -> bool:
    """Delete a backup from both places. False if its copy must wait for the second place."""
    if not NAME.fullmatch(name):
        return True
    with notes.locked():
        (folder() / name).unlink(missing_ok=True)
        if not (there := second_place.folder()):
            return True
        # Noted even if the place seems to be there: another stick may be in the same socket.
        with notes.changing() as noted:
            noted.deleted.append(name)
        with suppress(OSError):
            (there / name).unlink(missing_ok=True)
            return there.is_dir()
    return False


def clear_unfinished() -> None:
    """Delete the copies of the database that a killed backup or restore left behind."""
    for place in (home.folder(), folder(), second_place.folder(), notes.read().last_folder):
        if place:
            home.clear_scratch(Path(place))


def holding(sql: str, *values: object) -> list[Backup]:
    """The backups in whose database a query finds a row, and any that cannot be read."""
    with notes.locked():
        backups = stored()
        # A copy has the name of its original, which is quicker to open.
        paths = {each.path.name: each.path for each in backups if each.second_place}
        paths |= {each.path.name: each.path for each in backups if not each.second_place}
        holds = {name for name, path in paths.items() if _gives_a_row(path, sql, values)}
    return [backup for backup in backups if backup.path.name in holds]


def _is_deleted(path: Path) -> bool:
    return path.name in notes.read().deleted


def _gives_a_row(path: Path, sql: str, values: tuple[object, ...]) -> bool:
    try:
        with home.scratch() as into:
            unpacking.unpack(path, into, path.name, with_photos=False)
            with database.reading(into / home.DATABASE) as connection:
                return connection.execute(sql, values).fetchone() is not None
    except (BadInput, OSError, sqlite3.Error):
        return True


def _listed(place: Path | None) -> list[Backup]:
    found = []
    with suppress(OSError):  # There is no folder yet, or it is unplugged.
        for path in sorted(place.iterdir()) if place else []:
            with suppress(FileNotFoundError, ValueError):
                if name := NAME.fullmatch(path.name):
                    made = datetime.strptime(name[2], STAMP).astimezone()
                    size = path.stat().st_size
                    found.append(Backup(path, Kind(name[1]), made, size, place != folder()))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def _outdated(backups: list[Backup]) -> Iterator[Backup]:
    for kind, rule in ROTATIONS.items():
        alike = [backup for backup in backups if backup.kind == kind]
        staying = rule([backup.made for backup in alike])
        yield from (backup for backup in alike if backup.made not in staying)


def _pack_as_it_is(out: Path) -> None:
    live = home.folder()
    # The log's index holds no data, and on Windows parts of it are locked against reading.
    names = [path.name for path in live.glob(f"{home.DATABASE}*") if not path.match("*-shm")]
    names += photo_files.names(live)
    with home.drafting(out) as draft, zipfile.ZipFile(draft, "w", strict_timestamps=False) as to:
        for name in names:
            to.write(live / name, name)
