"""The replay files of other Minesweeper programs."""

from goodguess.mines.replays.export import to_rawvf
from goodguess.mines.replays.reading import LARGEST, read

__all__ = ["LARGEST", "read", "to_rawvf"]
