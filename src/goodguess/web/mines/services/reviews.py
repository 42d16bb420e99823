"""Looking back at a finished game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from goodguess.mines.review import explanations, key_moments
from goodguess.mines.rules.field import LEVELS
from goodguess.mines.rules.game import State
from goodguess.mines.rules.pointer import Pointer
from goodguess.mines.rules.recording import Recording
from goodguess.text import BadInput, language
from goodguess.web.mines.models import StoredGame, StoredPointer
from goodguess.web.mines.services import verdicts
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


def with_pointer(game: StoredGame) -> Recording:
    stored = StoredPointer.objects.filter(game=game).first()
    pointer = Pointer.unpack(bytes(stored.points), stored.cells) if stored else None
    return replace(recording(game), pointer=pointer)


def verdicts_json(game: StoredGame) -> bytes:
    return run_by_size(partial(verdicts.as_json, recording(game), language()), game.field.area)


def explain_move(
    game: StoredGame, number: int, cell: tuple[int, int] | None
) -> explanations.Explanation:
    """About the position before move `number`."""
    played = recording(game)
    if not 0 <= number < len(played.moves):
        raise BadInput("This game has no such move.")
    return ENGINE.run(
        partial(explanations.explain_move, key_moments.position_before(played, number), cell)
    )


def run_by_size(job: Callable[[], T], cells: int) -> T:
    return ENGINE.run(job) if cells <= QUICK_CELLS else ENGINE.run_long(job)
