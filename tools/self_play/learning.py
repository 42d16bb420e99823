"""The network of `engine/network.py` for many positions at once, with its gradient."""

import numba
import numpy as np

from goodguess.mines.solver.engine import network
from goodguess.mines.solver.engine.space import WEIGHT_ROWS, WIDTH, Array
from tools.self_play.games import Positions

_LUCKY = 0.15  # The weight of a target that has the luck of its next step in it.
_HALVES = (network.REGION_1, network.REGION_1 + 3 * WIDTH + 1)
_BLOCKS = [(network.CELL_1, WIDTH), (network.CELL_2, 2 * WIDTH), (network.REGION_2, 2 * WIDTH)]
_BLOCKS += [(half, 3 * WIDTH) for half in _HALVES]


def first_weights(rng: np.random.Generator) -> Array:
    weights = np.zeros((WEIGHT_ROWS, WIDTH), np.float32)
    for block, inputs in _BLOCKS:
        weights[block] = 0.05
        weights[block + 1 :][:inputs] = rng.normal(0, inputs**-0.5, (inputs, WIDTH))
    weights[network.HAZARD], weights[network.HAZARD + 1, 0] = rng.normal(0, 0.05, WIDTH), -1
    return weights


def gradient(weights: Array, seen: Positions, chosen: Array) -> tuple[Array, Array]:
    """Of the mean squared error on the chosen positions, and the estimates themselves."""
    cells, links, regions, ends, owner = _gather(seen, chosen)
    inner = _layer(weights, network.CELL_1, cells)
    both = _with_neighbours(inner, links)
    outer = _layer(weights, network.CELL_2, both)
    pooled = np.hstack([_pool(outer, ends), regions])
    hidden = np.hstack([_layer(weights, half, pooled) for half in _HALVES])
    last = _layer(weights, network.REGION_2, hidden)
    total = last @ weights[network.HAZARD] + weights[network.HAZARD + 1, 0]
    estimates = np.exp(-np.bincount(owner, np.logaddexp(0, total), len(chosen)))

    slope = np.zeros_like(weights)
    trust = np.where(np.isnan(seen.expected[chosen]), _LUCKY, 1.0) / len(chosen)
    pull = ((seen.target[chosen] - estimates) * estimates * trust)[owner]
    pull = (pull * (1 + np.tanh(total / 2))).astype(np.float32)
    slope[network.HAZARD], slope[network.HAZARD + 1, 0] = pull @ last, pull.sum()
    pull = np.outer(pull, weights[network.HAZARD])
    pull = _back(weights, slope, network.REGION_2, hidden, last, pull)
    halves = zip(_HALVES, np.hsplit(hidden, 2), np.hsplit(pull, 2), strict=True)
    pull = sum(_back(weights, slope, half, pooled, out, part) for half, out, part in halves)
    pull = _back(weights, slope, network.CELL_2, both, outer, _unpool(outer, ends, pooled, pull))
    _back(weights, slope, network.CELL_1, cells, inner, _from_neighbours(pull, links))
    return slope, estimates


