"""Counts of layouts, by their total of mines.

Up to 1,000 unknown cells every count fits a float. Beyond that each mine is given a weight, the
*tilt*, that centres the counts on the true total, and each layer is scaled. A count that is not
zero is then never let fall below FLOOR, so zero always means that there is no layout.
"""

import math

import numpy as np

from goodguess.kernels import as_index, kernel
from goodguess.mines.solver.engine.space import (
    STATES,
    VALUES,
    Array,
    Space,
)

COUNTED, IMPOSSIBLE, TOO_COMPLEX = 0, 1, 2
FLOOR = 1e-100
# Raising tiny counts to FLOOR makes no visible difference to a sum that is larger than this.
TRUSTED = 1e-60
_WAYS = np.array([[float(math.comb(n, k)) for k in range(9)] for n in range(9)])


@kernel
def set_tilt(w: Space, tilt: float) -> None:
    if tilt != w.tilt:
        w.tilt = tilt
        for size in range(9):
            for mines in range(9):
                w.ways[size, mines] = _WAYS[size, mines] * tilt**mines


@kernel
def allot(w: Space, state: int) -> bool:
    """Give a state zeroed room for its totals: the count for `k` is at `offset + k`."""
    start = w.value_count
    end = start + w.high[state] - w.low[state] + 1
    if end > min(w.budget, VALUES):
        return False
    w.offset[state], w.value_count = start - w.low[state], end
    for index in range(start, end):
        w.forward[as_index(index)] = w.backward[as_index(index)] = 0.0
    return True


@kernel
def new_total(w: Space, low: int, high: int) -> int:
    """A state that stands alone, or -1 if there is no room."""
    state = w.state_count
    if state >= STATES:
        return -1
    w.low[state], w.high[state] = low, high
    w.state_count += 1
    return state if allot(w, state) else -1


@kernel
def rescale(values: Array, start: int, end: int) -> float:
    """Make the largest 1, keep the smallest from rounding to 0, and give the factor's logarithm."""
    largest = 0.0
    for index in range(start, end):
        largest = max(largest, values[index])
    for index in range(start, end):
        if values[index] > 0:
            values[index] = max(values[index] / largest, FLOOR)
    return math.log(largest) if largest else 0.0


@kernel
def chance_of(mined: float, safe: float) -> float:
    """Exactly 0 or 1 only where no layout says otherwise."""
    if mined == 0 or safe == 0:
        return 1.0 if mined else 0.0
    return min(max(mined / (mined + safe), 1e-300), 1 - 2.0**-53)
