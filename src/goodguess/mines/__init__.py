"""Minesweeper as a library: exact odds, reasons, a strong player and no-guess boards.

It needs no framework, clock or global random state, and loads Numba only when first asked to think.
"""

from goodguess.mines.advice import Advice, advise
from goodguess.mines.analysis import TooComplex, odds
from goodguess.mines.boards import Board, generate
from goodguess.mines.field import LEVELS, Field
from goodguess.mines.position import Position
from goodguess.mines.reasons import Reason, explain
from goodguess.mines.simulation import Tally, simulate

__all__ = [
    "LEVELS",
    "Advice",
    "Board",
    "Field",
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
