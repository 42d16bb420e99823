"""Storing and reading photos. A table keeps one by having its digest in a `PhotoDigest` column."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from django.apps import apps
from django.db.models import Exists, OuterRef, QuerySet

from goodguess.web.classroom.models import Photo, PhotoDigest, Student
from goodguess.web.shared.db import writing

BATCH_BYTES = 2**20


def can_show(student: Student) -> bool:
    return bool(student.shown_photo)


def read(digest: str) -> bytes | None:
    return read_many([digest]).get(digest)


def read_many(digests: Iterable[str]) -> dict[str, bytes]:
    """The JPEGs by digest. One that is not stored is left out."""
    return {key: bytes(photo.jpeg) for key, photo in Photo.objects.in_bulk(set(digests)).items()}


def stored(digests: Iterable[str]) -> set[str]:
    """Those of these photos that are stored."""
    return set(Photo.objects.only("digest").in_bulk(set(digests)))


def store(jpeg: bytes) -> str:
    """Give its digest. Call this in the transaction that saves the row that points to it."""
    (digest,) = _insert([jpeg])
    return digest


def store_files(files: Iterable[Path]) -> None:
    """Store those that are missing, from files named `DIGEST.jpg`.

    Outside a transaction this commits a few at a time, so that no mark waits for long. Until a row
    points to them they may be released, so call it again in the transaction that saves the rows.
    """
    by_digest = {file.stem: file for file in files}
    stored = Photo.objects.filter(digest__in=by_digest).values_list("digest", flat=True)
    batch: list[bytes] = []
    for digest in by_digest.keys() - set(stored):
        batch.append(by_digest[digest].read_bytes())
        if sum(map(len, batch)) >= BATCH_BYTES:
            _insert(batch)
            batch = []
    if batch:
        _insert(batch)


@writing()
def release(digests: Iterable[str]) -> None:
    """Delete those of these photos that no row points to. Call it after changing the rows."""
    _unused().filter(digest__in=set(digests)).delete()


def release_unused() -> None:
    """Delete every photo that no row points to, such as those of an import that was killed."""
    if digests := list(_unused().values_list("digest", flat=True)):
        release(digests)


def _insert(jpegs: list[bytes]) -> list[str]:
    rows = [Photo(hashlib.sha256(jpeg).hexdigest(), jpeg) for jpeg in jpegs]
    with writing():
        Photo.objects.bulk_create(rows, ignore_conflicts=True)
    return [row.digest for row in rows]


def _unused() -> QuerySet[Photo]:
    uses = (
        model._base_manager.filter(**{field.name: OuterRef("digest")})
        for model in apps.get_models()
        for field in model._meta.fields
        if isinstance(field, PhotoDigest)
    )
    return Photo.objects.filter(*(~Exists(rows) for rows in uses))
