"""Word documents: their tables with the pictures in them, or else a name to a paragraph."""

from xml.etree.ElementTree import Element

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import cards, typed
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.office.drawings import Media
from goodguess.classroom.roster.formats.office.package import child, holds, opened
from goodguess.classroom.roster.formats.office.sheets import LONGEST_CELL, Book, Sheet
from goodguess.classroom.roster.types import Source, Table

_SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, struck-out revisions, readings over kanji, and second copies for older programs.
_UNSEEN = ("pPr", "del", "moveFrom", "rt", "Fallback")


def recognises(source: Source) -> bool:
    return holds(source, r"word/.+")


def read(source: Source, context: Context) -> list[Table]:
    with opened(source) as package:
        main = package.linked("", "officeDocument", "word/document.xml")
        book, media, links = Book(source), Media(package, context), package.links(main)
        lines: list[str] = []
        portraits: list[cards.Card] = []
        sheet, top = book.add(""), 0
        for element in package.elements(main, "tbl", "p"):
            if element.tag == "tbl" and (found := _cards(element, media, links)):
                portraits += found
            elif element.tag == "tbl":
                top = _fill(sheet, top, element, media, links) + 1
            else:
                lines += _text(element)[: 20 * LONGEST_CELL].splitlines()
                sheet.table.loose += _pictures(element, media, links) if lines[3:] else []
            if len(lines) + len(portraits) > limits.ROWS:
                raise limits.too_many_cells(source.name)
        [table] = book.tables()
    if portraits:
        return [cards.table(source, portraits)]
    if sum(map(bool, table.rows)) < 2 or len(table.rows) < sum(map(bool, lines)) / 4:
        table.pictures = {}
        if sum("\t" in line.strip() for line in lines) > sum(map(bool, lines)) / 2:
            table.rows = [list(filter(None, line.split("\t"))) for line in lines]
        elif any(lines):
            table.rows = typed.rows(typed.without_bullets(lines))
    return [table]


def _cards(table: Element, media: Media, links: dict[str, str]) -> list[cards.Card]:
    """The students of a photo sheet, where each cell has a face and a name; else none."""
    found = []
    for cell in table.iter("tc"):
        text = "\n".join(map(_text, cell.iterfind("p")))[:LONGEST_CELL].strip()
        pictures = _pictures(cell, media, links)
        if text:
            found.append(cards.Card(text.splitlines(), pictures[0] if len(pictures) == 1 else None))
    with_photos = sum(bool(card.picture) for card in found)
    return found if with_photos > max(1, len(found) / 2) else []


def _fill(sheet: Sheet, top: int, table: Element, media: Media, links: dict[str, str]) -> int:
    """Add a table from row `top`, and give the row after it."""
    rows = table.findall("tr")
    merged_from: dict[int, int] = {}
    merges: dict[tuple[int, int], int] = {}
    for row, element in enumerate(rows, top):
        column = int(child(element, "trPr/gridBefore").get("val", 0))
        for cell in element.iter("tc"):
            if (
                cell.find("tcPr/vMerge") is None
                or child(cell, "tcPr/vMerge").get("val") == "restart"
            ):
                merged_from[column] = row
            else:
                merges[merged_from.get(column, row), column] = row
            sheet.put(row, column, "\n".join(map(_text, cell.iterfind("p"))))
            for picture in _pictures(cell, media, links):
                sheet.put_picture(row, column, picture)
            column += int(child(cell, "tcPr/gridSpan").get("val", 1))
    for (first, column), last in merges.items():
        sheet.merge(first, last, column)
    return top + len(rows)


def _text(element: Element) -> str:
    if element.tag == "t":
        return element.text or ""
    return _SPACING.get(element.tag) or "".join(_text(x) for x in element if x.tag not in _UNSEEN)


def _pictures(element: Element, media: Media, links: dict[str, str]) -> list[Source]:
    drawn = [picture for pic in element.iter("pic") if (picture := media.drawn(pic, links))]
    older = (links.get(image.get("id", "")) for image in element.iter("imagedata"))
    return drawn or [media.at(part) for part in older if part]
