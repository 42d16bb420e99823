"""The figures behind a guess, for putting it into words."""

from goodguess.kernels import as_bool, as_int, kernel
from goodguess.mines.solver.engine import guessing, look_ahead, playing
from goodguess.mines.solver.engine.space import Array, Space


@kernel
def compare(
    spaces: Array,
    text: Array,
    width: int,
    height: int,
    mines: int,
    cell: int,
    rival: int,
    figures: Array,
) -> int:
    """The rule that chooses here. Fills a row of `figures` for the cell, and one for any rival."""
    w, chosen = spaces[0], playing.guess(spaces, text, width, height, mines)
    if w.why != guessing.TOSS and w.why != guessing.POCKET:
        _weigh(w, cell, cell == chosen, figures, as_int(0))
        if rival >= 0:
            _weigh(w, rival, as_bool(False), figures, as_int(1))
    return int(w.why)


@kernel
def _weigh(w: Space, cell: int, solved: bool, figures: Array, row: int) -> None:
    """A cell's score, its chance of progress (-1 if it can tell nothing), and its bonus.

    The score is the chance of winning or, without the endgame, of surviving two moves.
    """
    if w.why == guessing.ENDGAME:
        solved = solved or guessing.solve_endgame(w, cell)
        figures[row, 0] = w.win_chance if solved else -1.0
    else:
        look_ahead.examine(w, cell, 0.0)
        figures[row, 0], figures[row, 2] = w.survival, w.bonus[cell]
        figures[row, 1] = -1.0 if w.dead else w.progress
