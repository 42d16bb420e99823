"""Where the mines are."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.notation import MINE, SAFE, read_rows


@dataclass(frozen=True)
class Layout:
    """Rows of `*` mine and `.` safe."""

    field: Field
    rows: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        rows = read_rows(text, MINE + SAFE)
        return cls(Field(len(rows[0]), len(rows), text.count(MINE)), rows)

    @classmethod
    def of(cls, field: Field, mines: Iterable[Cell]) -> Self:
        grid = [[SAFE] * field.width for _ in range(field.height)]
        for row, column in mines:
            grid[row][column] = MINE
        return cls(field, tuple(map("".join, grid)))

    @classmethod
    def random(cls, field: Field, start: Cell, rng: Random) -> Self:
        """Every layout that leaves `start` safe is equally likely, at any density."""
        others = [cell for cell in field.cells() if cell != start]
        return cls.of(field, rng.sample(others, field.mines))

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def is_mine(self, cell: Cell) -> bool:
        return self.rows[cell[0]][cell[1]] == MINE

    def number(self, cell: Cell) -> int:
        """What a safe cell shows when it is opened."""
        row, column = cell
        near = self.rows[max(row - 1, 0) : row + 2]
        return sum(line.count(MINE, max(column - 1, 0), column + 2) for line in near)

    @property
    def bbbv(self) -> int:
        """3BV: the fewest clicks that clear the board without chording.

        That is one for each opening, and one for each number that no opening uncovers. Sets of
        cells are the bits of an integer, with a spare bit between rows.
        """
        stride = self.field.width + 1

        def bits(symbol: str) -> int:
            ones = {ord(other): str(int(other == symbol)) for other in (MINE, SAFE, " ")}
            return int(" ".join(self.rows).translate(ones), 2)

        def spread(cells: int) -> int:
            cells |= cells << 1 | cells >> 1
            return cells | cells << stride | cells >> stride

        safe = bits(SAFE)
        zeros = safe & ~spread(bits(MINE))
        clicks = (safe & ~spread(zeros)).bit_count()
        while zeros:
            opening = zeros & -zeros
            while (grown := spread(opening) & zeros) != opening:
                opening = grown
            zeros ^= opening
            clicks += 1
        return clicks
