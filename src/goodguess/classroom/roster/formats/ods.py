"""OpenDocument spreadsheets, as LibreOffice and Google Sheets save them."""

import re
from xml.etree.ElementTree import Element

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office import numbers
from goodguess.classroom.roster.formats.office.drawings import Media
from goodguess.classroom.roster.formats.office.package import child, holds, locked, opened
from goodguess.classroom.roster.formats.office.sheets import Book, Sheet
from goodguess.classroom.roster.types import Source, Table

_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_WANTED = ("style", "table-column", "table-row", "shapes")


def recognises(source: Source) -> bool:
    kind = b"application/vnd.oasis.opendocument."
    if source.head(2) == b"PK" and kind in (head := source.head(200)):
        return kind + b"spreadsheet" in head
    return holds(source, "mimetype") and holds(source, r"content\.xml")


def read(source: Source, context: Context) -> list[Table]:
    with opened(source) as package:
        if list(package.elements("META-INF/manifest.xml", "encryption-data")):
            raise locked(source)
        book, media = Book(source), Media(package, context)
        styles: dict[str | None, dict[str, str]] = {}
        row = column = 0
        for element in package.elements("content.xml", *_WANTED, starts=["table"]):
            style = styles.get(element.get("style-name"), {})
            if element.tag == "style":
                styles[element.get("name")] = {k: v for x in element for k, v in x.items()}
            elif element.tag == "table":
                sheet = book.add(element.get("name", ""), style.get("display") == "false")
                row = column = 0
            elif element.tag == "shapes":
                _add_pictures(sheet, media, element, 0, 0)
            elif element.tag == "table-column":
                count = _count(element, "columns-repeated")
                sheet.widths.resize(
                    column, count, _size(element, style.get("column-width", "64pt"))
                )
                column += count
            else:
                count = _count(element, "rows-repeated")
                sheet.heights.resize(row, count, _size(element, style.get("row-height", "13pt")))
                _fill(sheet, media, element, range(row, row + count))
                row += count
        return book.tables() or [book.add("").table]


def _fill(sheet: Sheet, media: Media, element: Element, rows: range) -> None:
    column = 0
    for cell in element:
        count = _count(cell, "columns-repeated")
        if cell.tag == "table-cell" and (text := _value(cell)).strip():
            sheet.merge(rows[0], rows[0] + _count(cell, "rows-spanned") - 1, column)
            for row in rows:
                for index in range(column, column + count):
                    sheet.put(row, index, text)
        if len(cell):
            _add_pictures(sheet, media, cell, rows[0], column)
        column += count


def _value(cell: Element) -> str:
    """The text that was shown when it was saved, unless that hides digits."""
    text = "\n".join(map(_text, cell.iterfind("p")))
    if "date-value" in cell.attrib:
        return cell.attrib["date-value"][:10]
    if "value" in cell.attrib and re.fullmatch(
        r"|#+|[\d.,]+E\+?\d+|[1-9]\d*([., \xa0\u202f]\d+)+", text
    ):
        return numbers.stored(cell.attrib["value"])
    return "" if cell.get("value-type") == "error" else text or cell.get("string-value", "")


def _text(element: Element) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    if element.tag in ("annotation", "ruby-text", "frame"):
        return ""
    return (element.text or "") + "".join(_text(x) + (x.tail or "") for x in element)


def _add_pictures(sheet: Sheet, media: Media, parent: Element, row: int, column: int) -> None:
    for frame in parent.iter("frame"):
        part = child(frame, "image").get("href", "").removeprefix("./")
        if part in media.package and not part.startswith("ObjectReplacements"):
            x, y, width, height = (_length(frame.get(k, "")) for k in ("x", "y", "width", "height"))
            if "transform" in frame.attrib and parent.tag == "shapes":
                sheet.table.loose.append(media.at(part))
            else:
                down, across = (row, y, row, y + height), (column, x, column, x + width)
                sheet.float_picture(media.at(part), down, across)


def _count(element: Element, what: str) -> int:
    return max(1, min(int(element.get(f"number-{what}", 1)), limits.ROWS + 1))


def _size(element: Element, length: str) -> float:
    return _length(length) if element.get("visibility", "visible") == "visible" else 0


def _length(text: str) -> float:
    return float(text[:-2]) * _POINTS[text[-2:]] if text[-2:] in _POINTS else 0
