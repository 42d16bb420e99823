"""How far the player is along the guided path.

A page sends its board with each move, and the answer follows from those alone. So a move that is
sent twice does no harm, and only the place to come back to is stored.
"""

from typing import Any, NamedTuple

from goodguess.mines.generation.modes import Mode
from goodguess.mines.rules.field import LEVELS
from goodguess.mines.rules.game import Move
from goodguess.mines.solver.reasons import Argument
from goodguess.mines.training.exercises import Exercise, Response
from goodguess.mines.training.lessons import FIRST_WIN, LESSONS
from goodguess.text import BadInput
from goodguess.web.accounts.current import lock_account
from goodguess.web.mines.models import Summary
from goodguess.web.mines.services import dealing
from goodguess.web.shared.db import writing
from goodguess.web.shared.preferences import recall, remember

FINISHED = "mines.lessons.finished"
PLACE = "mines.lessons.place"
DECLINED = "mines.lessons.declined"


class Place(NamedTuple):
    """With no `board`, the exercise is at its start."""

    lesson: str
    step: int = 0
    board: str = ""

    @property
    def exercise(self) -> Exercise:
        if self.lesson not in LESSONS or self.step not in range(self.steps):
            raise BadInput("This lesson has changed. Reload the page.")
        return LESSONS[self.lesson].exercises[self.step]

    @property
    def steps(self) -> int:
        return len(LESSONS[self.lesson].exercises)

    def look(self, helped: bool = False) -> Response:
        return self.exercise.look(self.board or self.exercise.start, helped)

    def ends_lesson(self, response: Response) -> bool:
        return response.done and self.step == self.steps - 1


def finished() -> list[str]:
    return recall(FINISHED, list[str]())


def place(lesson: str = "") -> Place:
    """Where to go on in this lesson. Without one, in the one that was left, or the next to do."""
    try:
        left = Place(**recall(PLACE, dict[str, Any](lesson="")))
        if left.lesson == lesson or not (lesson in LESSONS or left.ends_lesson(left.look())):
            left.look()
            return left
    except BadInput:  # There is none, or it is from a release with other boards.
        pass
    if lesson in LESSONS:
        return Place(lesson)
    done = finished()
    return Place(next((key for key in LESSONS if key not in done), next(iter(LESSONS))))


@writing()
def take(at: Place, move: Move | None, helped: bool) -> Response:
    """Makes the move, if there is one, and remembers where that leaves the player."""
    lock_account()
    exercise = at.exercise
    response = exercise.play(at.board or exercise.start, move, helped) if move else at.look(helped)
    remember(PLACE, at._replace(board=response.board)._asdict())
    if at.ends_lesson(response) and at.lesson not in (done := finished()):
        remember(FINISHED, [*done, at.lesson])
    return response


def is_on_offer() -> bool:
    """The game page offers the path until the player has won a game, or has said no."""
    declined = recall(DECLINED, False) or FIRST_WIN in finished()
    return not (declined or Summary.objects.filter(won=True).exists())


def decline() -> None:
    remember(DECLINED, True)


def start_gentle_game() -> None:
    dealing.start(LEVELS["beginner"], dealing.Style(Mode.NO_GUESS, Argument.ONE_NUMBER))
