"""The files inside zips. Each is unpacked under a number, so no name can lead anywhere."""

import hashlib
import lzma
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.files.collect import is_litter
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.types import Source
from goodguess.encoding import decode
from goodguess.text import BadInput, Message

_OTHER_ARCHIVE = re.compile(rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b\x08|.{257}ustar", re.DOTALL)
# Office and OpenDocument files are zips too, and have readers of their own.
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype", "xl/workbook.xml"}
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    ValueError,
    OSError,
)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_CHUNK = limits.MB


def unpack(context: Context) -> list[Message]:
    """Replace each zip among the context's sources by its files, and say which were skipped."""
    warnings: list[Message] = []
    found: list[Source] = []
    for source in context.sources:
        for inner in _contents(source, context, warnings, depth=0):
            found.append(inner)
            if len(found) > limits.FILES:
                raise collect.too_many_files()
            context.tick()
    context.sources = found
    return warnings


def _contents(
    source: Source, context: Context, warnings: list[Message], depth: int
) -> Iterator[Source]:
    archive = _open(source)
    if archive is None:
        yield source
        return
    with archive:
        members = _members(archive, source, depth)
        context.count(source, sum(member.file_size for member, _ in members))
        for index, (member, name) in enumerate(members):
            place = hashlib.sha256(b"%d %b" % (index, bytes(source.path))).hexdigest()
            inner = Source(f"{source.name}/{name}", context.scratch / f"unpacked-{place}")
            if failure := _extract(archive, member, inner):
                warnings.append(failure)
            else:
                yield from _contents(inner, context, warnings, depth + 1)


def _open(source: Source) -> zipfile.ZipFile | None:
    """None for a file that is no archive."""
    try:
        head = source.head(300)
    except OSError:
        return None  # Reading it as a list will say why.
    if _OTHER_ARCHIVE.match(head):
        raise BadInput(
            "{file} is an archive, but not a zip. Unpack it, and import the folder.",
            file=source.name,
        )
    if not head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return None
    if _directory_size(source.path) > limits.FILES * 1024:
        raise collect.too_many_files()
    try:
        archive = zipfile.ZipFile(source.path)
    except (*_DAMAGE, NotImplementedError):
        raise BadInput(
            "{file} is damaged or incomplete. Download or save it again.", file=source.name
        ) from None
    if _DOCUMENT_PARTS & {name.replace("\\", "/") for name in archive.namelist()}:
        archive.close()
        return None
    return archive


def _directory_size(path: Path) -> int:
    """Opening a zip loads its whole directory, so its size is looked at first."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 70_000))
        tail = file.read()
    for mark, offset, width in ((b"PK\x06\x06", 40, 8), (b"PK\x05\x06", 12, 4)):
        if (start := tail.rfind(mark)) >= 0:
            return int.from_bytes(tail[start + offset : start + offset + width], "little")
    return 0


def _members(
    archive: zipfile.ZipFile, source: Source, depth: int
) -> list[tuple[zipfile.ZipInfo, str]]:
    if depth >= limits.NESTING:
        raise BadInput(
            "{file} is in zips nested more than {limit} deep, which is the limit.",
            file=source.name,
            limit=limits.NESTING,
        )
    members = [
        (member, name)
        for member, name in zip(archive.infolist(), _names(archive.infolist()), strict=True)
        if not (name.endswith("/") or is_litter(name) or stat.S_ISLNK(member.external_attr >> 16))
    ]
    if len(members) > limits.FILES:
        raise collect.too_many_files()
    if any(member.flag_bits & _ENCRYPTED for member, _ in members):
        raise BadInput("{file} has a password. Unpack it, and import the folder.", file=source.name)
    # Photos hardly shrink in a zip, so only something else can grow this much.
    size = sum(member.file_size for member, _ in members)
    if size > limits.FREELY_UNPACKED + limits.EXPANSION * source.path.stat().st_size:
        raise limits.unpacks_too_large(source.name)
    return sorted(members, key=lambda pair: pair[1])


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Unless a zip says UTF-8, its names are in the code page of the computer that made it."""
    raw = {
        index: member.orig_filename.encode("cp437")
        for index, member in enumerate(members)
        if not member.flag_bits & _UTF8_NAME and not member.orig_filename.isascii()
    }
    # All the names together are far better evidence than any one.
    encoding = decode(b"\n".join(raw.values())).encoding
    names = (
        raw[index].decode(encoding, "replace") if index in raw else member.filename
        for index, member in enumerate(members)
    )
    return [
        re.sub(r"^(\./|/)+", "", unicodedata.normalize("NFC", n).replace("\\", "/")) for n in names
    ]


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, inner: Source) -> Message | None:
    if inner.path.exists() and inner.path.stat().st_size == member.file_size:
        return None
    with inner.path.open("wb") as file:
        file.writelines(_chunks(archive, member, inner.name))
    if inner.path.stat().st_size == member.file_size:
        return None
    return Message("{file} is damaged inside its zip, and was left out.", file=inner.name)


def _chunks(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> Iterator[bytes]:
    """A member's bytes, stopping short if it is damaged. It never gives more than it declared."""
    try:
        with archive.open(member) as packed:
            while chunk := packed.read(_CHUNK):
                yield chunk
    except NotImplementedError:
        raise BadInput(
            "{file} is packed in a way that cannot be read. Unpack the zip, and import the folder.",
            file=name,
        ) from None
    except _DAMAGE:
        return
