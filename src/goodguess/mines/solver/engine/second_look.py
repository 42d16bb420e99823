"""Deciding between close guesses, by playing on from each number that they could show."""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine import look_ahead, traits
from goodguess.mines.solver.engine.counting import count, share_out
from goodguess.mines.solver.engine.space import STAGES, TRAITS, UNITS, UNKNOWN, Space
from goodguess.mines.solver.engine.totals import COUNTED

# Rows of `traits`: the mean over the guess's own numbers, then what opening the freed cells adds
# to that, and what one more guess adds where none is freed.
AT_ONCE, FREED, NEXT_GUESS = 1, 2, 3
_MOST_FREE, _DEEPEST = 3, 3  # With more free cells than this, the game goes on anyway.
_NEGLIGIBLE = 0.002


@kernel
def worth(w: Space, cell: int, score: float) -> float:
    """The logarithm of the chance of winning by this cell, plus a constant of the position.

    `score` is the look-ahead's.
    """
    for stage in range(STAGES):
        for trait in range(TRAITS):
            w.traits[stage, trait] = 0.0
    traits.of_cell(w, cell, score)
    expected, safe_log = look_ahead.mean_number(w, cell), w.base_log + math.log(1 - w.risk[cell])
    _unfold(w, cell, expected, safe_log, 1.0, as_int(0), as_int(AT_ONCE))
    return _weigh(w)


@kernel
def _weigh(w: Space) -> float:
    """Each unit is a weighted sum of the traits. All but the first count only above zero."""
    total = 0.0
    for unit in range(UNITS):
        level = w.unit_start[unit]
        for stage in range(STAGES):
            for trait in range(TRAITS):
                level += w.weights[stage, trait, unit] * w.traits[stage, trait]
        total += w.unit_worth[unit] * (max(level, 0.0) if unit else level)
    return total


@kernel
def _unfold(
    w: Space, cell: int, expected: float, safe_log: float, share: float, depth: int, stage: int
) -> None:
    """Add up the traits of each number that a cell could show, and follow the likelier ones.

    `safe_log` is the `log_count` of the layouts in which it is safe, and `share` their chance.
    """
    look_ahead.suppose_open(w, cell)
    unseen = 1.0
    for turn in range(17):
        mines = look_ahead.nth_likeliest(expected, turn)
        if unseen < 1e-9 or not 0 <= mines <= w.room[cell]:
            continue
        w.state[cell] = w.marked[cell] + mines
        if count(w) != COUNTED or share_out(w) != COUNTED:
            continue
        chance = max(math.exp(w.log_count - safe_log), 1e-300)
        if depth and (unseen - chance) * share < _NEGLIGIBLE:
            chance = unseen
        unseen -= chance
        part = share * chance
        look_ahead.survey(w)
        follow = traits.of_outcome(w, part)
        _add(w, stage, part)
        if follow == traits.NONE or part < w.least_share or w.work > w.work_ends:
            continue
        if stage != NEXT_GUESS and w.free <= _MOST_FREE and depth < (_DEEPEST if w.free else 1):
            onward = as_int(FREED if w.free else NEXT_GUESS)
            _add(w, onward, -part)
            mean, counted = _mean_number_now(w, follow), w.log_count
            counted += math.log(1 - w.odds[w.node[follow]])
            _unfold(w, follow, mean, counted, part, depth + 1, onward)
    look_ahead.close_again(w, cell)


@kernel
def _add(w: Space, stage: int, share: float) -> None:
    for trait in range(TRAITS):
        w.traits[stage, trait] += share * w.outcome[trait]


@kernel
def _mean_number_now(w: Space, cell: int) -> float:
    mean = 0.0
    for side in range(8):
        other = cell + w.around[side]
        mean += w.odds[w.node[other]] if w.state[other] == UNKNOWN else 0.0
    return mean
