"""Deciding between close guesses, by playing on from each number that they could show."""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine import look_ahead, network, traits
from goodguess.mines.solver.engine.counting import count, share_out
from goodguess.mines.solver.engine.space import UNKNOWN, Space
from goodguess.mines.solver.engine.totals import COUNTED

_NEGLIGIBLE = 0.001  # Numbers with less chance than this are left uncounted.


@kernel
def worth(w: Space, cell: int) -> float:
    """The chance of winning by this cell, or NaN if that cannot be estimated."""
    safety = 1 - w.risk[cell]
    mean, safe_log = look_ahead.mean_number(w, cell), w.base_log + math.log(safety)
    return float(safety * unfold(w, cell, mean, safe_log, 1.0, as_int(0)))


@kernel
def unfold(w: Space, cell: int, mean: float, safe_log: float, share: float, depth: int) -> float:
    """The chance of winning if a cell is safe. The cells that it frees are opened in turn.

    `safe_log` is the `log_count` of the layouts in which it is safe, and `share` their chance.
    """
    look_ahead.suppose_open(w, cell)
    unseen, total = 1.0, 0.0
    for turn in range(17):
        mines = look_ahead.nth_likeliest(mean, turn)
        if unseen < 1e-9 or not 0 <= mines <= w.room[cell]:
            continue
        w.state[cell] = w.marked[cell] + mines
        if count(w) != COUNTED or share_out(w) != COUNTED:
            continue
        chance = math.exp(w.log_count - safe_log)
        chance = unseen if (unseen - chance) * share < _NEGLIGIBLE else chance
        unseen -= chance
        if w.work > w.work_ends or not traits.describe(w):
            total = math.nan
            break
        if 0 < w.free <= w.most_free and depth < w.deepest and share * chance >= w.least_share:
            onward = mean_number_now(w, w.follow)
            total += chance * unfold(w, w.follow, onward, w.log_count, share * chance, depth + 1)
        else:
            total += chance * network.chance_of_winning(w)
    look_ahead.close_again(w, cell)
    return total


@kernel
def mean_number_now(w: Space, cell: int) -> float:
    """As `look_ahead.mean_number`, but by the latest count."""
    mean = 0.0
    for side in range(8):
        other = cell + w.around[side]
        mean += w.odds[w.node[other]] if w.state[other] == UNKNOWN else 0.0
    return mean
