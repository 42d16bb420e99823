"""The pictures of an xls file, which xlrd skips. The records are those of MS-XLS and MS-ODRAW."""

import struct
from collections.abc import Iterator
from itertools import islice

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office.package import damaged
from goodguess.classroom.roster.formats.office.placing import Axis, Span
from goodguess.classroom.roster.formats.office.sheets import Sheet
from goodguess.classroom.roster.types import Source
from goodguess.text import Message

_BEGIN, _END, _CONTINUE, _SHEET, _GROUP, _DRAWING, _OBJECT = (
    0x809,
    0xA,
    0x3C,
    0x85,
    0xEB,
    0xEC,
    0x5D,
)
_SHAPE, _STORED, _PROPERTIES, _ANCHOR = 0xF004, 0xF007, 0xF00B, 0xF010
_PICTURE_NUMBER = 0x104
_SUFFIXES = {0xF01D: "jpg", 0xF02A: "jpg", 0xF01E: "png", 0xF029: "tif"}


def _records(stream: bytes, at: int = 0) -> Iterator[tuple[int, bytes]]:
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def kinds_of_records(stream: bytes, source: Source) -> set[int]:
    """The kinds of record in the file. Counting them refuses a huge file before xlrd loads it."""
    records = _records(stream)
    kinds = {kind for kind, _ in islice(records, limits.CELLS + 2 * limits.ROWS)}
    if next(records, None):
        raise limits.too_many_cells(source.name)
    if _END not in kinds:
        raise damaged(source)
    return kinds


def _joined(stream: bytes, start: int, wanted: int) -> bytes:
    """One sheet's drawing, which is cut into pieces. A chart in the sheet has its own."""
    pieces, depth, last = [], 0, 0
    for kind, content in _records(stream, start):
        depth += (kind == _BEGIN) - (kind == _END)
        if depth <= 0:
            break
        if depth == 1 and (kind == wanted or (kind == _CONTINUE and last in (wanted, _OBJECT))):
            pieces.append(content)
        last = last if kind == _CONTINUE else kind
    return b"".join(pieces)


def _atoms(drawing: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each record's kind, instance and content. A container is followed by what it holds."""
    at = 0
    while at + 8 <= len(drawing):
        head, kind, size = struct.unpack_from("<HHI", drawing, at)
        if kind < 0xF000:
            raise struct.error
        size = 0 if head & 0xF == 0xF else size
        yield kind, head >> 4, drawing[at + 8 : at + 8 + size]
        at += 8 + size


class Drawings:
    def __init__(self, stream: bytes, source: Source, context: Context) -> None:
        self._stream, self._source, self._context = stream, source, context
        self._starts: list[int] = []
        self._pictures: dict[int, Source | None] = {}
        for kind, content in _records(stream):
            if kind == _END:
                break
            if kind == _SHEET and content[5:6] == b"\0":
                self._starts.append(int.from_bytes(content[:4], "little"))

    def float_over(self, sheet: Sheet, index: int) -> None:
        if index >= len(self._starts):
            return
        try:
            whole = self._add(sheet, _joined(self._stream, self._starts[index], _DRAWING))
        except (struct.error, LookupError):
            whole = False
        if not whole:
            sheet.table.warnings.append(
                Message(
                    "Some pictures in {file} could not be read. Save it as xlsx to import them.",
                    file=sheet.table.label,
                )
            )

    def _add(self, sheet: Sheet, drawing: bytes) -> bool:
        whole, picture = True, None
        for kind, count, content in _atoms(drawing):
            if kind == _SHAPE and picture:  # The last one was in a group, and had no anchor.
                sheet.table.loose.append(picture)
                picture = None
            elif kind == _PROPERTIES:
                pairs = struct.iter_unpack("<HI", content[: 6 * count])
                if number := {key & 0x3FFF: value for key, value in pairs}.get(_PICTURE_NUMBER):
                    picture = self._picture(number)
                    whole &= bool(picture)
            elif kind == _ANCHOR and picture:
                left, dx1, top, dy1, right, dx2, bottom, dy2 = struct.unpack_from("<2x8H", content)
                down = _span(sheet.heights, top, dy1 / 256, bottom, dy2 / 256)
                across = _span(sheet.widths, left, dx1 / 1024, right, dx2 / 1024)
                sheet.float_picture(picture, down, across)
                picture = None
        sheet.table.loose += [picture] if picture else []
        return whole

    def _picture(self, number: int) -> Source | None:
        if not self._pictures:
            atoms = _atoms(_joined(self._stream, 0, _GROUP))
            stored = (content for kind, _, content in atoms if kind == _STORED)
            for index, content in enumerate(islice(stored, limits.FILES), 1):
                self._pictures[index] = self._kept(index, content[36 + content[33] :])
        return self._pictures[number]

    def _kept(self, number: int, blip: bytes) -> Source | None:
        for kind, instance, content in islice(_atoms(blip), 1):
            if kind in _SUFFIXES:
                # One hash, or two if the instance is odd, and a tag come before the picture.
                picture = content[33 if instance % 2 else 17 :]
                return self._context.keep(self._source, f"image{number}.{_SUFFIXES[kind]}", picture)
        return None


def _span(axis: Axis, first: int, into_first: float, last: int, into_last: float) -> Span:
    return first, min(1, into_first) * axis.size(first), last, min(1, into_last) * axis.size(last)
