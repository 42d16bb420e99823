"""Looking back at a finished game."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from goodguess.mines import moments
from goodguess.mines.field import LEVELS
from goodguess.mines.game import State
from goodguess.mines.recording import Recording
from goodguess.mines.review import Review
from goodguess.text import BadInput
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services.engine import ENGINE

T = TypeVar("T")

# Jobs on more cells than this would keep a hint waiting, so they go to the engine's second process.
QUICK_CELLS = 10 * LEVELS["expert"].area


class InProgress(BadInput):
    """A review would give away where the mines are."""


def recording(game: StoredGame) -> Recording:
    if not game.layout or not (game.source or State(game.state).over):
        raise InProgress("This game has no review until it ends: that would give its mines away.")
    return game.recording()


def study(game: StoredGame) -> tuple[Review, list[moments.Pause]]:
    return think(partial(moments.study, recording(game)), game.field.area)


def lesson(game: StoredGame, number: int, cell: tuple[int, int] | None) -> moments.Lesson:
    """About the position before move `number`."""
    played = recording(game)
    if not 0 <= number < len(played.moves):
        raise BadInput("This game has no such move.")
    return ENGINE.run(partial(moments.lesson, moments.position_before(played, number), cell))


def think(job: Callable[[], T], cells: int) -> T:
    return ENGINE.run(job) if cells <= QUICK_CELLS else ENGINE.run_long(job)
