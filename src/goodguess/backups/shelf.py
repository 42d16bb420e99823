"""The backups that Goodguess makes by itself, in the data folder and in the second place."""

import re
import shutil
import sqlite3
import time
import zipfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from filelock import FileLock

from goodguess import home
from goodguess.backups import database, packing, photo_files, rotation, second_place, unpacking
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
STAYING = {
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


@contextmanager
def locked() -> Iterator[None]:
    """Keep other threads and processes from the shelf. It may be nested."""
    folder().mkdir(mode=home.FOLDER_MODE, parents=True, exist_ok=True)
    lock = FileLock(home.folder() / "backups.lock", is_singleton=True)
    with lock:
        if lock.lock_counter == 1:
            _clear_scratch(folder())
            _clear_scratch(home.folder(), older_than=timedelta(days=1))
        yield


def keep(kind: Kind) -> Path:
    """Back the live data up, and drop the backups that this one outdates."""
    with locked():
        made = datetime.now().astimezone()
        while (path := folder() / f"{kind}-{made:{STAMP}}.zip").exists():
            made += timedelta(seconds=1)
        if kind == Kind.DAMAGED:
            _pack_as_it_is(path)
        else:
            packing.write(path)
        for backup in _outdated(here()):
            if backup.path != path:  # Which looks old if the clock was once wrong.
                backup.path.unlink()
    return path


def send_copies() -> None:
    """Bring the second place up to date. `OSError` if it is unplugged or full."""
    there = second_place.folder()
    if not there:
        return
    with locked():
        there.mkdir(mode=home.FOLDER_MODE, exist_ok=True)
        _clear_scratch(there)
        for backup in here():
            if not (copy := there / backup.path.name).exists():
                with packing.drafting(copy) as draft:
                    shutil.copyfile(backup.path, draft)
        for backup in _outdated(_listed(there)):
            if not (folder() / backup.path.name).exists():
                backup.path.unlink()


def discard(name: str) -> None:
    """Delete the backup of this name from both places."""
    with locked():
        for backup in stored():
            if backup.path.name == name:
                backup.path.unlink()


def holding(sql: str, *values: object) -> list[Backup]:
    """The backups whose database gives a row for a query, and any that cannot answer it."""
    with locked():
        backups = stored()
        # A copy has the name of its original, which is quicker to open.
        paths = {each.path.name: each.path for each in backups if each.second_place}
        paths |= {each.path.name: each.path for each in backups if not each.second_place}
        holds = {name for name, path in paths.items() if _gives_a_row(path, sql, values)}
    return [backup for backup in backups if backup.path.name in holds]


def scratch() -> AbstractContextManager[Path]:
    """A private folder on the data's disk. One that a crash leaves is cleared a day later."""
    return home.scratch(home.folder())


def _gives_a_row(path: Path, sql: str, values: tuple[object, ...]) -> bool:
    try:
        with scratch() as into:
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
    for kind, rule in STAYING.items():
        alike = [backup for backup in backups if backup.kind == kind]
        staying = rule([backup.made for backup in alike])
        yield from (backup for backup in alike if backup.made not in staying)


def _pack_as_it_is(out: Path) -> None:
    live = home.folder()
    names = [path.name for path in live.glob(f"{home.DATABASE}*")] + photo_files.names(live)
    with packing.drafting(out) as draft, zipfile.ZipFile(draft, "w", strict_timestamps=False) as to:
        for name in names:
            to.write(live / name, name)


def _clear_scratch(place: Path, older_than: timedelta | None = None) -> None:
    for left in place.glob(f"{home.SCRATCH}*"):
        with suppress(OSError):
            if not older_than or time.time() - left.stat().st_mtime > older_than.total_seconds():
                shutil.rmtree(left)
