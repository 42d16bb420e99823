"""Minesweeper as a library: exact odds, reasons, a strong player and no-guess boards.

It needs no framework, clock or global random state, and loads Numba only when first asked to think.
"""

from goodguess.mines.generation.boards import Board, generate
from goodguess.mines.rules.field import LEVELS, Field
from goodguess.mines.rules.position import Position
from goodguess.mines.solver.advice import Advice, advise
from goodguess.mines.solver.odds import TooComplex, odds
from goodguess.mines.solver.reasons import Reason, explain
from goodguess.mines.solver.simulation import Tally, simulate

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
