"""New boards, with or without the need to guess."""

from dataclasses import dataclass
from random import Random

from goodguess.mines.rules.field import Cell, Field, check_room_for_opening
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.notation import MINE, SAFE
from goodguess.mines.solver import player
from goodguess.mines.solver.reasons import Argument
from goodguess.text import BadInput, Message

# Counted in steps rather than seconds, so that a seed gives the same answer on every machine.
WORK = 250_000_000
_GRADES = list(Argument)
# What a board of each grade asks of its player.
NEEDS = {
    Argument.ONE_NUMBER: Message("One number at a time is enough."),
    Argument.TWO_NUMBERS: Message("Needs two numbers read together."),
    Argument.REGION: Message("Needs three or more numbers read together."),
    Argument.MINE_COUNT: Message("Needs the count of the mines that are left."),
}


@dataclass(frozen=True)
class Board:
    layout: Layout
    start: Cell
    # The hardest argument that it needs, if it was made to need no guess.
    grade: Argument | None = None

    @property
    def rows(self) -> tuple[str, ...]:
        return self.layout.rows

    @property
    def bbbv(self) -> int:
        return self.layout.bbbv


def generate(
    field: Field,
    rng: Random,
    *,
    start: Cell | None = None,
    no_guess: bool = False,
    grade: Argument | None = None,
) -> Board:
    """A board whose `start` is safe. With `no_guess` or a `grade`, logic solves it from there."""
    start = (start[0], start[1]) if start else player.first_cell(field, opening=True)
    if start not in field:
        raise BadInput(
            "The start {row},{column} is off a field of {height} rows and {width} columns, "
            "counted from 0.",
            row=start[0],
            column=start[1],
            height=field.height,
            width=field.width,
        )
    if not (no_guess or grade):
        return Board(Layout.random(field, start, rng), start)
    check_room_for_opening(field, start)
    return _without_guessing(field, start, grade, rng.getrandbits(63))


def grade_of(layout: Layout, start: Cell) -> Argument | None:
    """The hardest argument that a layout needs from this cell, or None if it needs a guess."""
    import numpy as np

    from goodguess.mines.solver.engine import generating
    from goodguess.mines.solver.uncompiled import call

    if layout.is_mine(start):
        return None
    mines = np.array([[symbol == MINE for symbol in row] for row in layout.rows])
    level = call(generating.grade, mines, player.index_of(start, layout.field))
    return _GRADES[level - 1] if level else None


def _without_guessing(field: Field, start: Cell, grade: Argument | None, seed: int) -> Board:
    import numpy as np

    from goodguess.mines.solver.engine import generating
    from goodguess.mines.solver.uncompiled import call

    settings = np.array([field.width, field.height, field.mines, player.index_of(start, field)])
    hardest = _GRADES.index(grade or Argument.MINE_COUNT) + 1
    mines = np.zeros((field.height, field.width), np.uint8)
    level = call(generating.no_guess, settings, seed, hardest, bool(grade), WORK, mines)
    if not level:
        size = {"width": field.width, "height": field.height, "n": field.mines}
        if grade:
            raise BadInput(
                "No {width}×{height} board with {n} mines was found at that grade. Try another "
                "grade, or another number of mines.",
                **size,
            )
        raise BadInput(
            "No {width}×{height} board with {n} mines was found that needs no guess. Try fewer "
            "mines.",
            **size,
        )
    text = mines.tobytes().decode().translate({0: SAFE, 1: MINE})
    rows = (text[at : at + field.width] for at in range(0, field.area, field.width))
    return Board(Layout(field, tuple(rows)), start, _GRADES[level - 1])
