"""A small neural network that estimates the chance of winning from a position's traits.

One layer reads each cell, and a second reads what the first made of the cell and of its neighbours.
The sums and the peaks of that over a region, with the region's own traits, go through two more
layers, which give the region's hazard. The hazards of the regions add up to minus the logarithm of
the chance. `tools/self_play` learns the weights.
"""

import math

import numpy as np

from goodguess.kernels import as_index, as_int, kernel
from goodguess.mines.solver.engine.space import WIDTH, Space

# Where each block begins in `weights`: a row of biases, and then a row for each input.
CELL_1, CELL_2 = 0, WIDTH + 1
REGION_1 = CELL_2 + 2 * WIDTH + 1  # Two blocks, each of 3 × WIDTH inputs.
REGION_2 = REGION_1 + 2 * (3 * WIDTH + 1)
HAZARD = REGION_2 + 2 * WIDTH + 1  # One row, and then its bias.
SUM_SCALE = 0.125
NEARNESS = np.array([0.25, 0.5, 0.25, 0.5, 0.5, 0.25, 0.5, 0.25], np.float32)  # For each side.
# Where each layer's values lie in `signal`.
_CELL, _INNER, _AROUND, _OUTER, _SUMS, _PEAKS, _REGION, _HIDDEN = range(0, 8 * WIDTH, WIDTH)


@kernel
def chance_of_winning(w: Space) -> float:
    """In the position that `traits.describe` saw."""
    for row in range(w.rows):
        _read_cell(w, row)
    hazard, first = 0.0, 0
    for region in range(w.regions):
        for at in range(WIDTH):
            w.signal[_SUMS + at] = w.signal[_PEAKS + at] = 0.0
            w.signal[_REGION + at] = w.region_traits[as_index(region), at]
        for row in range(first, w.region_end[region]):
            _add_cell(w, row)
        first = w.region_end[region]
        hazard += _hazard(w)
    return math.exp(-hazard)


@kernel
def _read_cell(w: Space, row: int) -> None:
    for at in range(WIDTH):
        w.signal[_CELL + at] = w.traits[as_index(row), at]
    _layer(w, as_int(CELL_1), as_int(_CELL), as_int(WIDTH), as_int(_INNER))
    for at in range(WIDTH):
        w.inner[as_index(row), at] = w.signal[_INNER + at]


@kernel
def _add_cell(w: Space, row: int) -> None:
    for at in range(WIDTH):
        w.signal[_INNER + at], w.signal[_AROUND + at] = w.inner[as_index(row), at], 0.0
    for side in range(8):
        other, nearness = as_index(row + w.links[row, side]), NEARNESS[side]
        if w.links[row, side]:
            for at in range(WIDTH):
                w.signal[_AROUND + at] += nearness * w.inner[other, at]
    _layer(w, as_int(CELL_2), as_int(_INNER), as_int(2 * WIDTH), as_int(_OUTER))
    for at in range(WIDTH):
        w.signal[_SUMS + at] += w.signal[_OUTER + at]
        w.signal[_PEAKS + at] = max(w.signal[_PEAKS + at], w.signal[_OUTER + at])


@kernel
def _hazard(w: Space) -> float:
    for at in range(WIDTH):
        w.signal[_SUMS + at] *= SUM_SCALE
    for half in range(2):
        block, target = REGION_1 + half * (3 * WIDTH + 1), _HIDDEN + half * WIDTH
        _layer(w, block, as_int(_SUMS), as_int(3 * WIDTH), target)
    _layer(w, as_int(REGION_2), as_int(_HIDDEN), as_int(2 * WIDTH), as_int(_OUTER))
    total = 1.0 * w.weights[HAZARD + 1, 0]
    for at in range(WIDTH):
        total += w.weights[HAZARD, at] * w.signal[_OUTER + at]
    return max(total, 0.0) + math.log1p(math.exp(-abs(total)))


@kernel
def _layer(w: Space, block: int, source: int, inputs: int, target: int) -> None:
    """WIDTH outputs, cut off below at 0. Taking four inputs at a time keeps the sums moving."""
    for at in range(WIDTH):
        w.sums[at] = w.weights[as_index(block), at]
    for step in range(0, inputs, 4):
        a, b = w.signal[as_index(source + step)], w.signal[as_index(source + step + 1)]
        c, d = w.signal[as_index(source + step + 2)], w.signal[as_index(source + step + 3)]
        row = block + 1 + step
        for at in range(WIDTH):
            w.sums[at] += (
                a * w.weights[as_index(row), at] + b * w.weights[as_index(row + 1), at]
            ) + (c * w.weights[as_index(row + 2), at] + d * w.weights[as_index(row + 3), at])
    for at in range(WIDTH):
        w.signal[as_index(target + at)] = w.sums[at] if w.sums[at] > 0 else 0
