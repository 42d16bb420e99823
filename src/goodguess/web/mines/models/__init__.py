from goodguess.web.mines.models.games import LONGEST_NAME, StoredGame, StoredMove

__all__ = ["LONGEST_NAME", "StoredGame", "StoredMove"]
