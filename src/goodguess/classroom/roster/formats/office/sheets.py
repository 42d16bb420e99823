"""Sheets as they are read: cell by cell, in any order, and within the limits."""

from collections import defaultdict
from dataclasses import dataclass, field

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.office import placing
from goodguess.classroom.roster.tables import headers
from goodguess.classroom.roster.types import Role, Source, Table

LONGEST_CELL = 1000
_MOST_SHEETS = 500


class Book:
    """The sheets of a file. They share the limit on cells."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._sheets: list[Sheet] = []
        self._cells = self._letters = 0

    def add(self, title: str, hidden: bool = False) -> "Sheet":
        self._sheets.append(Sheet(self, Table(self.source.name, [], title[:100], hidden=hidden)))
        if len(self._sheets) > _MOST_SHEETS:
            raise limits.too_many_cells(self.source.name)
        return self._sheets[-1]

    def spend(self, cells: int, letters: int = 0) -> None:
        self._cells += cells
        self._letters += letters
        if self._cells > limits.CELLS or self._letters > limits.LIST_BYTES:
            raise limits.too_many_cells(self.source.name)

    def tables(self) -> list[Table]:
        return [sheet.finish() for sheet in self._sheets]


@dataclass
class Sheet:
    book: Book
    table: Table
    heights: placing.Axis = field(default_factory=lambda: placing.Axis(15, limits.ROWS))
    widths: placing.Axis = field(default_factory=lambda: placing.Axis(48, limits.COLUMNS))
    pictures: list[placing.Floating] = field(default_factory=list)
    _merged: list[tuple[int, int, int]] = field(default_factory=list)

    def put(self, row: int, column: int, text: str) -> None:
        if not text.strip():
            return
        if not (0 <= row < limits.ROWS and 0 <= column < limits.COLUMNS):
            raise limits.too_many_cells(self.table.label)
        rows, text = self.table.rows, text[:LONGEST_CELL]
        if row >= len(rows):
            rows.extend([] for _ in range(row + 1 - len(rows)))
        more = max(0, column + 1 - len(rows[row]))
        self.book.spend(more or 1, len(text))
        rows[row] += [""] * more
        rows[row][column] = text

    def merge(self, top: int, bottom: int, column: int) -> None:
        if 0 <= top < bottom and top < limits.ROWS:
            self._merged.append((top, bottom, column))

    def put_picture(self, row: int, column: int, picture: Source) -> None:
        """Add a picture that is a cell's content, and does not float over the sheet."""
        self.float_picture(picture, (row, 0, row + 1, 0), (column, 0, column + 1, 0))

    def float_picture(self, picture: Source, down: placing.Span, across: placing.Span) -> None:
        self.pictures.append(placing.Floating(picture, down, across))
        if len(self.pictures) > limits.FILES:
            raise limits.too_many_cells(self.table.label)

    def finish(self) -> Table:
        self.table.hidden_rows = {row for row, size in self.heights.sizes.items() if not size}
        owners = self._fill_merged()
        placing.place(self.table, self.pictures, self.heights, self.widths, owners)
        return self.table

    def _fill_merged(self) -> dict[int, int]:
        """Repeat a class that is merged down its rows; but not a title, a header or a student.

        Gives the rows that only continue an earlier one, each with that one.
        """
        rows = self.table.rows
        owners: dict[int, int] = {}
        personal: dict[int, bool] = defaultdict(bool)
        for row in filter(headers.strength, rows[:50] if self._merged else ()):
            for column, meaning in enumerate(map(headers.meaning, row)):
                personal[column] |= bool(meaning and meaning.role in (Role.NAME, Role.FIRST))
        self._merged.sort(key=lambda merged: not personal[merged[2]])
        for top, bottom, column in self._merged:
            text = "".join(rows[top][column : column + 1]) if top < len(rows) else ""
            if not text or (headers.meaning(text) and headers.strength(rows[top])):
                continue
            below = range(top + 1, min(bottom + 1, len(rows) + 50))
            self.book.spend(len(below))
            for index in below:
                if personal[column] or index >= len(rows) or not rows[index]:
                    owners[index] = max(top, owners.get(index, top))
                elif index not in owners:
                    self.put(index, column, text)
        return owners
