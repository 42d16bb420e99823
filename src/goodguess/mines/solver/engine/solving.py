"""Playing on a layout for as far as logic goes."""

import numpy as np

from goodguess.kernels import as_bool, as_int, kernel
from goodguess.mines.solver.engine import board
from goodguess.mines.solver.engine.counting import count, share_out
from goodguess.mines.solver.engine.space import UNKNOWN, WALL, Space
from goodguess.mines.solver.engine.totals import COUNTED

STUCK, ONE_NUMBER, TWO_NUMBERS, REGION, MINE_COUNT = range(5)


@kernel
def random_below(w: Space, bound: int) -> int:
    """SplitMix64 (Steele, Lea and Flood, 2014), so that a seed means the same on every machine."""
    w.random += np.uint64(0x9E3779B97F4A7C15)
    bits = (w.random ^ w.random >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return as_int((bits ^ bits >> np.uint64(31)) % np.uint64(bound))


@kernel
def deal(w: Space, width: int, height: int, mines: int, start: int, opening: bool) -> None:
    """Lay mines uniformly, with `start` safe; for an `opening`, its neighbours too."""
    board.clear(w, width, height, mines)
    free = 0
    for cell in range(w.size):
        w.mine[cell] = w.near[cell] = 0
        w.cells[free] = cell
        spared = board.touches(w, cell, start) if opening else cell == start
        free += w.state[cell] != WALL and not spared
    for placed in range(mines):
        pick = placed + random_below(w, free - placed)
        cell, w.cells[pick] = w.cells[pick], w.cells[placed]
        set_mine(w, as_int(cell), as_int(1))
    w.work += w.size


@kernel
def set_mine(w: Space, cell: int, change: int) -> None:
    w.mine[cell] += change
    for side in range(8):
        w.near[cell + w.around[side]] += change


@kernel
def begin(w: Space, mines: int, start: int) -> None:
    """Cover the layout and open its first cell."""
    board.clear(w, w.width, w.height, mines)
    w.playing = 1
    w.work += 4 * w.size
    board.decide(w, start, as_bool(False))


@kernel
def is_won(w: Space) -> bool:
    return bool(w.unknown == w.left)


@kernel
def advance(w: Space, hardest: int) -> int:
    """Take a step beyond single numbers, by the simplest argument up to `hardest`; name it."""
    board.list_clues(w)
    if hardest >= TWO_NUMBERS and board.compare_two_numbers(w):
        return TWO_NUMBERS
    for argument in range(REGION, hardest + 1):
        w.any_total = argument == REGION
        counted = count(w) == COUNTED and share_out(w) == COUNTED
        w.any_total = 0
        if counted and settle_certain_cells(w):
            return argument
    return STUCK


@kernel
def settle_certain_cells(w: Space) -> bool:
    """After a count, mark or open every cell that it proved."""
    unknown = w.unknown
    for cell in range(w.size):
        if w.state[cell] == UNKNOWN and w.odds[w.node[cell]] in (0.0, 1.0):
            board.decide(w, cell, w.odds[w.node[cell]] == 1)
    return bool(w.unknown < unknown)


@kernel
def solve(w: Space, hardest: int) -> int:
    """Go on without guessing. Gives the hardest argument that was needed, or STUCK."""
    needed = ONE_NUMBER
    board.follow_single_numbers(w)
    while not is_won(w):
        argument = advance(w, hardest)
        if argument == STUCK:
            return STUCK
        needed = max(needed, argument)
        board.follow_single_numbers(w)
    return needed
