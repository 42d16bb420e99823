"""How much work a board takes, and how well a game did it, as the community measures them."""

from collections import Counter
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from goodguess.mines.field import Cell
from goodguess.mines.game import Action, State
from goodguess.mines.layout import Layout
from goodguess.mines.notation import FLAG, NUMBERS
from goodguess.mines.recording import Recording


@dataclass(frozen=True)
class Measures:
    won: bool
    ms: int
    bbbv: int
    solved: int
    """The part of the 3BV that was cleared: all of it in a win."""
    left: int
    right: int
    chords: int
    flagless: bool

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chords

    @property
    def speed(self) -> float | None:
        return speed(self.solved, self.ms)

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.solved, self.clicks)


def speed(solved: int, ms: int) -> float | None:
    """3BV/s. A game that ended with its first click has none."""
    return 1000 * solved / ms if ms else None


def efficiency(solved: int, clicks: int) -> float | None:
    """3BV solved for each click, also called IOE. Only chords can take it above 1."""
    return solved / clicks if clicks else None


def measure(recording: Recording) -> Measures:
    """Every click up to the game's end counts, whether or not it changed anything."""
    game = recording.new_game()
    left = right = chords = ms = 0
    flagless = True
    for move, changes in recording.replay(game):
        ms = move.ms
        on_number = move.cell not in changes and game[move.cell] in NUMBERS
        if move.action in (Action.FLAG, Action.MARK):
            right += 1
            flagless &= FLAG not in changes.values()
        elif move.action is Action.CHORD or (move.action is Action.OPEN and on_number):
            chords += 1
        else:
            left += 1
    units = _units(recording.layout)
    solved = sum(all(game[cell] in NUMBERS for cell in unit.cells) for unit in units)
    return Measures(game.state is State.WON, ms, len(units), solved, left, right, chords, flagless)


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


@dataclass(frozen=True, eq=False)
class _Unit:
    """One unit of 3BV: an opening's zeros, or a number that no opening uncovers."""

    cells: list[Cell]
    rim: set[Cell]
    """The numbers that it uncovers besides."""


def _units(layout: Layout) -> list[_Unit]:
    """In the order of their first cells, column by column."""
    field = layout.field
    safe = sorted((c for c in field.cells() if not layout.is_mine(c)), key=lambda c: c[::-1])
    zeros = {cell for cell in safe if not layout.number(cell)}
    units = []
    taken: set[Cell] = set()
    for cell in safe:
        if cell not in zeros:
            if zeros.isdisjoint(field.neighbours(cell)):
                units.append(_Unit([cell], set()))
        elif cell not in taken:
            unit = _Unit([cell], set())
            taken.add(cell)
            for zero in unit.cells:
                for near in field.neighbours(zero):
                    if near not in zeros:
                        unit.rim.add(near)
                    elif near not in taken:
                        taken.add(near)
                        unit.cells.append(near)
            units.append(unit)
    return units


class _Plan:
    """ZiNi's game. A number's premium is the 3BV that chording it clears, less the clicks."""

    def __init__(self, layout: Layout) -> None:
        self.units = _units(layout)
        self.cleared: set[_Unit] = set()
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

    def clear(self, unit: _Unit) -> None:
        if unit not in self.cleared:
            self.cleared.add(unit)
            for cell in (*unit.cells, *unit.rim):
                self._open(cell)
            for cell in self._reaching(unit):
                self._change(cell, -1)

    def _reaching(self, unit: _Unit) -> set[Cell]:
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
