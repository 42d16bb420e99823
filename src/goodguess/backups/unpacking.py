"""Reading a backup, which may be damaged, foreign or from a later release."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath

from goodguess import __version__, home
from goodguess.backups import photo_files
from goodguess.backups.archive import FORMAT, MANIFEST, chunks_of, write_and_hash
from goodguess.text import BadInput, Message, cause_of

LARGEST_MANIFEST = 2**26
# What a file manager adds when a backup is unzipped and zipped again.
LITTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|/$")


class Newer(BadInput):
    """Data that a later release wrote."""


@dataclass(frozen=True)
class Manifest:
    release: str
    made: datetime
    hashes: dict[str, str]


def unpack(path: Path, into: Path, label: str, *, with_photos: bool = True) -> Manifest:
    """Make `into` a data folder from a backup, checking every byte. Errors name it `label`."""
    try:
        source = path.open("rb")
    except OSError as error:
        raise BadInput(
            "{file} cannot be read: {cause}.", file=label, cause=cause_of(error)
        ) from None
    with source:
        with _as_damage(label):
            if source.read(2) != b"PK":
                raise _foreign(label)
            archive = zipfile.ZipFile(source)
            entries = _entries(archive, label)
            manifest = _manifest(archive, entries.pop(MANIFEST), label)
        _check_list(entries, manifest, label)
        wanted = entries if with_photos else {home.DATABASE: entries[home.DATABASE]}
        if sum(entry.file_size for entry in wanted.values()) > home.room(into):
            raise BadInput("There is not enough room on the disk to unpack {file}.", file=label)
        (into / "photos").mkdir()
        for name, entry in wanted.items():
            (into / name).touch(mode=0o600)
            with (into / name).open("wb") as target:
                if write_and_hash(_chunks(archive, entry, label), target) != manifest.hashes[name]:
                    raise damaged(label, name)
    return manifest


def damaged(label: str, cause: Message | str) -> BadInput:
    return BadInput(
        "{file} is damaged ({cause}), so nothing was changed. Try another backup.",
        file=label,
        cause=cause,
    )


def too_new(label: str) -> Newer:
    return Newer(
        "{file} comes from a newer release of Goodguess than this one, {release}. "
        "Nothing was changed. Update Goodguess to open it.",
        file=label,
        release=__version__,
    )


def _entries(archive: zipfile.ZipFile, label: str) -> dict[str, zipfile.ZipInfo]:
    """The files by name, without any folder that was put around them."""
    found = [entry for entry in archive.infolist() if not LITTER.search(entry.filename)]
    manifests = [each.filename for each in found if PurePosixPath(each.filename).name == MANIFEST]
    if len(manifests) != 1:
        raise _foreign(label)
    around = manifests[0].removesuffix(MANIFEST)
    return {entry.filename.removeprefix(around): entry for entry in found}


def _manifest(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, label: str) -> Manifest:
    with archive.open(entry) as file:
        document = json.loads(file.read(LARGEST_MANIFEST))
    match document:
        case {"format": int(number)} if number > FORMAT:
            raise too_new(label)
        case {"release": str(release)} if _rank(release) > _rank(__version__):
            raise too_new(label)
        case {"format": 1, "release": str(release), "made": str(made), "files": dict(hashes)}:
            return Manifest(release, datetime.fromisoformat(made).astimezone(), hashes)
    raise damaged(label, MANIFEST)


def _check_list(entries: dict[str, zipfile.ZipInfo], manifest: Manifest, label: str) -> None:
    if missing := ({home.DATABASE} | manifest.hashes.keys()) - entries.keys():
        raise BadInput(
            "{file} lacks {name}, so nothing was changed. Try another backup.",
            file=label,
            name=min(missing),
        )
    for name in entries:
        if name not in manifest.hashes or not (
            name == home.DATABASE or photo_files.NAME.fullmatch(name)
        ):
            raise BadInput(
                "{file} holds {name}, which is no part of a backup. Nothing was changed.",
                file=label,
                name=name,
            )


def _rank(release: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", release)[:3]]


def _foreign(label: str) -> BadInput:
    return BadInput("{file} is not a Goodguess backup, so nothing was changed.", file=label)


@contextmanager
def _as_damage(label: str) -> Iterator[None]:
    """zipfile has no one error for a bad archive: these are what its parts raise."""
    try:
        yield
    except BadInput:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ):
        raise damaged(label, Message("it cannot be unpacked as a zip")) from None


def _chunks(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, label: str) -> Iterator[bytes]:
    """Errors of reading are worded here, apart from those of the disk that is written to."""
    with _as_damage(label), archive.open(entry) as source:
        yield from chunks_of(source)
