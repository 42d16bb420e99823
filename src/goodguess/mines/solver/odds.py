"""The chance of a mine in each cell."""

from __future__ import annotations

from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING

from goodguess.mines.rules.field import Field
from goodguess.mines.rules.position import Position
from goodguess.text import BadInput, Message

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Odds = NDArray[np.float64]


class NoLayout(BadInput):
    """No way to lay the mines fits the position."""


class TooComplex(RuntimeError):
    """The position cannot be counted exactly within the budget."""

    def __init__(self, *_: object) -> None:
        super().__init__(Message("This position is too tangled to count exactly."))


def odds(position: Position) -> Odds:
    """The exact chance of a mine, by row and column; 0.0 for an open cell.

    A closed cell has 0.0 or 1.0 only if every layout agrees. Flags are taken as closed cells.
    """
    found, exact = odds_or_estimates(position)
    if not exact:
        raise TooComplex
    return found


def odds_or_estimates(position: Position) -> tuple[Odds, bool]:
    """The odds, and whether they are exact. Among estimates too, 0.0 and 1.0 are proven."""
    text = "".join(position.rows).encode()
    if counted := count(text, position.field, any_total=False):
        return counted
    if count(text, position.field, any_total=True):
        raise NoLayout(
            "The numbers agree with each other, but no layout with a mine count of {n} fits them.",
            n=position.field.mines,
        )
    raise NoLayout(
        "The numbers contradict each other: no layout fits them, whatever the mine count."
    )


def count(text: bytes, field: Field, any_total: bool) -> tuple[Odds, bool] | None:
    """The same for bare characters, where `*` and `s` are proven. None if no layout fits."""
    numpy, analysis, uncompiled = _engine()
    found = numpy.empty((field.height, field.width))
    symbols = numpy.frombuffer(text, numpy.uint8)
    outcome = uncompiled.call(analysis.analyse, symbols, field.mines, any_total, found)
    return None if outcome == analysis.IMPOSSIBLE else (found, outcome == analysis.COUNTED)


@cache
def _engine() -> tuple[ModuleType, ModuleType, ModuleType]:
    # Import statements in `count` itself would be a tenth of its time.
    import numpy

    from goodguess.mines.solver import uncompiled
    from goodguess.mines.solver.engine import analysis

    return numpy, analysis, uncompiled
