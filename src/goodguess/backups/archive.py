"""A backup as one zip: the database, the photos, and a list of their hashes."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

FORMAT = 1
MANIFEST = "goodguess-backup.json"
PHOTO = re.compile(r"photos/[0-9a-f]{64}\.jpg")


def photos(folder: Path) -> list[str]:
    """The photos in a data folder, by their names in a backup."""
    names = (f"photos/{path.name}" for path in folder.glob("photos/*.jpg"))
    return sorted(filter(PHOTO.fullmatch, names))


def chunks_of(source: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: source.read(2**18), b"")


def pour(chunks: Iterator[bytes], target: IO[bytes]) -> str:
    """Write them all, and give their hash."""
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
        target.write(chunk)
    return digest.hexdigest()
