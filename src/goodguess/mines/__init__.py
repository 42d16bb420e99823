"""Minesweeper as a library: no framework, no clock and no global random state."""

from goodguess.mines.position import Position

__all__ = ["Position"]
