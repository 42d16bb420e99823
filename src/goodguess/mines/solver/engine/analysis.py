"""The odds of a whole position: exact where they can be counted, else estimated."""

from goodguess.kernels import as_bool, kernel
from goodguess.mines.solver.engine import board
from goodguess.mines.solver.engine.counting import count, share_out
from goodguess.mines.solver.engine.space import MINE, UNKNOWN, VALUES, Array, Space
from goodguess.mines.solver.engine.totals import COUNTED, IMPOSSIBLE, TOO_COMPLEX

_FIRST_BUDGET = 200_000
# An estimate counts the numbers within MARGIN of each square of this side.
_SQUARE, _MARGIN = 4, 3


@kernel
def analyse(spaces: Array, text: Array, mines: int, any_total: bool, odds: Array) -> int:
    """Fill in `odds`, which for TOO_COMPLEX are estimates. With `any_total`, only numbers count."""
    w, (height, width) = spaces[0], odds.shape
    board.load(w, text, width, height, mines)
    board.follow_single_numbers(w)
    w.any_total = any_total
    outcome = count_somehow(w) if board.list_clues(w) else IMPOSSIBLE
    if outcome == TOO_COMPLEX:
        while estimate(w) < 0 and w.unknown:
            board.follow_single_numbers(w)
        outcome = TOO_COMPLEX if w.sound and board.list_clues(w) else IMPOSSIBLE
    for row in range(height):
        for column in range(width):
            cell = (row + 1) * w.stride + column + 1
            if w.state[cell] != UNKNOWN:
                odds[row, column] = w.state[cell] == MINE
            else:
                odds[row, column] = w.odds[w.node[cell]] if outcome == COUNTED else w.risk[cell]
    return outcome


@kernel
def count_somehow(w: Space) -> int:
    """Count the layouts and set the odds. If one order of counting overflows, another may fit."""
    outcome = TOO_COMPLEX
    for attempt in range(6):
        w.budget, w.order = _FIRST_BUDGET if attempt < 3 else VALUES, attempt % 3
        outcome = count(w)
        outcome = share_out(w) if outcome == COUNTED else outcome
        if outcome != TOO_COMPLEX:
            break
    return outcome


@kernel
def estimate(w: Space) -> int:
    """Set `risk` from the numbers near each cell alone, and give the safest cell.

    What those numbers prove is still proven: such cells are settled, and the answer is then -1.
    `sound` is cleared if some of them contradict each other.
    """
    unknown, any_total, safest = w.unknown, w.any_total, -1
    w.any_total, w.budget, w.order, w.sound = 1, _FIRST_BUDGET, 0, 1
    for top in range(0, w.height, _SQUARE):
        for left in range(0, w.width, _SQUARE):
            _list_clues_near(w, top, left)
            outcome = count(w)
            counted = outcome == COUNTED and share_out(w) == COUNTED
            w.sound &= outcome != IMPOSSIBLE
            for row in range(top, min(top + _SQUARE, w.height)):
                for column in range(left, min(left + _SQUARE, w.width)):
                    cell = (row + 1) * w.stride + column + 1
                    if w.state[cell] != UNKNOWN:
                        continue
                    w.risk[cell] = risk = w.odds[w.node[cell]] if counted else 0.5
                    if risk == 0 or risk == 1:
                        board.decide(w, cell, as_bool(risk == 1))
                    elif safest < 0 or risk < w.risk[safest]:
                        safest = cell
    w.any_total = any_total
    return safest if w.unknown == unknown else -1


@kernel
def _list_clues_near(w: Space, top: int, left: int) -> None:
    w.clue_count = 0
    for row in range(max(top - _MARGIN, 0), min(top + _SQUARE + _MARGIN, w.height)):
        for column in range(max(left - _MARGIN, 0), min(left + _SQUARE + _MARGIN, w.width)):
            cell = (row + 1) * w.stride + column + 1
            w.clues[w.clue_count] = cell
            w.clue_count += w.state[cell] < UNKNOWN and w.room[cell] > 0
