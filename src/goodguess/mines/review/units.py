"""The parts of a board that each count 1 towards its 3BV."""

from dataclasses import dataclass

from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.layout import Layout


@dataclass(frozen=True, eq=False)
class Unit:
    """One unit of 3BV: an opening's zeros, or a number that no opening uncovers."""

    cells: list[Cell]
    rim: set[Cell]
    """The numbers that it uncovers besides."""


def units_of(layout: Layout) -> list[Unit]:
    """In the order of their first cells, column by column."""
    field = layout.field
    safe = sorted((c for c in field.cells() if not layout.is_mine(c)), key=lambda c: c[::-1])
    zeros = {cell for cell in safe if not layout.number(cell)}
    units = []
    taken: set[Cell] = set()
    for cell in safe:
        if cell not in zeros:
            if zeros.isdisjoint(field.neighbours(cell)):
                units.append(Unit([cell], set()))
        elif cell not in taken:
            unit = Unit([cell], set())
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
