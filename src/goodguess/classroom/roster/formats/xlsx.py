"""Excel's xlsx and xlsm, strict or not, whichever program wrote them.

The XML is read directly: libraries for it give no pictures in cells, and trust a file's stated
size and styles, which exporters often get wrong.
"""

import re
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element

from lxml.etree import LxmlError

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office import drawings, numbers
from goodguess.classroom.roster.formats.office.package import (
    Package,
    damaged,
    holds,
    opened,
)
from goodguess.classroom.roster.formats.office.sheets import LONGEST_CELL, Book, Sheet
from goodguess.classroom.roster.types import Source, Table
from goodguess.text import BadInput

_YES = ("1", "true")
_ESCAPE = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")
_WPS_PICTURE = re.compile(r'DISPIMG\(\s*"([^"]+)"')
_POINTS_A_LETTER = 5.25


def recognises(source: Source) -> bool:
    return holds(source, r"xl/.+")


def read(source: Source, context: Context) -> list[Table]:
    with opened(source) as package:
        main = package.linked("", "officeDocument", "xl/workbook.xml")
        if main.endswith(".bin"):
            raise BadInput(
                "{file} is a binary workbook (xlsb). Save it as xlsx, and import that.",
                file=source.name,
            )
        book, links = Book(source), package.links(main)
        workbook = _Workbook(package, main, context)
        for entry in package.elements(main, "sheet"):
            # A VBA module is listed as a sheet that leads nowhere.
            if link := entry.get("id"):
                sheet = book.add(entry.get("name", ""), entry.get("state", "visible") != "visible")
                workbook.fill(sheet, links[link])
        if not (tables := book.tables()):
            raise damaged(source)
        return tables


class _Workbook:
    def __init__(self, package: Package, main: str, context: Context) -> None:
        self.package, self.media = package, drawings.Media(package, context)
        strings = package.linked(main, "sharedStrings", "xl/sharedStrings.xml")
        self.strings = [_text(item) for item in package.elements(strings, "si")]
        self.formats = _formats(package, package.linked(main, "styles", "xl/styles.xml"))
        self.from_1904 = any(
            x.get("date1904") in _YES for x in package.elements(main, "workbookPr")
        )
        self.pictures = drawings.placed_in_cells(self.media)

    def fill(self, sheet: Sheet, part: str) -> None:
        row = -1
        for element in self.package.elements(part, "row", "col", "mergeCell", "sheetFormatPr"):
            if element.tag == "row":
                row = int(element.get("r") or row + 2) - 1
                if row < limits.ROWS or len(element):
                    self._fill_row(sheet, row, element)
            elif element.tag == "mergeCell":
                corners = [_address(x) for x in element.get("ref", "").split(":")]
                sheet.merge(corners[0][0], corners[-1][0], corners[0][1])
            else:
                with suppress(ValueError, KeyError):
                    _measure(sheet, element)
        for drawing in self.package.links(part, "/drawing").values():
            drawings.float_over(sheet, self.media, drawing)

    def _fill_row(self, sheet: Sheet, row: int, element: Element) -> None:
        with suppress(ValueError, KeyError):
            sheet.heights.resize(
                row, 1, 0 if element.get("hidden") in _YES else float(element.attrib["ht"])
            )
        column = -1
        for cell in element.iterfind("c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column(letters) if letters else column + 1
            if not len(cell):
                continue
            # One pass over the children is far quicker in lxml than a `find` for each.
            parts = {part.tag: part for part in cell}
            text = self._value(cell, parts)
            formula = parts["f"].text or "" if "f" in parts else ""
            wps = _WPS_PICTURE.search(formula or text)
            if picture := self.pictures.get(wps[1] if wps else cell.get("vm", "none")):
                sheet.put_picture(row, column, picture)
            elif not wps:
                # Programs that do not calculate leave a formula's value out, or write 0.
                literal = re.fullmatch(r'=?"([^"]*)"', formula) if formula else None
                sheet.put(row, column, literal[1] if literal else text)

    def _value(self, cell: Element, parts: dict[str, Element]) -> str:
        kind, value = cell.get("t", "n"), parts["v"].text if "v" in parts else ""
        if "is" in parts:
            return _text(parts["is"])
        if kind == "e" or not value:
            return ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "n":
            return numbers.stored(value, self.formats.get(cell.get("s", "0"), ""), self.from_1904)
        if kind == "b":
            return "TRUE" if value in _YES else "FALSE"
        return value[:10] if kind == "d" else _unescaped(value)


def _measure(sheet: Sheet, element: Element) -> None:
    given = element.attrib
    if element.tag == "col":
        first, last = int(given["min"]), int(given["max"])
        width = 0 if given.get("hidden") in _YES else float(given["width"]) * _POINTS_A_LETTER
        sheet.widths.resize(first - 1, last - first + 1, width)
    else:
        sheet.heights.usual = float(given["defaultRowHeight"]) or sheet.heights.usual
        sheet.widths.usual = (
            float(given["defaultColWidth"]) * _POINTS_A_LETTER or sheet.widths.usual
        )


def _text(item: Element) -> str:
    """Without the reading that Japanese Excel stores beside each name."""
    runs = (run.text if run.tag == "t" else run.findtext("t") for run in item if run.tag != "rPh")
    text = "".join(filter(None, runs))[:LONGEST_CELL]
    return _unescaped(text)


def _unescaped(text: str) -> str:
    """Each escape is one unit of UTF-16, so a rare character such as 𠮷 takes two."""
    return _ESCAPE.sub(
        lambda found: bytes.fromhex(re.sub("[_x]", "", found[0])).decode("utf-16-be", "ignore"),
        text,
    )


def _formats(package: Package, part: str) -> dict[str, str]:
    """Each style's number format. Broken styles are no reason to refuse the names."""
    codes = {str(number): code for number, code in numbers.BUILT_IN.items()}
    styles: list[str] = []
    with suppress(LxmlError):
        for group in package.elements(part, "numFmts", "cellXfs"):
            if group.tag == "numFmts":
                codes |= {x.get("numFmtId", ""): x.get("formatCode", "") for x in group}
            else:
                styles = [style.get("numFmtId", "0") for style in group]
    return {str(index): codes.get(style, "") for index, style in enumerate(styles)}


@lru_cache(maxsize=2048)
def _column(letters: str) -> int:
    number = 0
    for letter in letters.upper().replace("$", "")[:4]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _address(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :] or 0) - 1, _column(letters)
