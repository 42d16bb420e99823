"""The daily number, which docs/reference/formats.md specifies, and its result to share.

A date must give the same number in every release, so it comes from SHA-256 and from nothing that
a library or another module is free to change.
"""

from datetime import date
from hashlib import sha256

from goodguess.bulls.game import Game, Outcome


def secret_of(day: date) -> str:
    digest = sha256(f"goodguess bulls daily {day.isoformat()}".encode()).digest()
    number, unused, secret = int.from_bytes(digest, "big"), list("0123456789"), ""
    for _ in range(4):
        number, index = divmod(number, len(unused))
        secret += unused.pop(index)
    return secret


def tally(game: Game) -> str:
    return f"{len(game.turns) if game.outcome is Outcome.WON else 'X'}/{game.chances or '∞'}"


def picture(game: Game) -> list[str]:
    """A line of marks for each reply. Without the guesses, they say nothing about the secret."""
    return [
        ("●" * bulls + "◇" * cows).ljust(game.rules.length, "·") for _, (bulls, cows) in game.turns
    ]
