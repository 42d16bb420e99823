"""What single numbers prove, kept up to date as cells are opened."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Self

from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.notation import CLOSED, FLAG, NUMBERS
from goodguess.mines.rules.position import Position


class PlainSight:
    """It ignores flags. Following a whole game costs no more than looking once at its end."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.shown: dict[Cell, int] = {}
        self.safe: set[Cell] = set()  # Open cells too.
        self.mines: set[Cell] = set()
        # For each number that is not settled: its unproven cells, and the mines among them.
        self.unknown: dict[Cell, frozenset[Cell]] = {}
        self.need: dict[Cell, int] = {}

    @classmethod
    def of(cls, position: Position) -> Self:
        sight = cls(position.field)
        sight.see({(r, c): position.rows[r][c] for r, c in position.field.cells()})
        return sight

    @property
    def position(self) -> Position:
        """With a flag on each mine that is plain to see."""
        rows = [[CLOSED] * self.field.width for _ in range(self.field.height)]
        for (row, column), symbol in (self.shown | dict.fromkeys(self.mines, FLAG)).items():
            rows[row][column] = str(symbol)
        return Position(self.field, tuple(map("".join, rows)))

    def see(self, changes: Mapping[Cell, str]) -> None:
        opened = {cell: int(symbol) for cell, symbol in changes.items() if symbol in NUMBERS}
        self.shown |= opened
        self._settle(self._prove(opened, ()))
        for number, shown in opened.items():
            around = set(self.field.neighbours(number))
            self.unknown[number] = frozenset(around - self.safe - self.mines)
            self.need[number] = shown - len(around & self.mines)
        self._settle(list(opened))

    def following(self, safe: Iterable[Cell], mines: Iterable[Cell]) -> set[Cell]:
        """The cells that these would settle, themselves included."""
        other = copy(self)
        other.safe, other.mines = set(), set()
        other.unknown, other.need = dict(self.unknown), dict(self.need)
        other._settle(other._prove(safe, mines))
        return other.safe | other.mines

    def partners(self, number: Cell) -> list[Cell]:
        """The other numbers that share an unproven cell with this one."""
        near = {n for cell in self.unknown[number] for n in self.field.neighbours(cell)}
        return sorted(n for n in near if n != number and n in self.unknown)

    def _prove(self, safe: Iterable[Cell], mines: Iterable[Cell]) -> list[Cell]:
        """Gives the numbers that this tells something."""
        told = []
        for cells, known in ((safe, self.safe), (mines, self.mines)):
            for cell in set(cells) - known:
                known.add(cell)
                for number in self.field.neighbours(cell):
                    if cell in self.unknown.get(number, ()):
                        self.unknown[number] -= {cell}
                        self.need[number] -= known is self.mines
                        told.append(number)
        return told

    def _settle(self, waiting: list[Cell]) -> None:
        while waiting:
            number = waiting.pop()
            if number in self.unknown and self.need[number] in (0, len(self.unknown[number])):
                cells = self.unknown.pop(number)
                waiting += self._prove(*(((), cells) if self.need.pop(number) else (cells, ())))
