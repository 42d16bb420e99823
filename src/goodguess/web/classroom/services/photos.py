"""The photo files. Each is a JPEG named by its hash, so it never changes and is stored once."""

import hashlib
from pathlib import Path

from goodguess import home


def path(digest: str) -> Path:
    return home.folder() / "photos" / f"{digest}.jpg"


def store(jpeg: bytes) -> str:
    digest = hashlib.sha256(jpeg).hexdigest()
    if not path(digest).exists():
        home.write(path(digest), jpeg)
    return digest
