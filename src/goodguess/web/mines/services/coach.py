"""Hints, odds and the reason for a loss, from what a stored game shows."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from goodguess.mines.review import losses
from goodguess.mines.rules.field import Cell
from goodguess.mines.rules.game import State
from goodguess.mines.rules.notation import CLOSED, FLAG, QUESTION
from goodguess.mines.rules.position import Position
from goodguess.mines.solver import coaching
from goodguess.text import BadInput
from goodguess.web.mines.models import StoredGame
from goodguess.web.mines.services.engine import ENGINE
from goodguess.web.shared.db import writing
from goodguess.web.shared.preferences import recall, remember

T = TypeVar("T")

# Set once the player has asked the coach anything. Until then a loss does not start the engine.
COACHED = "mines.coached"
_SPELLINGS = str.maketrans({QUESTION: CLOSED, "。": CLOSED, "f": FLAG, " ": None, "\t": None})


def aid(stored: StoredGame, job: Callable[[Position], T]) -> T | None:
    """What `job` makes of a game in play, which is then marked as hinted. None for any other."""
    if stored.state != State.PLAYING or stored.source:
        return None
    answer = ENGINE.run(partial(job, read(stored.board, stored.mines)))
    if not stored.hinted:
        with writing():
            remember(COACHED, True)
            # A game that ended meanwhile keeps its place in the records, and gets no help.
            if not StoredGame.objects.filter(pk=stored.pk, state=State.PLAYING).update(hinted=True):
                return None
    return answer


def explain_loss(stored: StoredGame, asked: bool) -> tuple[Position, coaching.Remark] | None:
    """None if the player has not asked, now or ever."""
    if stored.state != State.LOST:
        raise BadInput("This game was not lost.")
    if not recall(COACHED, False):
        if not asked:
            return None
        remember(COACHED, True)
    return ENGINE.run(partial(losses.explain_loss, stored.recording()))


def study(position: Position, cell: Cell | None) -> coaching.Study:
    if cell and cell not in position.field:
        raise BadInput(
            "Row {row}, column {column} is off the field.", row=cell[0] + 1, column=cell[1] + 1
        )
    return ENGINE.run(partial(coaching.study, position, cell))


def read(text: str, mines: int) -> Position:
    """A position as people type it: with spaces, question marks or full-width characters."""
    return Position.parse(unicodedata.normalize("NFKC", text).translate(_SPELLINGS), mines)
