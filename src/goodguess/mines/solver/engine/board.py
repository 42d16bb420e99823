"""What is known of each cell, and what one number or two together add to it."""

import numpy as np

from goodguess.kernels import as_bool, as_int, count_bits, kernel
from goodguess.mines.solver.engine.space import MINE, SAFE, UNKNOWN, WALL, Array, Space

# Where each neighbour falls in a frame of 8×8 bits, with room for a second number two cells away.
_BITS = np.array([1 << (8 * (3 + r) + 3 + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c])


@kernel
def clear(w: Space, width: int, height: int, mines: int) -> None:
    """A field with nothing known."""
    stride = width + 2
    w.width, w.height, w.stride, w.size = width, height, stride, stride * (height + 2)
    w.mines, w.left, w.unknown, w.waiting = mines, mines, width * height, 0
    for index in range(8):
        place = index + (index > 3)
        w.around[index] = (place // 3 - 1) * stride + place % 3 - 1
    for cell in range(w.size):
        w.state[cell], w.marked[cell], w.room[cell] = WALL, 0, 0
    for row in range(height):
        rows = 1 + (row > 0) + (row < height - 1)
        for column in range(width):
            cell = (row + 1) * stride + column + 1
            w.state[cell] = UNKNOWN
            w.room[cell] = rows * (1 + (column > 0) + (column < width - 1)) - 1


@kernel
def load(w: Space, text: Array, width: int, height: int, mines: int) -> None:
    """A position, from its characters without line ends. `*` and `s` are taken as proven."""
    clear(w, width, height, mines)
    w.playing = 0
    for row in range(height):
        for column in range(width):
            cell, symbol = (row + 1) * w.stride + column + 1, text[row * width + column]
            if 48 <= symbol <= 56:
                settle(w, cell, as_int(symbol - 48))
            elif symbol in (42, 115):
                settle(w, cell, as_int(MINE if symbol == 42 else SAFE))


@kernel
def settle(w: Space, cell: int, state: int) -> None:
    """Note what an unknown cell is, and queue the numbers that this decides."""
    mine = state == MINE
    w.state[cell] = state
    w.unknown -= 1
    w.left -= mine
    for index in range(8):
        other = cell + w.around[index]
        w.room[other] -= 1
        w.marked[other] += mine
        review(w, other)
    review(w, cell)


@kernel
def review(w: Space, cell: int) -> None:
    if w.state[cell] < UNKNOWN and w.room[cell] > 0:
        need = w.state[cell] - w.marked[cell]
        if need == 0 or need == w.room[cell]:
            w.queue[w.waiting] = cell
            w.waiting += 1


@kernel
def decide(w: Space, cell: int, mine: bool) -> None:
    """In a game a safe cell is opened. In an analysis its number stays hidden."""
    settle(w, cell, as_int(MINE if mine else w.near[cell] if w.playing else SAFE))


@kernel
def follow_single_numbers(w: Space) -> None:
    while w.waiting:
        w.waiting -= 1
        clue = w.queue[w.waiting]
        need = w.state[clue] - w.marked[clue]
        if w.room[clue] and (need == 0 or need == w.room[clue]):
            for index in range(8):
                cell = clue + w.around[index]
                if w.state[cell] == UNKNOWN:
                    decide(w, cell, need > 0)


@kernel
def list_clues(w: Space) -> bool:
    """List the numbers that touch unknown cells. False if a number cannot be met."""
    count, sound = 0, True
    for cell in range(w.size):
        if w.state[cell] < UNKNOWN:
            sound &= 0 <= w.state[cell] - w.marked[cell] <= w.room[cell]
            w.clues[count] = cell
            count += w.room[cell] > 0
    w.clue_count = count
    w.work += w.size // 8
    return sound


@kernel
def compare_two_numbers(w: Space) -> bool:
    """Make one deduction from two listed numbers, if there is any.

    If B needs as many more mines than A as it has cells of its own, those are all mines, and A's
    own cells are all safe.
    """
    w.work += 20 * w.clue_count
    for index in range(w.clue_count):
        clue, reach = w.clues[index], 0
        for side in range(8):
            reach |= _BITS[side] * (w.state[clue + w.around[side]] == UNKNOWN)
        w.reach[clue] = reach
    for index in range(w.clue_count):
        a = w.clues[index]
        for rows in range(-2, 3):
            for columns in range(-2, 3):
                b = a + rows * w.stride + columns
                if not (0 <= b < w.size and w.state[b] < UNKNOWN and w.room[b] > 0):
                    continue
                shift = 8 * rows + columns
                theirs = w.reach[b] << shift if shift > 0 else w.reach[b] >> -shift
                if theirs != w.reach[a] and _differ_fully(w, a, b, theirs):
                    _decide_own_cells(w, a, b, theirs)
                    return True
    return False


@kernel
def _differ_fully(w: Space, a: int, b: int, theirs: int) -> bool:
    shared = count_bits(theirs & w.reach[a])
    more = (w.state[b] - w.marked[b]) - (w.state[a] - w.marked[a])
    return bool(shared > 0 and more == w.room[b] - shared)


@kernel
def _decide_own_cells(w: Space, a: int, b: int, theirs: int) -> None:
    for side in range(8):
        cell = b + w.around[side]
        if w.state[cell] == UNKNOWN and not touches(w, cell, a):
            decide(w, cell, as_bool(True))
    for side in range(8):
        if w.reach[a] & ~theirs & _BITS[side]:
            decide(w, a + w.around[side], as_bool(False))


@kernel
def touches(w: Space, one: int, other: int) -> bool:
    """Whether two cells of the field are neighbours, or the same."""
    gap = abs(one - other)
    return bool(gap <= 1 or abs(gap - w.stride) <= 1)
