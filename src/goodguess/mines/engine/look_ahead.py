"""Judging a guess by the positions that it could lead to."""

import math

import numpy as np

from goodguess.kernels import kernel
from goodguess.mines.engine.board import touches
from goodguess.mines.engine.counting import COUNTED, IMPOSSIBLE, SEA, count, share_out
from goodguess.mines.engine.space import UNKNOWN, Space


@kernel
def examine(w: Space, cell: int, bar: float) -> float:
    """A score for surviving this cell and what follows. It stops once that is sure to be below `bar`.

    Also sets `survival`, the plain chance of surviving two moves; `progress`, the chance that it
    frees a useful cell; `dead`, if it can show only one
    number; and `cleared`, for the cells that are safe whatever it shows.
    """
    expected = 0.0
    for side in range(8):
        other = cell + w.around[side]
        expected += w.risk[other] if w.state[other] == UNKNOWN else 0.0
    for other in range(w.size):
        w.cleared[other] = w.state[other] == UNKNOWN
    safety = unseen = 1 - w.risk[cell]
    score = w.survival = w.progress = w.dead = 0.0
    w.clues[w.clue_count] = cell
    w.clue_count += 1
    w.unknown -= 1
    nearest = int(expected + 0.5)
    # The likeliest numbers first, so that a poor cell is soon seen to be one.
    for turn in range(17):
        mines = nearest + (turn + 1) // 2 * (1 if (turn % 2 == 1) == (expected > nearest) else -1)
        if not 0 <= mines <= w.room[cell]:
            continue
        if score + unseen < bar or unseen < 1e-9:
            break
        w.state[cell] = w.marked[cell] + mines
        outcome = count(w)
        if outcome == COUNTED and share_out(w) == COUNTED:
            chance = math.exp(w.log_count - w.base_log)
            score += chance * _outlook(w, chance)
            unseen -= chance
            w.dead = max(w.dead, chance > safety * (1 - 1e-9))
            if score + unseen >= bar:
                for other in range(w.size):
                    w.cleared[other] &= w.odds[w.node[other]] == 0
        elif outcome != IMPOSSIBLE:
            w.cleared[: w.size] = 0
    w.state[cell] = UNKNOWN
    w.clue_count -= 1
    w.unknown += 1
    return score + max(unseen, 0.0) * safety


@kernel
def _outlook(w: Space, chance: float) -> float:
    """How safe the next move would be, in the position that was just counted."""
    sea = w.group_size[SEA]
    best = second = 1 - w.odds[SEA] if sea else 0.0
    free, fallback = (sea if best == 1 else 0), 0.0
    for index in range(w.edge_count):
        cell = np.int64(w.edge[index])
        safety = 1 - w.odds[w.node[cell]]
        fallback = max(fallback, safety if safety < 1 else 0.0)
        if safety > second and _can_tell(w, cell):
            if safety == 1:
                free += 1
            else:
                best, second = max(best, safety), min(best, safety)
    if best == 0:
        best = fallback if fallback else 1.0
    second = second if second else best
    w.survival += chance * (1.0 if free else best)
    if free:
        w.progress += chance
        return float(1 - (1 - best) * w.tuning[1] * w.tuning[2] ** (free - 1))
    return float(1 - (1 - best + w.tuning[0] * (best - second)) * w.tuning[3])


@kernel
def _in_doubt(w: Space, cell: int) -> bool:
    return bool(w.state[cell] == UNKNOWN and 0 < w.odds[w.node[cell]] < 1)


@kernel
def _can_tell(w: Space, cell: int) -> bool:
    """False if the cell has no doubtful neighbours, or just those of a number that is open."""
    doubtful, one = 0, 0
    for side in range(8):
        if _in_doubt(w, cell + w.around[side]):
            doubtful, one = doubtful + 1, cell + w.around[side]
    for side in range(8 if doubtful else 0):
        clue = one + w.around[side]
        if w.state[clue] < UNKNOWN:
            shared = 0
            for across in range(8):
                other = clue + w.around[across]
                if other != cell and _in_doubt(w, other):
                    shared += 1 if touches(w, other, cell) else 9
            if shared == doubtful:
                return False
    return doubtful > 0
