"""The ways in which a board can be dealt."""

from enum import StrEnum
from random import Random

from goodguess.mines.rules.field import Cell, Field, check_room_for_opening
from goodguess.mines.rules.layout import Layout

RANKED_BEGINNER = Field(8, 8, 10)
"""The Beginner of the world rankings, which is that of Windows before 2000."""


class Mode(StrEnum):
    CLASSIC = "classic"
    OPENING = "opening"
    NO_GUESS = "no-guess"
    DAILY = "daily"


def check_room_anywhere(field: Field) -> None:
    """Refuse a field on which some first click could not be given an opening."""
    check_room_for_opening(field, (field.height // 2, field.width // 2))


def cells_beyond(field: Field, start: Cell) -> list[Cell]:
    """In reading order, the cells that can hold a mine when `start` is an opening."""
    clear = {start, *field.neighbours(start)}
    return [cell for cell in field.cells() if cell not in clear]


def with_opening(field: Field, start: Cell, rng: Random) -> Layout:
    """Every layout that shows a 0 at `start` is equally likely."""
    check_room_for_opening(field, start)
    return Layout.of(field, rng.sample(cells_beyond(field, start), field.mines))
