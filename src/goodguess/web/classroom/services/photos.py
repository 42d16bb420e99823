"""The photo files. Each is a JPEG named by its hash, so it never changes and is stored once."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from django.db import transaction

from goodguess import home
from goodguess.web.classroom.models import LoosePhoto, Student
from goodguess.web.shared.db import writing


def folder() -> Path:
    return home.folder() / "photos"


def path(digest: str) -> Path:
    """A restored database may hold any text. What is not a hash names a file that is never made."""
    return folder() / (f"{digest}.jpg" if re.fullmatch("[0-9a-f]{64}", digest) else "none")


def can_show(student: Student) -> bool:
    return path(student.shown_photo).is_file()


def store(jpeg: bytes) -> str:
    digest = hashlib.sha256(jpeg).hexdigest()
    if not path(digest).exists():
        home.write(path(digest), jpeg)
    return digest


def release(digests: Iterable[str]) -> None:
    """Once the current transaction has held, delete those of these files that nobody has."""
    unwanted = set(digests) - {""}
    if unwanted:
        transaction.on_commit(lambda: _delete_unused(unwanted))


def _delete_unused(digests: set[str]) -> None:
    # The change itself is stored by now, so a file that will not go must not make it look failed.
    with suppress(OSError), writing():
        for model in (Student, LoosePhoto):
            digests = digests - set(model._base_manager.values_list("photo", flat=True))
        for digest in digests:
            path(digest).unlink(missing_ok=True)
