"""The Bulls and Cows engine's worker. `web.shared.engines` says how to use it.

The server imports this module, so whatever needs NumPy is imported inside the job that uses it.
"""

from goodguess.bulls.game import Turn
from goodguess.bulls.rules import Rules, score
from goodguess.web.shared.engines import Engine


def _warm_up() -> None:
    """Reach the search, with a position that is past the opening book, and the estimate."""
    from goodguess.bulls import estimates
    from goodguess.bulls.position import Position

    turns = [Turn(guess, score("1295", guess)) for guess in ("1234", "5678", "1278")]
    position = Position(Rules(), turns)
    position.best()
    position.after("1250")
    estimates.guess(position.codes, position.secrets)


ENGINE = Engine(_warm_up)
