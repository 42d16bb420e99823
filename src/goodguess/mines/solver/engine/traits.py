"""What bears on winning besides a guess's safety. `solver/weights.json` says by how much.

Row 0 of `traits` describes the cell. The other rows describe positions that it could lead to.
"""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine.layers import SEA
from goodguess.mines.solver.engine.look_ahead import can_tell
from goodguess.mines.solver.engine.space import MINE, UNKNOWN, WALL, Space

NONE = -1
_NEARLY_HALF, _LOW_RISK = 0.03, 0.1
_CORNER_EDGE = 0.02  # How much riskier a corner may be, and still be the next guess.


@kernel
def of_cell(w: Space, cell: int, score: float) -> None:
    walls = inland = 0
    for side in range(8):
        other = cell + w.around[side]
        walls += w.state[other] == WALL
        inland += w.state[other] == UNKNOWN and w.group_of[other] == SEA
    w.traits[0, 0] = math.log(score)
    w.traits[0, 1] = min(w.bonus[cell], w.risk[cell])
    w.traits[0, 2] = w.room[cell]
    w.traits[0, 3] = inland
    w.traits[0, 4] = w.group_of[cell] == SEA
    w.traits[0, 5] = walls == 3
    w.traits[0, 6] = walls == 5
    w.traits[0, 7] = 1 / math.sqrt(w.region_size[cell] + 1)
    w.traits[0, 8] = inland == w.room[cell]
    w.traits[0, 9] = w.marked[cell]


@kernel
def of_outcome(w: Space, chance: float) -> int:
    """Set `outcome` for the position that `look_ahead.survey` saw, and give the likely next move.

    `chance` is that of reaching it.
    """
    stuck, risk = w.free == 0, 1 - w.best
    safe = halves = 0
    doubt, tosses, vague, next_zero, follow, keenest = 0.0, 0.0, 1.0, 0.0, NONE, -1.0
    for index in range(w.edge_count):
        cell = as_int(w.edge[index])
        odds = w.odds[w.node[cell]]
        safe += odds == 0
        if odds == 0 or (stuck and odds < 1 and 1 - odds == w.best):
            zero, spread = _surroundings(w, cell)
            if spread and odds == 0:
                vague *= min(spread, 1.0)
            elif spread:
                next_zero = max(next_zero, zero)
            if spread and (odds == 0) != stuck and zero > keenest and can_tell(w, cell):
                follow, keenest = cell, zero
        if 0 < odds < 1:
            doubt += odds * (1 - odds)
            halves += abs(odds - 0.5) < _NEARLY_HALF
            tosses += _toss(w, cell, as_int(1), w.stride) + _toss(w, cell, w.stride, as_int(1))
    w.outcome[0], w.outcome[1] = w.free >= 3, w.free >= 5
    w.outcome[2], w.outcome[3] = risk * stuck, (1 - w.second) * stuck
    w.outcome[4], w.outcome[5] = risk * (w.free == 1), -math.log(chance)
    w.outcome[6], w.outcome[7], w.outcome[8] = safe > 0 and stuck, halves, doubt
    w.outcome[9], w.outcome[10], w.outcome[11] = tosses, 1 - vague, next_zero
    w.outcome[12], w.outcome[13] = stuck * max(0.0, _LOW_RISK - risk), min(safe, 8)
    if stuck and w.group_size[SEA] and w.odds[SEA] < risk + _CORNER_EDGE:
        last = w.height * w.stride
        for corner in (w.stride + 1, last + 1, w.stride + w.width, last + w.width):
            if w.state[corner] == UNKNOWN and w.node[corner] == SEA:
                return int(corner)
    return follow


@kernel
def _surroundings(w: Space, cell: int) -> tuple[float, float]:
    """Roughly, the chance that a cell shows no new mine, and the variance of its number."""
    zero, spread = 1.0, 0.0
    for side in range(8):
        other = cell + w.around[side]
        if w.state[other] == UNKNOWN and w.odds[w.node[other]] < 1:
            odds = w.odds[w.node[other]]
            zero, spread = zero * (1 - odds), spread + odds * (1 - odds)
    return zero, spread


@kernel
def _toss(w: Space, cell: int, along: int, across: int) -> float:
    """Roughly, the chance that this cell and the next are a 50/50 that nothing can settle."""
    if w.state[cell + along] != UNKNOWN:
        return 0.0
    one, other = w.odds[w.node[cell]], w.odds[w.node[cell + along]]
    chance = 2 * min(one, other, 1 - one, 1 - other)
    for end in (cell - along, cell + 2 * along):
        for watcher in (end - across, end, end + across):
            if w.state[watcher] == UNKNOWN:
                chance *= w.odds[w.node[watcher]]
            elif w.state[watcher] != MINE and w.state[watcher] != WALL:
                return 0.0
    return float(chance)
