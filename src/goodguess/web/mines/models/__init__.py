from goodguess.web.mines.models.games import LONGEST_NAME, StoredGame, StoredMove
from goodguess.web.mines.models.puzzles import Puzzle, Searched
from goodguess.web.mines.models.summaries import Summary

__all__ = ["LONGEST_NAME", "Puzzle", "Searched", "StoredGame", "StoredMove", "Summary"]
