"""The coach's jobs. They run in the engine's worker, so this module loads no model."""

from typing import Any

from goodguess.bulls.game import Game
from goodguess.text import Message
from goodguess.workers import time_limit

HINT_SECONDS = 3
REVIEW_SECONDS = 10


def tally(game: Game) -> list[list[int]]:
    from goodguess.bulls import deductions

    return deductions.tally(game.rules, game.turns)


def deduction(game: Game) -> Message:
    from goodguess.bulls import deductions

    return deductions.explain(game.rules, game.turns)


def best_guess(game: Game) -> tuple[str, Message]:
    from goodguess.bulls import coach

    advice = coach.advise(game.rules, game.turns, time_limit(HINT_SECONDS))
    return advice.guess, advice.reason


def review(game: Game) -> list[dict[str, Any]]:
    from goodguess.bulls import coach

    guesses = [turn.guess for turn in game.turns]
    verdicts = coach.review(game.rules, game.secret, guesses, time_limit(REVIEW_SECONDS))
    return [verdict.as_json() for verdict in verdicts]
