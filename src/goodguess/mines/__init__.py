"""Minesweeper as a library: exact odds, reasons, a strong player and no-guess boards.

It needs no framework, clock or global random state, and loads Numba only when first asked to think.
"""

from goodguess.mines.advice import Advice, advise
from goodguess.mines.analysis import NoLayout, TooComplex, odds
from goodguess.mines.boards import Board, Hopeless, generate
from goodguess.mines.field import LEVELS, Field
from goodguess.mines.position import Position
from goodguess.mines.reasons import Argument, Reason, explain
from goodguess.mines.simulation import Tally, simulate

__all__ = [
    "LEVELS",
    "Advice",
    "Argument",
    "Board",
    "Field",
    "Hopeless",
    "NoLayout",
    "Position",
    "Reason",
    "Tally",
    "TooComplex",
    "advise",
    "explain",
    "generate",
    "odds",
    "simulate",
]
