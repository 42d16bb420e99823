"""Help during a game. Aids and hints mark it as hinted; the player's own pencil marks do not."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from goodguess.bulls import remarks
from goodguess.bulls.game import Game
from goodguess.text import BadInput, Message
from goodguess.web.bulls.models import Match
from goodguess.web.bulls.services import coach_jobs, play
from goodguess.web.bulls.services.engine import ENGINE
from goodguess.web.shared.db import writing

T = TypeVar("T")


def aids(match: Match, seen: int) -> tuple[list[list[int]], Message | None]:
    """How many secrets have each digit in each place, and what the last guess contradicts."""
    return _help(
        match,
        seen,
        lambda game: (
            ENGINE.run(partial(coach_jobs.tally, game)),
            remarks.contradiction(game.turns),
        ),
    )


def deduction(match: Match, seen: int) -> Message:
    return _help(match, seen, lambda game: ENGINE.run(partial(coach_jobs.deduction, game)))


def best_guess(match: Match, seen: int) -> tuple[str, Message]:
    return _help(match, seen, lambda game: ENGINE.run(partial(coach_jobs.best_guess, game), 60))


@writing()
def pencil(match: Match, place: int, digit: int, sure: bool | None) -> None:
    """None rubs the mark out."""
    if place not in range(match.length) or digit not in range(match.symbols):
        raise BadInput("This game has no such place or digit.")
    if sure is None:
        match.marks.filter(place=place, digit=digit).delete()
    else:
        match.marks.update_or_create(place=place, digit=digit, defaults={"sure": sure})


def _help(match: Match, seen: int, work: Callable[[Game], T]) -> T:
    """For the turns that the page shows. Only help that is given marks the game."""
    game = play.load(match).game
    if game.outcome:
        raise BadInput("This game is over.")
    if match.easy:
        raise BadInput("The easy game has its colours in place of hints.")
    given = work(replace(game, turns=game.turns[: max(seen, 0)]))
    with writing():
        # A game that ended while the engine thought was played without this help.
        Match.objects.filter(id=match.id, outcome="").update(hinted=True)
    return given
