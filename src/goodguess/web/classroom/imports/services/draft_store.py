"""Keeping a draft and its files in the database, so that any process can carry it on.

A school's list may hold grades, birthdays and national ids, which Goodguess never keeps. So all of
a draft is encrypted with a key that is only in the preview's address. Neither a backup nor the
database's free space then holds anything that can be read.
"""

import hashlib
import os
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.db.models import QuerySet
from django.utils import timezone

from goodguess.text import BadInput
from goodguess.web.classroom.models import Course, Draft, DraftChunk
from goodguess.web.shared.db import writing

KEPT = timedelta(hours=6)
# Marks wait for each transaction, so none writes or deletes much more than this.
CHUNK_BYTES = 2**20
NONCE_BYTES = 12


class Store:
    """One draft's place in the database."""

    def __init__(self, token: str) -> None:
        self._key = hashlib.sha256(f"row {token}".encode()).hexdigest()
        self._cipher = AESGCM(hashlib.sha256(f"cipher {token}".encode()).digest())

    @property
    def row(self) -> QuerySet[Draft]:
        """Empty once the draft is closed."""
        return Draft.objects.filter(pk=self._key, expires__gt=timezone.now())

    def encrypt(self, content: bytes) -> bytes:
        nonce = os.urandom(NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, content, None)

    def decrypt(self, content: bytes | memoryview) -> bytes:
        return self._cipher.decrypt(content[:NONCE_BYTES], content[NONCE_BYTES:], None)

    @writing()
    def create(self, course: Course | None, setup: bytes) -> None:
        expires = timezone.now() + KEPT
        Draft.objects.create(
            pk=self._key, course=course, expires=expires, setup=self.encrypt(setup)
        )

    @writing()
    def update(self, **values: object) -> None:
        if not self.row.update(**values):
            raise closed()

    def put(self, files: Iterable[Path]) -> list[str]:
        """Store these files, and give their digests."""
        chunks = DraftChunk.objects.filter(draft=self._key)
        stored, digests, batch = set(chunks.values_list("digest", flat=True)), [], []
        for file in files:
            with file.open("rb") as content:
                digests.append(digest := hashlib.file_digest(content, "sha256").hexdigest())
                if digest in stored:
                    continue
                stored.add(digest)
                content.seek(0)
                for index, piece in enumerate(iter(lambda: content.read(CHUNK_BYTES), b"")):
                    chunk = DraftChunk(draft_id=self._key, digest=digest, index=index)
                    chunk.content = self.encrypt(piece)
                    batch.append(chunk)
                    if sum(len(each.content) for each in batch) >= CHUNK_BYTES:
                        self._insert(batch)
                        batch = []
        if batch:
            self._insert(batch)
        return digests

    def pieces(self, digest: str) -> Iterable[bytes]:
        chunks = DraftChunk.objects.filter(draft__in=self.row, digest=digest).order_by("index")
        return map(self.decrypt, chunks.values_list("content", flat=True).iterator(8))

    def fetch(self, digest: str, file: Path) -> Path:
        with file.open("wb") as out:
            out.writelines(self.pieces(digest))
        return file

    @writing()
    def _insert(self, chunks: list[DraftChunk]) -> None:
        if not self.row.exists():
            raise closed()
        DraftChunk.objects.bulk_create(chunks, ignore_conflicts=True)


def closed() -> BadInput:
    return BadInput("This import is no longer open. Drop the files again.")


def delete_closed() -> None:
    """Delete the drafts that were saved, cancelled or abandoned."""
    for draft in Draft.objects.filter(expires__lte=timezone.now()).only("pk"):
        while some := list(draft.chunks.values_list("pk", flat=True)[:8]):
            with writing():
                DraftChunk.objects.filter(pk__in=some).delete()
        with writing():
            draft.delete()
