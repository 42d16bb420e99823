"""Describing one cell of the edge: its risk, what it could tell, and the 50/50s it could be in.

The chances here are rough, since they take the cells' odds as independent.
"""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine.board import BITS
from goodguess.mines.solver.engine.space import WALL, Space

# A cell's `kind`. A NUMBER touches a cell that is in doubt: one on the EDGE. FREE is proven safe.
BLOCKED, OPEN, NUMBER, FREE, EDGE, INLAND = range(6)
_ITSELF = 1 << 27  # In the frame of BITS.


@kernel
def add_row(w: Space, cell: int) -> None:
    r, out, risk = w.rows, w.traits, w.chance[cell]
    w.rows, w.row_of[cell], w.cell_of[r] = r + 1, r, cell
    out[r, 0], out[r, 1], out[r, 2] = risk == 0, 2 * risk, 4 * risk * (1 - risk)
    out[r, 3], out[r, 4] = math.sqrt(risk), abs(risk - 0.5) < 1e-9
    out[r, 5] = 1 / (1 + 30 * (risk - w.least_risk)) if risk else 0.0
    out[r, 6] = max(0.0, 1 - 8 * risk) if risk else 0.0
    reach = _add_neighbours(w, cell, r)
    progress = _add_telling(w, cell, r, reach)
    out[r, 26] = max(progress, 0.0) * (risk == 0)
    out[r, 27] = risk == 0 and progress >= 0
    out[r, 28] = max(progress, 0.0) * (1 - risk) ** 4
    if risk == 0 and progress >= 0:
        w.free += 1
        if progress > w.keenest:
            w.follow, w.keenest = cell, progress
    _add_tosses(w, cell, r)


@kernel
def _add_neighbours(w: Space, cell: int, r: int) -> int:
    """Gives those that are in doubt, as bits."""
    reach = kinds = walls = twins = 0
    mean, spread, least, most = 0.0, 0.0, 1.0, 0.0
    for side in range(8):
        other = cell + w.around[side]
        kinds += 1 << 4 * as_int(w.kind[other])
        walls += w.state[other] == WALL
        if w.kind[other] >= EDGE:
            odds = w.chance[other]
            reach |= BITS[side]
            mean, spread = mean + odds, spread + odds * (1 - odds)
            least, most = min(least, odds), max(most, odds)
            twins += abs(odds - w.chance[cell]) < 1e-9
    out = w.traits
    out[r, 7], out[r, 8] = (kinds >> 4 * EDGE & 15) / 3, (kinds >> 4 * INLAND & 15) / 3
    out[r, 9], out[r, 10] = (kinds >> 4 * FREE & 15) / 3, (kinds >> 4 * NUMBER & 15) / 3
    out[r, 11], out[r, 12] = walls / 3, ((kinds >> 4 * BLOCKED & 15) - walls) / 3
    out[r, 13], out[r, 14], out[r, 15], out[r, 16] = spread, mean / 2, least, most
    out[r, 17] = twins / 2
    return reach


@kernel
def _add_telling(w: Space, cell: int, r: int, reach: int) -> float:
    """The chance that its number would free a cell, or -1 if it can show only one number."""
    pairs = tight = 0
    fewest, fewest_own, progress, may_be_zero = 9, 9, 0.0, True
    for rows in range(-2, 3):
        for columns in range(-2, 3):
            clue = cell + rows * w.stride + columns
            if not 0 <= clue < w.size or w.kind[clue] != NUMBER:
                continue
            shift, wanted = 8 * rows + columns, w.wanted[clue]
            theirs = w.reach[clue] << shift if shift > 0 else w.reach[clue] >> -shift
            if theirs & _ITSELF:
                size = _count(theirs)
                pairs, tight = pairs + (size == 2), tight + (wanted == size - 1)
                fewest = min(fewest, size)
            if theirs & reach:
                beyond = theirs & ~reach & ~_ITSELF
                may_be_zero &= wanted <= _count(beyond)
                fewest_own = fewest_own if beyond else min(fewest_own, _count(reach & ~theirs))
                beyond = beyond >> shift if shift > 0 else beyond << -shift
                progress = max(progress, _frees(w, cell, reach & ~theirs, clue, beyond))
    zero = _all_or_none(w, cell, reach)[1] if may_be_zero and reach else 0.0
    dead = not reach or not fewest_own
    progress = 0.0 if dead else min(1.0, max(progress, zero))
    out = w.traits
    out[r, 18], out[r, 19], out[r, 20] = zero, progress, dead
    out[r, 21], out[r, 22] = fewest_own < 9, 1 / (1 + fewest_own)
    out[r, 23], out[r, 24], out[r, 25] = pairs / 2, tight / 2, 2 / fewest
    return -1.0 if dead else progress


@kernel
def _frees(w: Space, cell: int, own: int, clue: int, beyond: int) -> float:
    """The chance that the cell's own neighbours are all safe and the number's all mines, or the
    other way round. The two numbers together then prove it."""
    own_mines, own_safe = _all_or_none(w, cell, own)
    mines, safe = _all_or_none(w, clue, beyond)
    may_fill: bool = _count(beyond) <= w.wanted[clue]
    return own_safe * mines * may_fill * (1.0 if own else 0.3) + own_mines * safe * (beyond != 0)


@kernel
def _all_or_none(w: Space, cell: int, chosen: int) -> tuple[float, float]:
    """The chances that the chosen neighbours are all mines, and that none is."""
    mines = safe = 1.0
    for side in range(8):
        odds, counts = w.chance[cell + w.around[side]], chosen & BITS[side]
        mines, safe = mines * (odds if counts else 1.0), safe * (1 - odds if counts else 1.0)
    return mines, safe


@kernel
def _count(bits: int) -> int:
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found


@kernel
def _add_tosses(w: Space, cell: int, r: int) -> None:
    """The chances that it trades a mine unseen with the next cell, or within a square of four."""
    pair = half_hidden = square = 0.0
    one, along, across = w.chance[cell], 1, w.stride
    for _ in range(4 if one else 0):
        if w.kind[cell + along] >= EDGE:
            trade = _trade(one, w.chance[cell + along])
            near, far = _shut(w, cell - along, across), _shut(w, cell + 2 * along, across)
            pair, half_hidden = pair + trade * near * far, half_hidden + trade * max(near, far)
            if w.kind[cell + across] >= EDGE and w.kind[cell + along + across] >= EDGE:
                hidden = w.chance[cell - along - across] * w.chance[cell + 2 * along - across]
                hidden *= w.chance[cell - along + 2 * across]
                hidden *= w.chance[cell + 2 * along + 2 * across]
                square += hidden * (trade + _trade(one, w.chance[cell + across])) / 2
        along, across = across, -along
    w.traits[r, 29], w.traits[r, 30], w.traits[r, 31] = pair, half_hidden, square


@kernel
def _trade(one: float, other: float) -> float:
    """The most that the chance can be of a mine in just one of two cells, either way round."""
    return 2 * min(one, other, 1 - one, 1 - other)


@kernel
def _shut(w: Space, middle: int, across: int) -> float:
    """The chance that three cells in a line are all mines or wall."""
    return float(w.chance[middle - across] * w.chance[middle] * w.chance[middle + across])
