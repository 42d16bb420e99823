"""What bears on winning besides a guess's safety. `solver/weights.json` names each in this order.

Row 0 of `traits` describes the cell. The other rows describe positions that it could lead to. The
chances here are rough, since they take the cells' odds as independent.
"""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine.layers import SEA
from goodguess.mines.solver.engine.look_ahead import can_tell, mean_number
from goodguess.mines.solver.engine.space import MINE, TRAITS, UNKNOWN, WALL, Space

NONE = -1
_LOW_RISK = 0.1
_CORNER_EDGE = 0.02  # How much riskier a corner may be, and still be the next guess.
_EARLY_CELLS, _LATE_CELLS = 40, 60


@kernel
def of_cell(w: Space, cell: int, score: float) -> None:
    risk, walls, inland = w.risk[cell], 0, 0
    for side in range(8):
        other = cell + w.around[side]
        walls += w.state[other] == WALL
        inland += w.state[other] == UNKNOWN and w.group_of[other] == SEA
    w.traits[0, 0], w.traits[0, 1] = math.log(score), math.log(1 - risk)
    w.traits[0, 2], w.traits[0, 3] = w.group_of[cell] == SEA, inland
    w.traits[0, 4], w.traits[0, 5] = walls == 3, walls == 5
    w.traits[0, 6], w.traits[0, 7] = w.marked[cell], mean_number(w, cell)
    w.traits[0, 8], w.traits[0, 9] = risk * w.room[cell], risk * (w.marked[cell] + walls)
    w.traits[0, 10] = math.exp((w.unknown - w.width * w.height) / _EARLY_CELLS)
    w.traits[0, 11] = math.exp(-w.unknown / _LATE_CELLS)


@kernel
def of_outcome(w: Space, chance: float) -> int:
    """Set `outcome` for the position that `look_ahead.survey` saw, and give the likely next move.

    `chance` is that of reaching it.
    """
    for trait in range(TRAITS):
        w.outcome[trait] = 0.0
    stuck, risk = w.free == 0, 1 - w.best
    w.outcome[0], w.outcome[1] = w.free >= 3, w.free >= 5
    w.outcome[2], w.outcome[3] = risk * stuck, (1 - w.second) * stuck
    w.outcome[4], w.outcome[5] = risk * (w.free == 1), stuck * max(0.0, _LOW_RISK - risk)
    w.outcome[6] = -math.log(chance)
    follow = _add_edge(w)
    if stuck and w.group_size[SEA] and w.odds[SEA] < risk + _CORNER_EDGE:
        last = w.height * w.stride
        for corner in (w.stride + 1, last + 1, w.stride + w.width, last + w.width):
            if w.state[corner] == UNKNOWN and w.node[corner] == SEA:
                return int(corner)
    return follow


@kernel
def _add_edge(w: Space) -> int:
    """Gives the free cell, or else the safest, that is likeliest to show no new mine."""
    safe, vague, promise, follow, keenest = 0, 1.0, 0.0, NONE, -1.0
    for index in range(w.edge_count):
        cell = as_int(w.edge[index])
        odds = w.odds[w.node[cell]]
        if odds == 1:
            continue
        zero, spread, mines, by_wall, by_sea = _surroundings(w, cell)
        if odds:
            doubt = odds * (1 - odds)
            promise = max(promise, (1 - odds) ** 6 * (0.3 + zero) * (spread > 0))
            w.outcome[7] += 1
            w.outcome[8] += doubt
            w.outcome[9] += doubt * by_wall
            w.outcome[10] += doubt * mines
            _add_tosses(w, cell, as_int(1), w.stride)
            _add_tosses(w, cell, w.stride, as_int(1))
        else:
            safe += 1
            vague *= min(spread, 1.0) if spread else 1.0
            w.outcome[11] += by_sea and spread > 0
        next_up = odds == 0 if w.free else odds > 0 and 1 - odds == w.best
        if next_up and spread and zero > keenest and can_tell(w, cell):
            follow, keenest = cell, zero
    w.outcome[12], w.outcome[13], w.outcome[14] = min(safe, 8), 1 - vague, promise * 0.35**w.free
    return follow


@kernel
def _surroundings(w: Space, cell: int) -> tuple[float, float, int, bool, bool]:
    """The chance that a cell shows no new mine, the variance of its number, the certain mines
    around it, and whether it touches a wall and an inland cell."""
    zero, spread, mines, by_wall, by_sea = 1.0, 0.0, 0, False, False
    for side in range(8):
        other = cell + w.around[side]
        odds = _blocked(w, other)
        if w.state[other] == WALL:
            by_wall = True
        elif odds == 1:
            mines += 1
        elif w.state[other] == UNKNOWN:
            zero, spread = zero * (1 - odds), spread + odds * (1 - odds)
            by_sea |= w.node[other] == SEA
    return zero, spread, mines, by_wall, by_sea


@kernel
def _add_tosses(w: Space, cell: int, along: int, across: int) -> None:
    """The chances that this cell and the next can trade a mine, with no cell to show it."""
    one, other = _blocked(w, cell), _blocked(w, cell + along)
    trade = 2 * min(one, other, 1 - one, 1 - other)
    if not trade:
        return
    before, after = cell - along, cell + 2 * along
    shut_before, shut_after = _shut(w, before, across), _shut(w, after, across)
    w.outcome[15] += trade * max(shut_before, shut_after)
    w.outcome[16] += trade * shut_before * shut_after
    w.outcome[17] += trade * shut_before * shut_after * (abs(one + other - 1) < 1e-9)
    if along == 1 and 0 < _blocked(w, cell + across) < 1 and 0 < _blocked(w, cell + across + 1) < 1:
        for corner in (before - across, after - across, before + 2 * across, after + 2 * across):
            trade *= _blocked(w, corner)
        w.outcome[18] += trade


@kernel
def _shut(w: Space, middle: int, across: int) -> float:
    return _blocked(w, middle - across) * _blocked(w, middle) * _blocked(w, middle + across)


@kernel
def _blocked(w: Space, cell: int) -> float:
    """The chance that a cell will never show a number."""
    state = w.state[cell]
    if state == UNKNOWN:
        return float(w.odds[w.node[cell]])
    return 1.0 if state in (MINE, WALL) else 0.0
