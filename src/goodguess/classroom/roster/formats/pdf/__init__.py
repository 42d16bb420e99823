"""PDFs with a text layer: a table, a plain list, or a grid of photos with captions."""

import math
import re
from contextlib import closing
from statistics import median

import pypdfium2 as pdfium
from pypdfium2 import raw

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.context import Context
from goodguess.classroom.roster.formats.pdf import embedded, furniture, glyphs, photo_grid, tabular
from goodguess.classroom.roster.formats.pdf.shapes import Frame, Page, in_lines, phrases
from goodguess.classroom.roster.types import Source, Table
from goodguess.text import BadInput, Message


def recognises(source: Source) -> bool:
    # Some servers put a few stray bytes first, which viewers forgive.
    head = source.head(1024)
    return bool(re.search(rb"%PDF-\d\.\d\s*[\r\n%]", head)) and not head.startswith(b"PK\3\4")


def read(source: Source, context: Context) -> list[Table]:
    warnings: list[Message] = []
    try:
        with closing(pdfium.PdfDocument(source.path)) as document:
            _check_size(document, source)
            pages = _pages(document, source, context, warnings)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise BadInput(
                "{file} is protected by a password. Open it, print it to a new PDF, and import that.",  # noqa: E501
                file=source.name,
            ) from error
        raise BadInput(
            "{file} is a damaged or incomplete PDF. Download it again.", file=source.name
        ) from error
    if not _has_text(pages):
        raise BadInput(
            "{file} has no text to read: it may be a scan. Ask for the original, or paste the names.",  # noqa: E501
            file=source.name,
        )
    odd = furniture.clear_pictures(pages)
    furniture.clear_text(pages)
    table = None if _is_table(pages) else photo_grid.table(source, pages)
    table = table or tabular.table(source, pages)
    table.loose += odd
    table.warnings += warnings
    return [table]


def _check_size(document: pdfium.PdfDocument, source: Source) -> None:
    """Check the limits before reading anything, since counting is far quicker than reading."""
    if len(document) > limits.PDF_PAGES:
        raise BadInput(
            "{file} has more than {limit} pages, which is the limit.",
            file=source.name,
            limit=limits.PDF_PAGES,
        )
    characters = pictures = 0
    for index in range(len(document)):
        with closing(document[index]) as page:
            crowded = raw.FPDFPage_CountObjects(page) > limits.PDF_OBJECTS_A_PAGE
            if not crowded:
                text = page.get_textpage()
                characters += text.count_chars()
                here = sum(1 for _ in embedded.portraits(page, glyphs.upright(text)))
                pictures += here
                crowded = here > limits.PDF_PICTURES_A_PAGE
        if crowded:
            raise BadInput(
                "{file} has far more on page {page} than a class list would.",
                file=source.name,
                page=index + 1,
            )
        if characters > limits.PDF_CHARACTERS or pictures > limits.FILES:
            raise BadInput(
                "{file} is too large for a class list: the limits are {characters} characters and {pictures} pictures.",  # noqa: E501
                file=source.name,
                characters=limits.PDF_CHARACTERS,
                pictures=limits.FILES,
            )


def _pages(
    document: pdfium.PdfDocument, source: Source, context: Context, warnings: list[Message]
) -> list[Page]:
    pages, scans = [], []
    for index in range(len(document)):
        with closing(document[index]) as page:
            text = page.get_textpage()
            view = glyphs.upright(text)
            placed = list(embedded.portraits(page, view))
            lines = in_lines(glyphs.pieces(text, view))
            if not lines and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                scans.append(str(index + 1))
            frames = [
                _frame(image, f"{index + 1}-{number}.png", source, context, warnings)
                for number, image in enumerate(placed, 1)
            ]
            pages.append(Page(lines, frames))
    if scans:
        warnings.append(
            Message(
                "{file}: these pages have no text to read: {pages}.", file=source.name, pages=scans
            )
        )
    return pages


def _frame(
    placed: embedded.Placed, name: str, source: Source, context: Context, warnings: list[Message]
) -> Frame:
    box = placed.shown
    try:
        content = embedded.png(placed, f"{source.name}/{name}")
    except BadInput as error:
        warnings.append(error.message)
        return Frame(box.left, box.top, box.right, box.bottom, None)
    return Frame(box.left, box.top, box.right, box.bottom, context.keep(source, name, content))


def _has_text(pages: list[Page]) -> bool:
    """A font that does not say which letters it draws gives only symbols."""
    return any(c.isalnum() for page in pages for line in page.lines for p in line for c in p.text)


def _is_table(pages: list[Page]) -> bool:
    """Whether each picture has several columns of text beside it, rather than one caption."""
    widths = []
    for page in pages:
        lines = [phrases(line) for line in page.lines]
        for frame in page.frames:
            abreast = sum(other.down(frame) > frame.height / 2 for other in page.frames)
            beside = [piece for line in lines for piece in line if frame.down(piece) > 0]
            columns, edge = 0, -math.inf
            for piece in sorted(beside, key=lambda piece: piece.left):
                columns, edge = columns + (piece.left > edge), max(edge, piece.right)
            widths.append(columns / abreast)
    headed = any(furniture.is_header(line) for page in pages for line in page.lines)
    return not widths or median(widths) >= 2 or (headed and len(widths) <= len(pages))
