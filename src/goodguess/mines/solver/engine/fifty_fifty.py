"""Coin tosses: those that cannot be avoided, and those that a guess elsewhere may prevent."""

import math

import numpy as np

from goodguess.kernels import kernel
from goodguess.mines.solver.engine.counting import count
from goodguess.mines.solver.engine.space import MINE, SAFE, UNKNOWN, Space
from goodguess.mines.solver.engine.totals import COUNTED

# Cells that can trade their mines unseen, as (row, column): two sides, then the cells that would
# tell the sides apart unless they are mines. The sides alternate.
_SHAPES = np.array(
    [
        [(0, 0), (0, 1), (-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
        [(0, 0), (1, 0), (-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
        [(0, 0), (0, 1), (1, 1), (1, 0), (-1, -1), (-1, 2), (2, -1), (2, 2)],
    ]
)
_TRADERS = np.array([2, 2, 4])
# A toss is counted only if at most so many of the cells around it are unknown, and it seems likely.
_MOST_BYSTANDERS, _NEGLIGIBLE = 2, 0.004
_BYSTANDER = 0.6  # The worth of ruling a toss out, where settling it is worth 1.


@kernel
def unavoidable(w: Space) -> int:
    """A cell of a chain that has two layouts which no cell will ever tell apart; else -1."""
    for cell in range(w.size):
        w.colour[cell] = 0
    for start in range(w.size):
        if w.state[start] == UNKNOWN and not w.colour[start] and abs(w.risk[start] - 0.5) < 1e-9:
            length = _chain(w, start)
            if length > 1 and _is_hidden(w, length):
                return start
            for index in range(length):
                w.colour[w.cells[index]] = 2
    return -1


@kernel
def _chain(w: Space, start: int) -> int:
    """Colour 1 and -1 the cells that are linked by numbers with one mine in two cells."""
    w.cells[0], w.colour[start] = start, 1
    done, length = 0, 1
    while done < length:
        cell = w.cells[done]
        done += 1
        for side in range(8):
            clue = cell + w.around[side]
            if w.state[clue] < UNKNOWN and w.room[clue] == 2:
                for across in range(8):
                    other = clue + w.around[across]
                    if w.state[other] == UNKNOWN and not w.colour[other]:
                        w.cells[length], w.colour[other] = other, -w.colour[cell]
                        length += 1
    return length


@kernel
def _is_hidden(w: Space, length: int) -> bool:
    balance = 0
    for index in range(length):
        cell = w.cells[index]
        balance += w.colour[cell]
        for side in range(8):
            watcher = cell + w.around[side]
            if w.state[watcher] <= UNKNOWN and abs(w.colour[watcher]) != 1:
                seen = 0
                for across in range(8):
                    colour = w.colour[watcher + w.around[across]]
                    seen += colour if colour != 2 else 0
                if seen:
                    return False
    return balance == 0


@kernel
def weigh_threats(w: Space) -> int:
    """Set each cell's `bonus` for the coin tosses that opening it would settle or rule out.

    Half the layouts that hold a toss are lost whatever is played, so dying in them costs half as
    much. Gives a cell that is a mine only in such layouts, and so costs nothing; else -1.
    """
    for corner in range(w.size):
        if w.state[corner] != UNKNOWN or w.work > w.work_ends:
            continue
        for shape in range(3):
            chance = _chance_of_toss(w, corner, shape)
            for index in range(8 if chance else 0):
                cell = _cell_of(w, corner, shape, index)
                if 0 <= cell < w.size and w.state[cell] == UNKNOWN:
                    if index < _TRADERS[shape] and chance > w.risk[cell] * (1 - 1e-9):
                        return cell
                    w.bonus[cell] += chance * (1.0 if index < _TRADERS[shape] else _BYSTANDER)
    return -1


@kernel
def _cell_of(w: Space, corner: int, shape: int, index: int) -> int:
    return int(corner + _SHAPES[shape, index, 0] * w.stride + _SHAPES[shape, index, 1])


@kernel
def _chance_of_toss(w: Space, corner: int, shape: int) -> float:
    """The chance that the first side has the mines and nothing can show it."""
    traders, rough, supposed = _TRADERS[shape], 1.0, 0
    for index in range(8):
        cell = _cell_of(w, corner, shape, index)
        state = w.state[cell] if 0 <= cell < w.size else MINE
        if state < UNKNOWN or (index < traders and state != UNKNOWN):
            return 0.0
        if state == UNKNOWN:
            w.cells[supposed] = cell
            supposed += 1
            rough *= w.risk[cell] if index >= traders or index % 2 == 0 else 1.0
    if rough < _NEGLIGIBLE or supposed - traders > _MOST_BYSTANDERS:
        return 0.0
    left, unknown = w.left, w.unknown
    for index in range(supposed):
        mine = index >= traders or index % 2 == 0
        w.state[w.cells[index]] = MINE if mine else SAFE
        w.left -= mine
    w.unknown -= supposed
    chance = math.exp(w.log_count - w.base_log) if count(w) == COUNTED else 0.0
    for index in range(supposed):
        w.state[w.cells[index]] = UNKNOWN
    w.left, w.unknown = left, unknown
    return chance
