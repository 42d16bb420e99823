"""Exact odds, by counting the layouts that fit.

`layers` counts each part alone. Here the parts are joined by their totals of mines, with the *sea*
of cells that touch no number. A pass backwards then gives each group's share of the layouts.
"""

import math

import numpy as np

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine.layers import SEA, count_parts, group_cells, layer_back
from goodguess.mines.solver.engine.space import (
    CELLS,
    Space,
)
from goodguess.mines.solver.engine.totals import (
    COUNTED,
    FLOOR,
    IMPOSSIBLE,
    TOO_COMPLEX,
    TRUSTED,
    chance_of,
    new_total,
    rescale,
    set_tilt,
)

_UNSCALED_CELLS = 1000
_WIDEST_TILT = 18.0  # As a logarithm.
_LOG_FACTORIAL = np.array([math.lgamma(n + 1) for n in range(CELLS)])


@kernel
def count(w: Space) -> int:
    """Set `log_count` to the logarithm of the number of layouts that fit the listed clues."""
    w.scaled = w.unknown > _UNSCALED_CELLS or w.any_total
    if not (0 <= w.left <= w.unknown or w.any_total):
        return IMPOSSIBLE
    density = min(max(w.left / max(w.unknown, 1), 0.001), 0.999)
    tilt = math.log(density / (1 - density)) if w.scaled else 0.0
    least, most = -_WIDEST_TILT, _WIDEST_TILT
    for _ in range(20):
        set_tilt(w, math.exp(tilt))
        outcome = count_parts(w) if group_cells(w) else IMPOSSIBLE
        w.work += w.value_count + 30 * w.clue_count
        if outcome != COUNTED:
            return outcome
        total = _join_parts(w)
        if total == 0:
            return IMPOSSIBLE
        if total > TRUSTED:
            return COUNTED
        if total < 0:
            break
        if _mean_mines(w) > w.left:
            most = tilt
        else:
            least = tilt
        tilt = (least + most) / 2
    return TOO_COMPLEX


@kernel
def share_out(w: Space) -> int:
    """After `count`, set `odds[node[cell]]` for every unknown cell."""
    for part in range(w.parts - 1, -1, -1):
        _pass_back(w, part)
        for layer in range(w.part_layers[part + 1] - 1, w.part_layers[part] - 1, -1):
            if not layer_back(w, layer):
                return TOO_COMPLEX
    return COUNTED


@kernel
def _join_parts(w: Space) -> float:
    """The weight of all layouts, or -1 without room. `total_state[p]` joins parts below p."""
    joined = w.total_state[0] = new_total(w, as_int(0), as_int(0))
    if joined < 0:
        return -1.0
    w.forward[w.offset[joined]] = 1.0
    for part in range(w.parts):
        before, own = joined, w.part_state[part]
        low, high = w.low[before] + w.low[own], w.high[before] + w.high[own]
        joined = w.total_state[part + 1] = new_total(w, as_int(low), as_int(high))
        if joined < 0:
            return -1.0
        for mines in range(w.low[own], w.high[own] + 1):
            ways, here, there = w.forward[w.offset[own] + mines], w.offset[before], w.offset[joined]
            for total in range(w.low[before], w.high[before] + 1):
                w.forward[there + total + mines] += ways * w.forward[here + total]
        if w.scaled:
            w.log_count += rescale(w.forward, as_int(w.offset[joined] + low), w.value_count)
    return _join_sea(w, joined)


@kernel
def _join_sea(w: Space, joined: int) -> float:
    sea, at, log_tilt = w.group_size[SEA], w.offset[joined], math.log(w.tilt)
    low, high = w.low[joined], w.high[joined]
    if w.any_total:
        for total in range(low, high + 1):
            w.backward[at + total] = 1.0
        w.odds[SEA] = w.tilt / (1 + w.tilt)
        return 1.0
    low, high, top = max(low, w.left - sea), min(high, w.left), -math.inf
    for total in range(low, high + 1):
        rest = w.left - total
        ways = _LOG_FACTORIAL[sea] - _LOG_FACTORIAL[rest] - _LOG_FACTORIAL[sea - rest]
        w.backward[at + total] = ways + rest * log_tilt
        top = max(top, w.backward[at + total])
    top = top if w.scaled else 0.0
    layouts = mined = safe = 0.0
    for total in range(low, high + 1):
        w.backward[at + total] = max(math.exp(w.backward[at + total] - top), FLOOR)
        weight = w.forward[at + total] * w.backward[at + total]
        layouts += weight
        mined += weight * (w.left - total)
        safe += weight * (sea - w.left + total)
    if layouts:
        w.log_count += math.log(layouts) + top - w.left * log_tilt
        w.odds[SEA] = chance_of(mined, safe)
    return layouts


@kernel
def _mean_mines(w: Space) -> float:
    """How many mines the tilt would put on the field, if the total were free."""
    joined, weight, mines = w.total_state[w.parts], 0.0, 0.0
    for total in range(w.low[joined], w.high[joined] + 1):
        weight += w.forward[w.offset[joined] + total]
        mines += w.forward[w.offset[joined] + total] * total
    return float(mines / weight + w.group_size[SEA] * w.tilt / (1 + w.tilt))


@kernel
def _pass_back(w: Space, part: int) -> None:
    """From the ways to finish after a part, those to finish after its own total, and before it."""
    before, own = w.total_state[part], w.part_state[part]
    here, there = w.offset[before], w.offset[w.total_state[part + 1]]
    for mines in range(w.low[own], w.high[own] + 1):
        ways, rest = w.forward[w.offset[own] + mines], 0.0
        for total in range(w.low[before], w.high[before] + 1):
            onward = w.backward[there + total + mines]
            rest += w.forward[here + total] * onward
            w.backward[here + total] += ways * onward
        w.backward[w.offset[own] + mines] = rest
    if w.scaled:
        for state in (before, own):
            start = as_int(w.offset[state] + w.low[state])
            rescale(w.backward, start, start + w.high[state] - w.low[state] + 1)
