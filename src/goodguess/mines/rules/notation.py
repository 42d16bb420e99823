"""Boards as text: one line a row, one character a cell."""

from goodguess.mines.rules.field import check_size
from goodguess.text import BadInput

CLOSED = "."
FLAG = "F"
QUESTION = "?"  # Only on a game's board. It opens like any closed cell.
NUMBERS = "012345678"

MINE = "*"
SAFE = "."

# Only a lost game shows these.
HIT = "!"
WRONG_FLAG = "x"


class Malformed(BadInput):
    """The text is not a rectangle of the expected characters."""


def read_rows(text: str, symbols: str) -> tuple[str, ...]:
    rows = tuple(line.strip() for line in text.strip().splitlines())
    if not rows:
        raise Malformed("The board has no rows.")
    for number, row in enumerate(rows, 1):
        if stray := row.lstrip(symbols):
            raise Malformed(
                "Row {row} holds “{symbol}”, but a cell must be one of: {symbols}",
                row=number,
                symbol=stray[0],
                symbols=" ".join(symbols),
            )
        if len(row) != len(rows[0]):
            raise Malformed(
                "Row {row} is {length} long, but the first row is {width}.",
                row=number,
                length=len(row),
                width=len(rows[0]),
            )
    check_size(len(rows[0]), len(rows))
    return rows
