"""Judging a guess by the positions that it could lead to."""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine.board import touches
from goodguess.mines.solver.engine.counting import count, share_out
from goodguess.mines.solver.engine.layers import SEA
from goodguess.mines.solver.engine.space import UNKNOWN, Space
from goodguess.mines.solver.engine.totals import COUNTED

# Found by self-play. The weight of the second-safest next cell beside the safest; how much of the
# next guess's risk still counts when a cell is freed; and by how much each further one cuts that.
_SECOND_BEST, _AFTER_FREE, _EACH_MORE = 0.4, 0.35, 0.05


@kernel
def examine(w: Space, cell: int, bar: float) -> float:
    """A score for surviving this cell and what follows. It stops early if that is below `bar`.

    Also sets `survival`, the plain chance of surviving two moves; `progress`, the chance that it
    frees a useful cell; and `dead`, if it can show only one number.
    """
    expected = mean_number(w, cell)
    safety = unseen = 1 - w.risk[cell]
    score = w.survival = w.progress = w.dead = 0.0
    suppose_open(w, cell)
    # The likeliest numbers first, so that a poor cell is soon seen to be one.
    for turn in range(17):
        mines = nth_likeliest(expected, turn)
        if not 0 <= mines <= w.room[cell]:
            continue
        if score + unseen < bar or unseen < 1e-9:
            break
        w.state[cell] = w.marked[cell] + mines
        if count(w) == COUNTED and share_out(w) == COUNTED:
            chance = math.exp(w.log_count - w.base_log)
            score += chance * _outlook(w, chance)
            unseen -= chance
            w.dead = max(w.dead, chance > safety * (1 - 1e-9))
    close_again(w, cell)
    return float(score + max(unseen, 0.0) * safety)


@kernel
def mean_number(w: Space, cell: int) -> float:
    """Of the mines around a cell that are not yet known."""
    mean = 0.0
    for side in range(8):
        other = cell + w.around[side]
        mean += w.risk[other] if w.state[other] == UNKNOWN else 0.0
    return mean


@kernel
def nth_likeliest(mean: float, turn: int) -> int:
    """Whole numbers, outwards from the mean."""
    nearest = int(mean + 0.5)
    return nearest + (turn + 1) // 2 * (1 if (turn % 2 == 1) == (mean > nearest) else -1)


@kernel
def suppose_open(w: Space, cell: int) -> None:
    """Make it a clue. The caller puts each number in turn in its `state`."""
    w.clues[w.clue_count] = cell
    w.clue_count += 1
    w.unknown -= 1


@kernel
def close_again(w: Space, cell: int) -> None:
    w.state[cell] = UNKNOWN
    w.clue_count -= 1
    w.unknown += 1


@kernel
def _outlook(w: Space, chance: float) -> float:
    """How safe the next move would be, in the position that was just counted."""
    survey(w)
    w.survival += chance * (1.0 if w.free else w.best)
    if w.free:
        w.progress += chance
        return float(1 - (1 - w.best) * _AFTER_FREE * _EACH_MORE ** (w.free - 1))
    return float(w.best - _SECOND_BEST * (w.best - w.second))


@kernel
def survey(w: Space) -> None:
    """After a count, set how many useful cells are `free`, and the `best` two safeties besides."""
    sea = w.group_size[SEA]
    best = second = 1 - w.odds[SEA] if sea else 0.0
    free, fallback = (sea if best == 1 else 0), 0.0
    for index in range(w.edge_count):
        cell = as_int(w.edge[index])
        safety = 1 - w.odds[w.node[cell]]
        fallback = max(fallback, safety if safety < 1 else 0.0)
        if safety > second and can_tell(w, cell):
            if safety == 1:
                free += 1
            else:
                best, second = max(best, safety), min(best, safety)
    if best == 0:
        best = fallback if fallback else 1.0
    w.free, w.best, w.second = free, best, second if second else best


@kernel
def _in_doubt(w: Space, cell: int) -> bool:
    return bool(w.state[cell] == UNKNOWN and 0 < w.odds[w.node[cell]] < 1)


@kernel
def can_tell(w: Space, cell: int) -> bool:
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
