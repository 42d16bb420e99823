"""Dealing boards, and boards that need no guess."""

from goodguess.kernels import as_bool, as_int, kernel
from goodguess.mines.solver.engine import board, solving
from goodguess.mines.solver.engine.solving import STUCK, random_below
from goodguess.mines.solver.engine.space import MINE, UNKNOWN, WALL, Array, Space

_COUNT_BUDGET = 200_000
# Dealing again until a board needs no guess is unbiased, so that gets this much work first.
_REJECTION_WORK = 3_000_000
_PASSES = 40


@kernel
def no_guess(
    spaces: Array, field: Array, seed: int, hardest: int, exactly: bool, work: int, layout: Array
) -> int:
    """Fill in a `layout` that logic solves, and give its grade; STUCK once `work` is spent.

    `field` is the width, height, mines and first cell.
    """
    w, (width, height, mines, start) = spaces[0], field
    w.random, w.work, w.budget, w.order = seed, 0, _COUNT_BUDGET, 0
    while w.work < work:
        solving.deal(w, width, height, mines, start, as_bool(True))
        for _ in range(_PASSES if w.work > _REJECTION_WORK else 1):
            solving.begin(w, mines, start)
            # Only a run from the first cell, with no mine moved on the way, is a proof.
            grade = solving.solve(w, hardest)
            if grade != STUCK:
                if grade == hardest or not exactly:
                    for row in range(height):
                        for column in range(width):
                            layout[row, column] = w.mine[(row + 1) * w.stride + column + 1]
                    return grade
                break
            while _REJECTION_WORK < w.work < work and _move_mines(w, start):
                if solving.solve(w, hardest) != STUCK:
                    break
            if w.work > work:
                break
    return STUCK


@kernel
def grade(spaces: Array, layout: Array, start: int) -> int:
    """The hardest argument that a layout needs from this safe cell, or STUCK."""
    w, (height, width) = spaces[0], layout.shape
    w.budget, w.order = 10 * _COUNT_BUDGET, 0
    solving.deal(w, width, height, as_int(0), start, as_bool(False))
    mines = 0
    for row in range(height):
        for column in range(width):
            if layout[row, column]:
                solving.set_mine(w, (row + 1) * w.stride + column + 1, as_int(1))
                mines += 1
    solving.begin(w, mines, start)
    return solving.solve(w, as_int(solving.MINE_COUNT))


@kernel
def _move_mines(w: Space, start: int) -> bool:
    """Where the solver is stuck, empty or fill the cells of one number (after Tatham's Mines).

    False if a cell that was already known had to change, so that the run must start again.
    """
    if w.clue_count == 0:
        # Mines cut off the unsolved cells, so move one of those mines away.
        _trade(w, _pick_brick(w), start, as_bool(False))
        return False
    clue = as_int(w.clues[random_below(w, w.clue_count)])
    # Always emptying would sweep the mines into a last corner that nothing can solve.
    crowded = w.left * w.width * w.height > 1.1 * w.unknown * w.mines
    fill = random_below(w, as_int(10)) < (6 if crowded else 2)
    for side in range(8):
        cell = clue + w.around[side]
        if w.state[cell] == UNKNOWN and w.mine[cell] != fill:
            if not _trade(w, cell, clue, as_bool(True)):
                _trade(w, cell, start, as_bool(False))
                return False
            for near in range(8):
                board.review(w, cell + w.around[near])
    return True


@kernel
def _pick_brick(w: Space) -> int:
    chosen = found = 0
    for cell in range(w.size):
        if w.state[cell] == MINE and w.room[cell] > 0:
            found += 1
            chosen = cell if random_below(w, found) == 0 else chosen
    return chosen


@kernel
def _trade(w: Space, cell: int, spared: int, unknown_only: bool) -> bool:
    """Swap a cell with a random one of the other kind that does not touch `spared`."""
    w.work += w.size // 4
    found = 0
    for other in range(w.size):
        allowed = w.state[other] == UNKNOWN if unknown_only else w.state[other] != WALL
        w.cells[found] = other
        found += allowed and w.mine[other] != w.mine[cell] and not board.touches(w, other, spared)
    if found == 0:
        return False
    for changed in (cell, as_int(w.cells[random_below(w, found)])):
        solving.set_mine(w, changed, 1 - 2 * as_int(w.mine[changed]))
        for side in range(8):
            near = changed + w.around[side]
            if w.state[near] < UNKNOWN:
                w.state[near] = w.near[near]
    return True
