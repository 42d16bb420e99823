"""The Bulls and Cows engine's worker. `web.shared.engines` says how to use it.

The server imports this module, so whatever needs NumPy is imported inside the job that uses it.
"""

from goodguess.bulls.rules import Rules
from goodguess.web.shared.engines import Engine


def _warm_up() -> None:
    """Reach the estimate, and the search in both its widths: five digits or more need the wider."""
    from goodguess.bulls import estimates
    from goodguess.bulls.position import Position

    for rules in (Rules(3, 4), Rules(5, 5)):
        position = Position(rules)
        position.best()
        estimates.guess(position.codes, position.secrets)


ENGINE = Engine(_warm_up)
