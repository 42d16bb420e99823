"""The `photos` folder of 0.1.0, as found in its backups and in data that is not yet upgraded."""

import re
from contextlib import suppress
from pathlib import Path

NAME = re.compile(r"photos/[0-9a-f]{64}\.jpg")


def names(folder: Path) -> list[str]:
    """The photo files in a data folder, by their names in a backup."""
    found = (f"photos/{path.name}" for path in folder.glob("photos/*.jpg"))
    return sorted(filter(NAME.fullmatch, found))


def delete(folder: Path) -> None:
    """Half-written ones go too, but not a file that a person put there."""
    with suppress(OSError):  # What will not go now is tried again at the next start.
        for path in (folder / "photos").iterdir():
            if NAME.match(f"photos/{path.name}"):
                path.unlink()
        (folder / "photos").rmdir()
