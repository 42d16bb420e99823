from goodguess.web.mines.models.games import LONGEST_NAME, StoredGame, StoredMove
from goodguess.web.mines.models.summaries import Summary

__all__ = ["LONGEST_NAME", "StoredGame", "StoredMove", "Summary"]
