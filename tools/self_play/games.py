"""Playing games, and noting for positions along the way what the network should have said.

The targets are TD(λ) returns (Sutton, 1988). A guess counts by its odds and not by how it turned
out, and a solved endgame by its exact chance, which takes most of the luck out of them.
"""

import math
from typing import NamedTuple

import numba
import numpy as np

from goodguess.kernels import as_bool, as_int
from goodguess.mines.solver.engine import (
    analysis,
    board,
    guessing,
    network,
    playing,
    second_look,
    solving,
    traits,
)
from goodguess.mines.solver.engine.cell_traits import FREE
from goodguess.mines.solver.engine.space import WIDTH, Array, Space
from goodguess.mines.solver.engine.totals import COUNTED

# λ for a step whose luck is taken out, and for one that opens too many cells for that.
_EXACT_STEP, _LUCKY_STEP = 0.8, 0.4
# After a guess, freed cells are opened singly as in the second look, then all at once, and from
# then on play runs ahead for as long as one or two numbers settle something.
_SINGLY, _IN_ROUNDS = 4, 6
_EXPLORING = 4  # One guess in so many is drawn from the shortlist.
_LONGEST_GAME, _AMPLE_WORK = 200, 10**7

compiled = numba.njit(nogil=True, error_model="numpy", _nrt=False)


class Positions(NamedTuple):
    """Position `p` has the regions from `first_region[p]` on, and likewise a region its cells."""

    cells: Array
    links: Array
    regions: Array
    first_cell: Array
    first_region: Array
    estimate: Array
    expected: Array  # By the estimates for what the next cell could show. NaN for many cells.
    target: Array

    @classmethod
    def room_for(cls, count: int) -> "Positions":
        return cls(
            np.zeros((25 * count, WIDTH), np.float32),
            np.zeros((25 * count, 8), np.int16),
            np.zeros((4 * count, WIDTH), np.float32),
            np.zeros(4 * count + 1, np.int64),
            np.zeros(count + 1, np.int64),
            *np.zeros((3, count)),
        )


@compiled
def play(spaces: Array, fields: Array, seed: int, seen: Positions, done: int, wanted: int) -> int:
    """Add games to the `done` positions until there are about `wanted`, and give their number."""
    w = spaces[0]
    w.random, w.any_total = seed, 0
    while done < wanted and _has_room(seen, done):
        field = fields[solving.random_below(w, len(fields))]
        solving.deal(w, field[0], field[1], field[2], field[3], field[4] == 1)
        solving.begin(w, field[2], field[3])
        done = _play_one(w, seen, done)
    return done


@compiled
def _has_room(seen: Positions, done: int) -> bool:
    regions = seen.first_region[done]
    cells = seen.first_cell[regions]
    return done + _LONGEST_GAME < len(seen.target) and (
        regions + 32 * _LONGEST_GAME < len(seen.regions)
        and cells + 250 * _LONGEST_GAME < len(seen.cells)
    )


@compiled
def _play_one(w: Space, seen: Positions, first: int) -> int:
    now, steps = first, 0
    while not solving.is_won(w):
        board.list_clues(w)
        counted = now - first < _LONGEST_GAME and analysis.count_somehow(w) == COUNTED
        if not (counted and traits.describe(w)):
            return first
        if not w.regions:
            break
        _note(w, seen, now)
        now += 1
        w.work_ends = w.work + _AMPLE_WORK
        if w.free:
            seen.expected[now - 1] = _open_freed(w, steps)
            steps += 1
            continue
        cell = _next_guess(w)
        if cell == playing.GOES_ON:
            continue
        if w.why == guessing.ENDGAME:
            seen.expected[now - 1] = w.win_chance
            break
        seen.expected[now - 1], steps = _expected(w, cell), 0
        if math.isnan(seen.expected[now - 1]):
            return first
        cell = _explore(w, cell)
        if w.mine[cell]:
            break
        board.decide(w, cell, as_bool(False))
    _set_targets(seen, first, now)
    return now


@compiled
def _note(w: Space, seen: Positions, now: int) -> None:
    region = seen.first_region[now]
    cell = seen.first_cell[region]
    for row in range(w.rows):
        for at in range(WIDTH):
            seen.cells[cell + row, at] = w.traits[row, at]
        for side in range(8):
            seen.links[cell + row, side] = w.links[row, side]
    for row in range(w.regions):
        seen.first_cell[region + row + 1] = cell + w.region_end[row]
        for at in range(WIDTH):
            seen.regions[region + row, at] = w.region_traits[row, at]
    seen.first_region[now + 1] = region + w.regions
    seen.estimate[now], seen.expected[now] = network.chance_of_winning(w), math.nan


@compiled
def _open_freed(w: Space, steps: int) -> float:
    """Gives what was expected of it, or NaN."""
    if steps < _SINGLY:
        cell = w.follow
        mean = second_look.mean_number_now(w, cell)
        expected = second_look.unfold(w, cell, mean, w.log_count, 1.0, as_int(0))
        board.decide(w, cell, as_bool(False))
        return expected
    for cell in range(w.size):
        if w.kind[cell] == FREE:
            board.decide(w, cell, as_bool(False))
    while steps >= _IN_ROUNDS:
        board.follow_single_numbers(w)
        board.list_clues(w)
        if not board.compare_two_numbers(w):
            break
    return math.nan


@compiled
def _next_guess(w: Space) -> int:
    """In a position whose safe cells seem to tell nothing. GOES_ON if they did after all."""
    if solving.settle_certain_cells(w):
        board.list_clues(w)
        if analysis.count_somehow(w) != COUNTED or solving.settle_certain_cells(w):
            return playing.GOES_ON
    return guessing.choose(w)


@compiled
def _explore(w: Space, cell: int) -> int:
    if (
        w.why == guessing.LOOK_AHEAD
        and w.listed
        and not solving.random_below(w, as_int(_EXPLORING))
    ):
        return w.shortlist[solving.random_below(w, w.listed)]
    return cell


@compiled
def _expected(w: Space, cell: int) -> float:
    deepest, w.deepest, w.work_ends = w.deepest, 0, w.work + _AMPLE_WORK
    chance = second_look.worth(w, cell)
    w.deepest = deepest
    return chance


@compiled
def _set_targets(seen: Positions, first: int, end: int) -> None:
    for now in range(end - 1, first - 1, -1):
        if now == end - 1:
            seen.target[now] = 1.0 if math.isnan(seen.expected[now]) else seen.expected[now]
            continue
        surprise = seen.target[now + 1] - seen.estimate[now + 1]
        if math.isnan(seen.expected[now]):
            seen.target[now] = seen.estimate[now + 1] + _LUCKY_STEP * surprise
        else:
            seen.target[now] = seen.expected[now] + _EXACT_STEP * surprise
