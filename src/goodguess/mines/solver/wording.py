"""Cells, chances and sentences, as people read them."""

from goodguess.mines.rules.field import Cell
from goodguess.text import Message


def place(cell: Cell) -> Message:
    return Message("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def percent(chance: float) -> str:
    """0% and 100% are kept for certainties."""
    if 0 < chance < 0.0005 or 0.9995 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def both(first: Message, then: Message) -> Message:
    return Message("{first} {then}", first=first, then=then)
