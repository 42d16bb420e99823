"""The player: one move for a position, and whole games of those same moves."""

from goodguess.kernels import as_bool, kernel
from goodguess.mines.solver.engine import analysis, board, guessing, solving
from goodguess.mines.solver.engine.space import Array, Space
from goodguess.mines.solver.engine.totals import COUNTED

GOES_ON = -1


@kernel
def move(w: Space) -> int:
    """Settle some cells and give GOES_ON, or give the cell to guess.

    It reads only what a player sees: `mine` and `near` are for `decide` and for the referee.
    """
    board.list_clues(w)
    if board.compare_two_numbers(w):
        return GOES_ON
    if analysis.count_somehow(w) != COUNTED:
        w.why = guessing.ESTIMATE
        return analysis.estimate(w)
    return GOES_ON if solving.settle_certain_cells(w) else guessing.choose(w)


@kernel
def play(spaces: Array, field: Array, opening: bool, seeds: Array, won: Array) -> None:
    """Play a game for each seed. `field` is the width, height, mines and first cell."""
    w, (width, height, mines, start) = spaces[0], field
    w.any_total = 0
    for game in range(len(seeds)):
        w.random = seeds[game]
        solving.deal(w, width, height, mines, start, opening)
        solving.begin(w, mines, start)
        alive = True
        board.follow_single_numbers(w)
        while alive and not solving.is_won(w):
            cell = move(w)
            alive = cell == GOES_ON or not w.mine[cell]
            if alive and cell != GOES_ON:
                board.decide(w, cell, as_bool(False))
            board.follow_single_numbers(w)
        won[game] = alive


@kernel
def guess(spaces: Array, text: Array, width: int, height: int, mines: int) -> int:
    """The cell to risk in a position that has no safe one, or GOES_ON if none is in doubt."""
    w, cell = spaces[0], GOES_ON
    board.load(w, text, width, height, mines)
    w.any_total = 0
    board.follow_single_numbers(w)
    while cell == GOES_ON and w.unknown:
        cell = move(w)
        board.follow_single_numbers(w)
    return cell
