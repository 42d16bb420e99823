"""Excel's binary workbooks, up to Excel 2003."""

import re
from io import StringIO
from typing import Any

import xlrd
from xlrd.compdoc import SIGNATURE, CompDoc

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office import escher, numbers
from goodguess.classroom.roster.formats.office.package import blaming, damaged, locked
from goodguess.classroom.roster.formats.office.sheets import Book, Sheet
from goodguess.classroom.roster.types import Source, Table
from goodguess.text import BadInput

# The oldest versions, and some exporters, write the records with no container round them.
_BARE = re.compile(rb"\x09[\x00\x02\x04\x08][\x04\x06\x08\x10]\x00..[\x05\x10]\x00", re.DOTALL)
_PASSWORD, _CODE_PAGE = 0x2F, 0x42


def recognises(source: Source) -> bool:
    head = source.head(8)
    return head == SIGNATURE or bool(_BARE.match(head))


def read(source: Source, context: Context) -> list[Table]:
    if source.path.stat().st_size > limits.XLS_BYTES:
        raise limits.too_large(source.name, limits.XLS_BYTES)
    with blaming(source):
        stream = _stream(source)
        kinds = escher.kinds_of_records(stream, source)
        if _PASSWORD in kinds:
            raise locked(source)
        workbook = xlrd.open_workbook(
            file_contents=stream,
            logfile=StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            encoding_override=context.encoding or (None if _CODE_PAGE in kinds else "cp1252"),
        )
        codes = {key: form.format_str for key, form in workbook.format_map.items()}
        formats = {
            index: numbers.BUILT_IN.get(style.format_key) or codes.get(style.format_key) or ""
            for index, style in enumerate(workbook.xf_list)
        }
        book, drawings = Book(source), escher.Drawings(stream, source, context)
        for index in range(workbook.nsheets):
            found = workbook.sheet_by_index(index)
            sheet = book.add(found.name, bool(found.visibility))
            _fill(sheet, found, formats, bool(workbook.datemode))
            drawings.float_over(sheet, index)
            workbook.unload_sheet(index)
        return book.tables() or [book.add("").table]


class _Container(CompDoc):
    def _get_stream(
        self, mem: Any, base: int, sat: Any, size: int, start: int, *more: Any, **named: Any
    ) -> Any:
        """xlrd would follow a circular chain of sectors until memory ran out."""
        sector = start
        for _ in range(len(sat) + 1):
            if sector < 0:
                return super()._get_stream(mem, base, sat, size, start, *more, **named)  # type: ignore[misc]
            sector = sat[sector]
        raise ValueError("The sectors form a circle.")


def _stream(source: Source) -> bytes:
    content = source.path.read_bytes()
    if not content.startswith(SIGNATURE):
        return content
    container = _Container(content, logfile=StringIO(), ignore_workbook_corruption=True)
    for name in ("Workbook", "Book"):
        memory, start, size = container.locate_named_stream(name)
        if memory:
            if len(memory) < start + size:
                raise damaged(source)
            return bytes(memory[start : start + size])
    if any(entry.name == "EncryptedPackage" for entry in container.dirlist):
        raise locked(source)
    raise BadInput(
        "{file} is an old Office file, but no spreadsheet. Save it as docx or xlsx.",
        file=source.name,
    )


def _fill(sheet: Sheet, found: Any, formats: dict[int, str], from_1904: bool) -> None:
    for row in range(found.nrows):
        values = found.row_values(row)
        if values.count("") == len(values):
            continue
        for column, (kind, value) in enumerate(zip(found.row_types(row), values, strict=True)):
            if kind == xlrd.XL_CELL_TEXT:
                sheet.put(row, column, value)
            elif kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                code = formats.get(found.cell_xf_index(row, column), "")
                sheet.put(row, column, numbers.shown(value, code, from_1904))
            elif kind == xlrd.XL_CELL_BOOLEAN:
                sheet.put(row, column, "TRUE" if value else "FALSE")
    for top, end, column, _ in found.merged_cells:
        sheet.merge(top, end - 1, column)
    sheet.heights.usual = (found.default_row_height or 255) / 20
    for row, about in found.rowinfo_map.items():
        sheet.heights.resize(row, 1, 0 if about.hidden else about.height / 20)
    for column, about in found.colinfo_map.items():
        sheet.widths.resize(column, 1, 0 if about.hidden else about.width / 256 * 5.25)
