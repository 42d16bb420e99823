"""What this computer remembers about its backups.

It is in a file beside the database, so that a restore does not change where backups go, and so that
it can be read when the database is damaged.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from filelock import FileLock

from goodguess import home


@dataclass
class Notes:
    second_place: str = ""
    # Tells our folder in the second place from those of other computers.
    mark: str = ""
    # The backups whose copies must go from the second place, whenever it is plugged in.
    deleted: list[str] = field(default_factory=list)
    # Where `goodguess backup` last wrote, and so where a killed one left its draft.
    last_folder: str = ""


def read() -> Notes:
    try:
        return Notes(**json.loads(_file().read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return Notes()


@contextmanager
def changing() -> Iterator[Notes]:
    home.free_reserve_if_full()
    with locked():
        notes = read()
        yield notes
        home.write(_file(), json.dumps(asdict(notes)).encode())


def locked() -> FileLock:
    """Keep other threads and processes from changing the backups. It may be nested."""
    return FileLock(home.folder() / "backups.lock", is_singleton=True)


def _file() -> Path:
    return home.folder() / "backups.json"
