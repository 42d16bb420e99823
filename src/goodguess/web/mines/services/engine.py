"""The Minesweeper engine's worker. `web.shared.engines` says how to use it."""

from random import Random

from goodguess.mines import LEVELS, Position, advise
from goodguess.mines.generation import boards
from goodguess.web.shared.engines import Engine


def _warm_up() -> None:
    """Reach each kernel that the pages use: odds, a guess and its reason, a board and its grade."""
    str(advise(Position.parse("1..\n...\n...", mines=3)).message)
    board = boards.generate(LEVELS["beginner"], Random(0), no_guess=True)
    boards.grade_of(board.layout, board.start)


ENGINE = Engine(_warm_up)
