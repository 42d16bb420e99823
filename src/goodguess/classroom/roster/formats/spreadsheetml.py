"""Excel 2003's XML spreadsheets, which school systems often name .xls."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office import numbers
from goodguess.classroom.roster.formats.office.package import (
    Xml,
    blaming,
    child,
    in_chunks,
)
from goodguess.classroom.roster.formats.office.sheets import Book, Sheet
from goodguess.classroom.roster.types import Source, Table

_ROOT = re.compile(r"<(\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet")
# What exporters that paste text into a template leave unescaped.
_STRAY = re.compile(
    r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&#?\w{1,32};|&|[\0-\x08\x0b\x0c\x0e-\x1f]", re.DOTALL
)


def recognises(source: Source) -> bool:
    return bool(_ROOT.search(source.ascii_head()))


def read(source: Source, context: Context) -> list[Table]:
    text, encoding = context.text(source)
    text = re.sub(r"\A\s*<\?xml\s[^>]*>", "", text)
    book = Book(source)
    formats: dict[str | None, str] = {}
    wanted = ("Style", "Row", "Column", "Visible")
    with blaming(source):
        content = in_chunks(_STRAY.sub(_escaped, text).encode())
        for element in Xml(source).elements(content, wanted, starts=["Worksheet"]):
            if element.tag == "Style":
                inherited = formats.get(element.get("Parent"), "")
                formats[element.get("ID", "")] = child(element, "NumberFormat").get(
                    "Format", inherited
                )
            elif element.tag == "Worksheet":
                sheet, row, column = book.add(element.get("Name", "")), 0, 0
                sheet.table.encoding = encoding
                by_column: dict[int, str | None] = {}
            elif element.tag == "Visible":
                sheet.table.hidden = "Hidden" in (element.text or "")
            elif element.tag == "Column":
                span = _span(element, column, "Span")
                by_column |= dict.fromkeys(span[:256], element.get("StyleID"))
                column = span.stop
            else:
                span = _span(element, row, "Span")
                _fill(sheet, span.start, element, formats, by_column)
                if element.get("Hidden") == "1":
                    sheet.heights.resize(span.start, len(span), 0)
                row = span.stop
        return book.tables() or [book.add("").table]


def _escaped(found: re.Match[str]) -> str:
    if found[1]:
        return found[1]
    return escape(re.sub(r"[\0-\x1f]", " ", unescape(found[0])))


def _span(element: Element, following: int, more: str) -> range:
    start = int(element.get("Index") or following + 1) - 1
    return range(start, start + 1 + int(element.get(more) or 0))


def _fill(
    sheet: Sheet,
    row: int,
    element: Element,
    formats: dict[str | None, str],
    by_column: dict[int, str | None],
) -> None:
    span = range(0)
    for cell in element.iterfind("Cell"):
        span = _span(cell, span.stop, "MergeAcross")
        if (data := cell.find("Data")) is None:
            continue
        text, kind = "".join(data.itertext()), data.get("Type")
        if kind == "Number":
            style = cell.get("StyleID") or element.get("StyleID") or by_column.get(span.start)
            code = formats.get(style, "")
            # Formats with names, such as "Standard", would read as patterns for dates.
            text = numbers.stored(text, "" if re.fullmatch("[A-Z][a-z][A-Za-z /]+", code) else code)
        sheet.put(row, span.start, {"DateTime": text[:10], "Error": ""}.get(kind or "", text))
        sheet.merge(row, row + int(cell.get("MergeDown") or 0), span.start)
