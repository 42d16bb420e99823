"""The shape of a game: how wide, how high and how many mines."""

from collections.abc import Iterator
from dataclasses import dataclass

from goodguess.text import BadInput

Cell = tuple[int, int]
"""Row and column, from 0 at the top left."""

LONGEST_SIDE = 100


class ImpossibleField(BadInput):
    """No game can be played at this size or with this many mines."""


def check_size(width: int, height: int) -> None:
    if not 1 <= width <= LONGEST_SIDE:
        raise ImpossibleField(
            "The width must be from 1 to {most}, not {n}.", most=LONGEST_SIDE, n=width
        )
    if not 1 <= height <= LONGEST_SIDE:
        raise ImpossibleField(
            "The height must be from 1 to {most}, not {n}.", most=LONGEST_SIDE, n=height
        )


@dataclass(frozen=True)
class Field:
    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        if self.area == 1:
            raise ImpossibleField("A field needs at least two cells: a mine and a safe one.")
        if not 1 <= self.mines < self.area:
            raise ImpossibleField(
                "The number of mines on a {width}×{height} field must be from 1 to {most}, "
                "not {n}.",
                width=self.width,
                height=self.height,
                most=self.area - 1,
                n=self.mines,
            )

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def level(self) -> str | None:
        """The name of the standard level with these settings, if there is one."""
        return next((name for name, field in LEVELS.items() if field == self), None)

    def cells(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        return [
            (r, c)
            for r in range(max(row - 1, 0), min(row + 2, self.height))
            for c in range(max(column - 1, 0), min(column + 2, self.width))
            if r != row or c != column
        ]


LEVELS = {
    "beginner": Field(9, 9, 10),
    "intermediate": Field(16, 16, 40),
    "expert": Field(30, 16, 99),
}


def check_room_for_opening(field: Field, start: Cell) -> None:
    room = field.area - 1 - len(field.neighbours(start))
    if field.mines > room:
        raise BadInput(
            "With an opening at the start there is room for {room} mines, not {n}.",
            room=room,
            n=field.mines,
        )
