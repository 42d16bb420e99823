"""The daily board, which docs/reference/formats.md specifies.

A date must give the same board in every release. So the numbers come from SHA-256, and the test
for guessing is two fixed rules, kept apart from the engine so that the engine is free to improve.
"""

from collections.abc import Iterator
from datetime import date
from hashlib import sha256
from itertools import count, permutations

from goodguess.mines.generation.boards import Board
from goodguess.mines.generation.modes import cells_beyond
from goodguess.mines.rules.field import Cell, Field
from goodguess.mines.rules.layout import Layout

FIELD = Field(16, 16, 40)


def board_of(day: date) -> Board:
    numbers = _numbers(day)
    while True:
        start = divmod(next(numbers) % FIELD.area, FIELD.width)
        free = cells_beyond(FIELD, start)
        mines = [free.pop(next(numbers) % len(free)) for _ in range(FIELD.mines)]
        layout = Layout.of(FIELD, mines)
        if yields_to_the_rules(layout, start):
            return Board(layout, start)


def yields_to_the_rules(layout: Layout, start: Cell) -> bool:
    """Whether the two rules open every safe cell. The order of their use makes no difference."""
    field = layout.field
    known = {start}
    while True:
        # For each open number, its unknown neighbours and how many of those are mines.
        needs = {
            unknown: sum(map(layout.is_mine, unknown))
            for cell in known
            if not layout.is_mine(cell) and (unknown := frozenset(field.neighbours(cell)) - known)
        }
        found = _by_one_number(needs) or _by_two_numbers(needs)
        if not found:
            return all(cell in known or layout.is_mine(cell) for cell in field.cells())
        known |= found


def _by_one_number(needs: dict[frozenset[Cell], int]) -> set[Cell]:
    return {cell for cells, mines in needs.items() if mines in (0, len(cells)) for cell in cells}


def _by_two_numbers(needs: dict[frozenset[Cell], int]) -> set[Cell]:
    pairs = permutations(needs, 2)
    return _by_one_number(
        {big - small: needs[big] - needs[small] for small, big in pairs if small < big}
    )


def _numbers(day: date) -> Iterator[int]:
    for index in count():
        digest = sha256(f"goodguess mines daily {day.isoformat()} {index}".encode()).digest()
        yield int.from_bytes(digest[:8], "big")
