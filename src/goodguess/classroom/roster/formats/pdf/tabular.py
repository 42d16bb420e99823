"""Rows and columns, from nothing but where a PDF's text stands."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats import typed
from goodguess.classroom.roster.formats.pdf import furniture
from goodguess.classroom.roster.formats.pdf.shapes import (
    Box,
    Line,
    Page,
    phrases,
    text_of,
    unwrapped,
)
from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.tables.cell_types import is_name
from goodguess.classroom.roster.types import Source, Table


@dataclass
class _Row:
    cells: list[str]
    y: float
    size: float
    aside: bool  # A title or a note, which runs across columns.


def table(source: Source, pages: list[Page]) -> Table:
    furniture.drop_titles(pages)
    pages = [Page([phrases(line) for line in page.lines], page.frames) for page in pages]
    lines = [line for page in pages for line in page.lines]
    wide = [line for line in lines if len(line) > 1]
    if len(wide) <= len(lines) / 4 and not any(map(furniture.is_header, wide)):
        loose = [frame.picture for page in pages for frame in page.frames if frame.picture]
        rows = typed.rows(typed.without_bullets(list(map(text_of, lines))))
        return Table(source.name, rows, loose=loose)
    found = Table(source.name, [])
    shared, own = _columns(lines), [_columns(page.lines) for page in pages]
    if len(lines) > limits.ROWS or len(lines) * len(shared) > limits.CELLS:
        raise limits.too_many_cells(source.name)
    # Each page may have sized its columns to its own contents.
    count = Counter(len(columns) for columns in own if columns).most_common(1)[0][0]
    by_page = all(len(columns) in (0, count) for columns in own)
    for page, columns in zip(pages, own, strict=True):
        columns = columns if by_page and columns else shared
        rows_here = _joined([_row(line, columns) for line in page.lines])
        _tie_pictures(found, page, rows_here, columns)
        found.rows += [row.cells for row in rows_here]
    return found


def _columns(lines: list[Line]) -> list[Box]:
    """Find the columns from the best aligned lines. The other lines can only widen them."""
    start = next((i for i, line in enumerate(lines) if furniture.is_header(line)), None)
    wide = [line for line in lines[start:] if len(line) > 1]
    edges = Counter(edge for line in wide for piece in line for edge in _edges(piece))
    wide.sort(key=lambda line: -sum(max(edges[e] for e in _edges(p)) - 1 for p in line))
    columns: list[Box] = []
    for line in wide:
        hits = [[i for i, c in enumerate(columns) if c.across(piece) > 0] for piece in line]
        touched = [index for hit in hits for index in hit]
        if max(map(len, hits)) > 1 or len(set(touched)) < len(touched):
            continue
        for piece, hit in zip(line, hits, strict=True):
            if hit:
                columns[hit[0]] = columns[hit[0]].widened(piece)
            elif len(columns) <= limits.COLUMNS:
                columns.append(piece)
    columns.sort(key=lambda column: column.left)
    return columns if start is None else _under_headers(columns, lines[start], wide)


def _edges(box: Box) -> tuple[tuple[int, int], ...]:
    return tuple(enumerate(map(round, (box.left, box.x, box.right))))


def _under_headers(columns: list[Box], header: Line, lines: list[Line]) -> list[Box]:
    """Join a header to its values where the two are aligned differently and do not overlap."""
    body = [piece for line in lines if not furniture.is_header(line) for piece in line]
    found = list(columns)
    for column in columns:
        if column in found and not any(column.across(piece) > 0 for piece in body):
            index = found.index(column)
            near = found[max(0, index - 1) : index + 2]
            if bare := [c for c in near if not any(c.across(piece) > 0 for piece in header)]:
                other = max(bare, key=column.across)
                found[index] = column.widened(other)
                found.remove(other)
    return found


def _row(line: Line, columns: list[Box]) -> _Row:
    cells, aside = [""] * len(columns), False
    for piece in line:
        shares = [column.across(piece) for column in columns]
        hits = [index for index, share in enumerate(shares) if share > 0]
        aside = aside or len(hits) > 1
        index = hits[0] if hits else shares.index(max(shares))
        text = re.sub(r"^\d{1,3}[.)、] ?(?=[^\W\d]{2})", "", piece.text)
        cells[index] = f"{cells[index]} {text}".strip()
    return _Row(cells, line[0].y, line[0].height, aside)


def _joined(lines: list[_Row]) -> list[_Row]:
    """Join the lines of wrapped cells, nearest first. No row gets two students' numbers."""
    if len(lines) < 2:
        return lines
    numbered = [[bool(re.search(r"\d", cell)) for cell in line.cells] for line in lines]
    key = max(zip(*numbered, strict=True), key=sum)
    gaps = [below.y - above.y for above, below in pairwise(lines)]
    plain = [gap for gap, pair in zip(gaps, pairwise(key), strict=True) if all(pair)]
    pitch = median(plain) if plain else sorted(gaps)[len(gaps) * 3 // 4]
    groups = [[index] for index in range(len(lines))]
    for index in sorted(range(len(gaps)), key=lambda index: round(gaps[index])):
        above, below, both = lines[index], lines[index + 1], groups[index] + groups[index + 1]
        heads = any(headers.strength(lines[i].cells) > 1 and not key[i] for i in both)
        near = gaps[index] < pitch - 0.08 * above.size or _is_cut_short(above, below)
        if (
            near
            and gaps[index] < 1.7 * above.size
            and sum(key[i] for i in both) + heads < 2
            and not (above.aside or below.aside)
        ):
            for member in both:
                groups[member] = both
    starts = [group for index, group in enumerate(groups) if group[0] == index]
    return [_as_one([lines[index] for index in group]) for group in starts]


def _is_cut_short(above: _Row, below: _Row) -> bool:
    """Where rows are as close as the lines within them, only the words can show a wrap."""
    pairs = [(a, b) for a, b in zip(above.cells, below.cells, strict=True) if b]
    if len(pairs) != 1 or not is_name(pairs[0][0]) or not is_name(pairs[0][1]):
        return False
    first, rest = pairs[0]
    lone_word = " " not in rest and " " in first and sum(map(bool, above.cells)) > 1
    return first.endswith((",", "-")) or lone_word


def _as_one(lines: list[_Row]) -> _Row:
    cells = lines[0].cells
    for line in lines[1:]:
        cells = [unwrapped(a, b) for a, b in zip(cells, line.cells, strict=True)]
    cells = ["" if furniture.NO_PHOTO.fullmatch(cell) else cell for cell in cells]
    return _Row(cells, (lines[0].y + lines[-1].y) / 2, lines[0].size, lines[0].aside)


def _tie_pictures(found: Table, page: Page, rows: list[_Row], columns: list[Box]) -> None:
    """A picture is a row's if it stands beside that row alone, and has no rival there."""
    last = max((frame.x for frame in page.frames), default=0)
    leading = any(column.left > last for column in columns)
    claims: dict[tuple[int, int], list[Source]] = {}
    for frame in page.frames:
        beside = [i for i, row in enumerate(rows) if frame.top - 2 < row.y < frame.bottom + 2]
        if frame.picture and len(beside) == 1:
            before = sum(column.left < frame.x for column in columns)
            cell = len(found.rows) + beside[0], before if leading else max(0, before - 1)
            claims.setdefault(cell, []).append(frame.picture)
        elif frame.picture and (beside or frame.width < frame.height):  # Otherwise a logo.
            found.loose.append(frame.picture)
    for cell, rivals in claims.items():
        if len(rivals) == 1:
            found.pictures[cell] = rivals[0]
        else:
            found.loose += rivals
