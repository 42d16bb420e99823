"""The figures behind a guess, for putting it into words."""

from goodguess.kernels import kernel
from goodguess.mines.solver.engine import guessing, look_ahead
from goodguess.mines.solver.engine.space import Array


@kernel
def weigh(spaces: Array, cell: int, by_endgame: bool) -> tuple[float, float, float]:
    """Straight after `playing.guess`: a cell's score, chance of progress, and bonus.

    The score is the chance of winning or, without the endgame, of surviving two moves.
    """
    w = spaces[0]
    if by_endgame:
        return (w.win_chance if guessing.solve_endgame(w, cell) else -1.0), 0.0, 0.0
    look_ahead.examine(w, cell, 0.0)
    return w.survival, -1.0 if w.dead else w.progress, w.bonus[cell]
