"""A backup as one zip: the database, and a list of hashes."""

import hashlib
from collections.abc import Iterator
from typing import IO

FORMAT = 1
MANIFEST = "goodguess-backup.json"


def chunks_of(source: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: source.read(2**18), b"")


def write_and_hash(chunks: Iterator[bytes], target: IO[bytes]) -> str:
    """Write them all, and give their hash."""
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
        target.write(chunk)
    return digest.hexdigest()