class Adam:
    """Kingma and Ba, 2015."""

    def __init__(self, weights: Array) -> None:
        self.weights, self.steps = weights, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, slope: Array, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.002 * (slope * slope - self.square)
        rate *= (1 - 0.998**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        self.weights -= rate * self.mean / (np.sqrt(self.square) + 1e-9)
        # Numbers that fade towards nothing become very slow to work with.
        self.mean[np.abs(self.mean) < 1e-20] = 0
        np.maximum(self.square, 1e-24, out=self.square)


def _layer(weights: Array, block: int, inputs: Array) -> Array:
    return _bias_and_cut(inputs @ weights[block + 1 :][: inputs.shape[1]], weights[block])


def _back(
    weights: Array, slope: Array, block: int, inputs: Array, out: Array, pull: Array
) -> Array:
    pull, rows = np.ascontiguousarray(pull), slice(block + 1, block + 1 + inputs.shape[1])
    _cut_back(pull, np.ascontiguousarray(out), slope[block])
    slope[rows] = inputs.T @ pull
    return pull @ weights[rows].T


@numba.njit
def _bias_and_cut(sums: Array, bias: Array) -> Array:
    for row in range(len(sums)):
        for at in range(sums.shape[1]):
            sums[row, at] = max(sums[row, at] + bias[at], np.float32(0))
    return sums


@numba.njit
def _cut_back(pull: Array, out: Array, bias: Array) -> None:
    for row in range(len(pull)):
        for at in range(pull.shape[1]):
            pull[row, at] *= np.float32(out[row, at] > 0)
            bias[at] += pull[row, at]


@numba.njit
def _gather(seen: Positions, chosen: Array) -> tuple[Array, Array, Array, Array, Array]:
    """The chosen positions' cells and regions, where each region ends, and whose it is."""
    starts, stops = seen.first_region[chosen], seen.first_region[chosen + 1]
    count = (stops - starts).sum()
    cells = np.empty(((seen.first_cell[stops] - seen.first_cell[starts]).sum(), WIDTH), np.float32)
    links = np.empty((len(cells), 8), np.int16)
    regions = np.empty((count, WIDTH), np.float32)
    ends, owner = np.zeros(count + 1, np.int64), np.empty(count, np.int64)
    count = rows = 0
    for position in range(len(chosen)):
        for region in range(starts[position], stops[position]):
            for cell in range(seen.first_cell[region], seen.first_cell[region + 1]):
                for at in range(cells.shape[1]):
                    cells[rows, at] = seen.cells[cell, at]
                for side in range(8):
                    links[rows, side] = seen.links[cell, side]
                rows += 1
            for at in range(cells.shape[1]):
                regions[count, at] = seen.regions[region, at]
            ends[count + 1], owner[count] = rows, position
            count += 1
    return cells, links, regions, ends, owner


@numba.njit
def _with_neighbours(inner: Array, links: Array) -> Array:
    both = np.zeros((len(inner), 2 * WIDTH), np.float32)
    for row in range(len(inner)):
        own, around = both[row, :WIDTH], both[row, WIDTH:]
        for at in range(inner.shape[1]):
            own[at] = inner[row, at]
        for side in range(8):
            if links[row, side]:
                other, nearness = inner[row + links[row, side]], network.NEARNESS[side]
                for at in range(len(other)):
                    around[at] += nearness * other[at]
    return both


@numba.njit
def _from_neighbours(pull: Array, links: Array) -> Array:
    """Links go both ways, so this gathers as `_with_neighbours` does."""
    inner = np.empty((len(pull), WIDTH), np.float32)
    for row in range(len(pull)):
        own = inner[row]
        for at in range(len(own)):
            own[at] = pull[row, at]
        for side in range(8):
            if links[row, side]:
                other, nearness = pull[row + links[row, side], WIDTH:], network.NEARNESS[side]
                for at in range(len(own)):
                    own[at] += nearness * other[at]
    return inner


@numba.njit
def _pool(outer: Array, ends: Array) -> Array:
    pooled = np.zeros((len(ends) - 1, 2 * WIDTH), np.float32)
    for region in range(len(pooled)):
        sums, peaks = pooled[region, :WIDTH], pooled[region, WIDTH:]
        for row in range(ends[region], ends[region + 1]):
            for at in range(outer.shape[1]):
                sums[at] += outer[row, at] * np.float32(network.SUM_SCALE)
                peaks[at] = max(peaks[at], outer[row, at])
    return pooled


@numba.njit
def _unpool(outer: Array, ends: Array, pooled: Array, pull: Array) -> Array:
    spread = np.empty_like(outer)
    for region in range(len(pooled)):
        peaks, on_sums = pooled[region, WIDTH : 2 * WIDTH], pull[region, :WIDTH]
        on_peaks = pull[region, WIDTH : 2 * WIDTH].copy()
        for row in range(ends[region], ends[region + 1]):
            for at in range(outer.shape[1]):
                taken = on_peaks[at] * np.float32(outer[row, at] == peaks[at])
                on_peaks[at] -= taken
                spread[row, at] = on_sums[at] * np.float32(network.SUM_SCALE) + taken
    return spread
