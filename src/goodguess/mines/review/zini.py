"""ZiNi: about how few clicks a board takes with flags and chords."""

from collections import Counter
from heapq import heapify, heappop, heappush

from goodguess.mines.review.units import Unit, units_of
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.layout import Layout


def zini(layout: Layout) -> int:
    """The clicks that a greedy player needs, who knows the layout and may flag and chord.

    The method is Elmar Zimmermann's and Christoph Nikolaus's. Chord wherever that clears the most
    3BV beyond what it costs. Where every chord would cost more than it clears, click one unit of
    3BV. Ties go to the leftmost column and then the top row, as in ms-toollib.
    """
    plan = _Plan(layout)
    for unit in plan.units:
        while (cell := plan.best_chord()) is not None:
            plan.chord(cell)
        if unit not in plan.cleared:
            plan.clicks += 1
            plan.clear(unit)
    return plan.clicks


class _Plan:
    """ZiNi's game. A number's premium is the 3BV that chording it clears, less the clicks."""

    def __init__(self, layout: Layout) -> None:
        self.units = units_of(layout)
        self.cleared: set[Unit] = set()
        self.clicks = 0
        self._layout = layout
        self._unit_at = {cell: unit for unit in self.units for cell in unit.cells}
        self._opened: set[Cell] = set()
        self._flagged: set[Cell] = set()
        within_reach = Counter(cell for unit in self.units for cell in self._reaching(unit))
        self._premiums = {
            cell: units - number - 2
            for cell, units in within_reach.items()
            if not layout.is_mine(cell) and (number := layout.number(cell))
        }
        self._queue = [(-gain, c, r) for (r, c), gain in self._premiums.items() if gain >= 0]
        heapify(self._queue)

    def best_chord(self) -> Cell | None:
        while self._queue:
            loss, column, row = heappop(self._queue)
            if self._premiums[row, column] == -loss:
                return row, column
        return None

    def chord(self, cell: Cell) -> None:
        neighbours = self._layout.field.neighbours
        self.clicks += 1 + (cell not in self._opened)
        for near in (cell, *neighbours(cell)):
            if not self._layout.is_mine(near):
                self._open(near)
                if near in self._unit_at:
                    self.clear(self._unit_at[near])
            elif near not in self._flagged:
                self.clicks += 1
                self._flagged.add(near)
                for helped in neighbours(near):
                    self._change(helped, 1)

    def clear(self, unit: Unit) -> None:
        if unit not in self.cleared:
            self.cleared.add(unit)
            for cell in (*unit.cells, *unit.rim):
                self._open(cell)
            for cell in self._reaching(unit):
                self._change(cell, -1)

    def _reaching(self, unit: Unit) -> set[Cell]:
        """Where a click and a chord would clear this unit."""
        return unit.rim or {unit.cells[0], *self._layout.field.neighbours(unit.cells[0])}

    def _open(self, cell: Cell) -> None:
        if cell not in self._opened:
            self._opened.add(cell)
            self._change(cell, 1)

    def _change(self, cell: Cell, by: int) -> None:
        if cell in self._premiums:
            self._premiums[cell] += by
            if self._premiums[cell] >= 0:
                heappush(self._queue, (-self._premiums[cell], cell[1], cell[0]))
