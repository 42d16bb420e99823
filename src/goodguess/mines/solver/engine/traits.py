"""Describing the position that was just counted, for the network.

Each cell of the edge gets a row of `traits`, and each region a row of `region_traits`. A region is
unknown cells that touch each other or the same number. No trait depends on which way up the field
is, or on whether a proven mine has been marked.
"""

import math

from goodguess.kernels import as_int, kernel
from goodguess.mines.solver.engine import cell_traits
from goodguess.mines.solver.engine.board import BITS
from goodguess.mines.solver.engine.cell_traits import BLOCKED, EDGE, FREE, INLAND, NUMBER, OPEN
from goodguess.mines.solver.engine.layers import SEA
from goodguess.mines.solver.engine.space import MINE, REGIONS, ROWS, UNKNOWN, WALL, Space


@kernel
def describe(w: Space) -> bool:
    """Also sets `free` and `follow`: how many safe cells can tell something, and the best of them.

    False if there are too many cells or regions.
    """
    _classify(w)
    w.rows = w.regions = w.free = 0
    w.follow, w.keenest = -1, -1.0
    for start in range(w.size):
        if w.kind[start] >= EDGE and not w.colour[start] and not _add_region(w, start):
            return False
    _add_whole_field(w)
    _link_rows(w)
    w.work += w.size + 100 * w.rows
    return True


@kernel
def _classify(w: Space) -> None:
    """Set each cell's `kind` and `chance` of a mine, and what each number still wants."""
    least = 1.0
    for cell in range(w.size):
        state, w.colour[cell] = w.state[cell], 0
        if state == UNKNOWN:
            odds = w.odds[w.node[cell]]
            doubtful = INLAND if w.node[cell] == SEA else EDGE
            w.kind[cell] = FREE if odds == 0 else BLOCKED if odds == 1 else doubtful
            w.chance[cell] = odds
            least = min(least, odds if odds else 1.0)
        else:
            blocked = state in (MINE, WALL)
            w.kind[cell], w.chance[cell] = BLOCKED if blocked else OPEN, 1.0 if blocked else 0.0
    w.least_risk = least
    for index in range(w.clue_count):
        clue = w.clues[index]
        reach, wanted = 0, as_int(w.state[clue])
        for side in range(8):
            other = clue + w.around[side]
            reach |= BITS[side] * (w.kind[other] >= EDGE)
            wanted -= (w.kind[other] == BLOCKED) & (w.state[other] != WALL)
        w.reach[clue], w.wanted[clue], w.kind[clue] = reach, wanted, NUMBER if reach else OPEN


@kernel
def _flood(w: Space, start: int) -> int:
    """List in `cells` the region of a cell, with its numbers, and give their count."""
    w.cells[0], w.colour[start] = start, 1
    done, found = 0, 1
    while done < found:
        cell = w.cells[done]
        done += 1
        lowest = EDGE if w.kind[cell] == NUMBER else NUMBER if w.kind[cell] == EDGE else FREE
        for side in range(8):
            other = cell + w.around[side]
            if w.kind[other] >= lowest and not w.colour[other]:
                w.cells[found], w.colour[other] = other, 1
                found += 1
    return found


@kernel
def _add_region(w: Space, start: int) -> bool:
    if w.regions == REGIONS:
        return False
    first_row, free_before = w.rows, w.free
    size = inland = on_side = corners = 0
    mines, least = 0.0, 1.0
    for index in range(_flood(w, start)):
        cell = as_int(w.cells[index])
        if w.kind[cell] >= EDGE:
            size, mines, least = size + 1, mines + w.chance[cell], min(least, w.chance[cell])
        if w.kind[cell] == INLAND:
            upright = w.state[cell - 1] == WALL or w.state[cell + 1] == WALL
            level = w.state[cell - w.stride] == WALL or w.state[cell + w.stride] == WALL
            inland, on_side = inland + 1, on_side + (upright or level)
            corners += upright and level
        elif w.kind[cell] != NUMBER:
            if w.rows == ROWS:
                return False
            cell_traits.add_row(w, cell)
    r, free, spare = w.regions, w.free - free_before, abs(mines - round(mines))
    w.regions += 1
    w.region_end[r], w.region_cells[r], w.region_inland[r] = w.rows, size, inland
    out = w.region_traits
    out[r, 0], out[r, 1], out[r, 2] = math.log(size) / 4, size / 200, 2 / size
    out[r, 3], out[r, 4], out[r, 5] = math.log1p(inland) / 4, inland / 200, inland > 0
    out[r, 6], out[r, 7] = math.log1p(on_side) / 3, on_side / 40
    out[r, 8], out[r, 9] = corners / 2, corners > 0
    out[r, 10], out[r, 11], out[r, 12] = 2 * mines / size, 2 * spare, spare < 1e-9
    out[r, 13], out[r, 14], out[r, 15] = (w.rows - first_row) / 30, 3 * least, 1 / (1 + mines)
    out[r, 16], out[r, 17], out[r, 18] = free > 0, min(free, 3) / 3, min(free, 8) / 8
    out[r, 19] = 4 * w.odds[SEA] if inland else 0.0
    return True


@kernel
def _link_rows(w: Space) -> None:
    """For each row, how far off its neighbours' rows are. 0 stands for a neighbour with none."""
    for row in range(w.rows):
        for side in range(8):
            other = w.cell_of[row] + w.around[side]
            has_row = FREE <= w.kind[other] <= EDGE
            w.links[row, side] = w.row_of[other] - row if has_row else 0


@kernel
def _add_whole_field(w: Space) -> None:
    """What lies outside each region, which says how much the count of mines will help it."""
    cells = inland = 0
    for r in range(w.regions):
        cells, inland = cells + w.region_cells[r], inland + w.region_inland[r]
    out, layouts = w.region_traits, max(w.log_count, 0.0)
    for r in range(w.regions):
        others, elsewhere = cells - w.region_cells[r], inland - w.region_inland[r]
        out[r, 20], out[r, 21] = math.log1p(others) / 4, w.region_cells[r] / cells
        out[r, 22], out[r, 23] = math.log1p(elsewhere) / 4, elsewhere > 0
        out[r, 24], out[r, 25] = math.log1p(layouts) / 4, math.exp(-layouts / 8)
        out[r, 26], out[r, 27] = math.exp(-layouts / 3), 1 / w.regions
        out[r, 28], out[r, 29] = 4 * w.odds[SEA] if inland else 0.0, inland > 0
        out[r, 30], out[r, 31] = w.free > 0, 3 * w.least_risk
