"""What a player can see."""

from dataclasses import dataclass
from typing import Self

from goodguess.mines.rules.field import Field
from goodguess.mines.rules.notation import CLOSED, FLAG, NUMBERS, read_rows


class _Unplayable(Field):
    """With no mine, or nothing else, there is no game. But such a position still has its odds."""

    def __post_init__(self) -> None:
        pass


@dataclass(frozen=True)
class Position:
    """Rows of `.` closed, `0` to `8` open and `F` flagged. It does not know where the mines are."""

    field: Field
    rows: tuple[str, ...]

    @classmethod
    def parse(cls, text: str, mines: int) -> Self:
        rows = read_rows(text, CLOSED + NUMBERS + FLAG)
        width, height = len(rows[0]), len(rows)
        kind = _Unplayable if mines in (0, width * height) else Field
        return cls(kind(width, height, mines), rows)

    def __str__(self) -> str:
        return "\n".join(self.rows)
