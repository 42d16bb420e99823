"""What a page sent, as files on disk for the readers of class lists and marks."""

from collections.abc import Iterable
from pathlib import Path

from django.core.files.base import File
from django.core.files.uploadedfile import TemporaryUploadedFile

from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.types import Source
from goodguess.text import t


def pasted_source(text: str, scratch: Path) -> list[Source]:
    """Empty for a text that is blank."""
    (file := scratch / "pasted").write_bytes(text.encode())
    return [Source(t("The pasted text"), file)] if text.strip() else []


def uploaded_sources(uploads: Iterable[tuple[str, "File[bytes]"]], scratch: Path) -> list[Source]:
    return [
        Source(collect.shown(name)[-1000:], _on_disk(upload, scratch / str(number)))
        for number, (name, upload) in enumerate(uploads)
        if not collect.is_litter(name)
    ]


def _on_disk(upload: "File[bytes]", file: Path) -> Path:
    if isinstance(upload, TemporaryUploadedFile):
        return Path(upload.temporary_file_path())
    file.write_bytes(upload.read())
    return file
