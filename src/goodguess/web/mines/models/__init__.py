from goodguess.web.mines.models.games import LONGEST_NAME, StoredGame, StoredMove, StoredPointer
from goodguess.web.mines.models.puzzles import Puzzle, Searched
from goodguess.web.mines.models.summaries import Summary
from goodguess.web.mines.models.training import PatternCost, StoredDrill

__all__ = [
    "LONGEST_NAME",
    "PatternCost",
    "Puzzle",
    "Searched",
    "StoredDrill",
    "StoredGame",
    "StoredMove",
    "StoredPointer",
    "Summary",
]
