"""Play where few layouts are left: list them all, and search the game tree."""

import numpy as np

from goodguess.kernels import as_index, as_int, kernel
from goodguess.mines.solver.engine.space import ENDGAME_CELLS, LAYOUTS, MEMO, UNKNOWN, Space

ANY_TOTAL = -1
_MINED = 9
# Up to so many layouts every move is tried. With more, only the safest first and later guesses are.
EXHAUSTIVE, _FIRST_GUESSES, _LATER_GUESSES = 400, 10, 3
_KEYS = np.random.default_rng(0).integers(1 << 48, size=LAYOUTS)


@kernel
def list_layouts(w: Space, total: int) -> bool:
    """Fill `shown` with what each of `cells` shows in every layout. False if they are too many.

    With ANY_TOTAL it is also False unless all the layouts have the same number of mines.
    """
    cells, found, depth, mines, usual = w.cell_count, 0, 0, 0, total
    if cells > ENDGAME_CELLS:
        return False
    for cell in range(w.size):
        w.laid[cell] = 0
    w.search_left, w.choice[0], listed = w.endgame_work, -1, True
    while depth >= 0:
        if depth == cells:
            usual = mines if usual == ANY_TOTAL else usual
            listed &= mines == usual and found < min(w.endgame_layouts, LAYOUTS)
            for index in range(cells if listed else 0):
                w.shown[index, found] = _MINED if w.choice[index] else w.laid[w.cells[index]]
            found += 1
            depth -= 1
            continue
        cell, tried = as_int(w.cells[depth]), w.choice[depth]
        if tried >= 0:
            _lay(w, cell, -as_int(tried), as_int(1))
            mines -= tried
        w.search_left -= 20
        listed &= w.search_left > 0
        # Even when it gives up, the search backs out of every cell, to restore `room`.
        if tried == 1 or not listed:
            depth -= 1
            continue
        w.choice[depth] = tried + 1
        mines += tried + 1
        fits = _lay(w, cell, as_int(tried + 1), as_int(-1))
        if fits and (total == ANY_TOTAL or mines <= total <= mines + cells - depth - 1):
            depth += 1
            w.choice[depth] = -1
    w.layout_count = found
    return listed


@kernel
def _lay(w: Space, cell: int, mines: int, room: int) -> bool:
    fits = True
    for side in range(8):
        other = cell + w.around[side]
        w.laid[other] += mines
        w.room[other] += room
        if w.state[other] < UNKNOWN:
            fits &= 0 <= w.state[other] - w.marked[other] - w.laid[other] <= w.room[other]
    return fits


@kernel
def search(w: Space, first_cell: int) -> bool:
    """Set `best_cell` and `win_chance` for the listed layouts. False if the budget ran out.

    `first_cell` is the move to begin with, or -1 for the best. `best_cell` is -1 where no cell
    can tell any layouts apart.
    """
    layouts = w.layout_count
    w.search_id += 1
    w.search_left, w.first_cell, w.best_cell = w.endgame_work, first_cell, -1
    # Shuffled, so that a cell which is not safe soon shows a mine.
    for index in range(layouts):
        other = _KEYS[index] % (index + 1)
        w.pile[index] = w.pile[other]
        w.pile[other] = index
    for index in range(w.cell_count):
        w.live[index] = index
    zero = as_int(0)
    w.win_chance = _wins(w, zero, layouts, layouts, zero, w.cell_count, zero) / layouts
    return bool(w.search_left > 0)


@kernel
def _wins(w: Space, start: int, layouts: int, top: int, cells_at: int, cells: int, bar: int) -> int:
    """In how many of the layouts in `pile[start:][:layouts]` best play wins.

    An answer of `bar` or less only says that it is no more than that. `top` is the free end of the
    pile, and `live[cells_at:][:cells]` are the cells that may still tell something.
    """
    key = layouts
    for index in range(start, start + layouts):
        key += _KEYS[w.pile[index]]
    place = key % MEMO
    if w.memo_search[place] == w.search_id and w.memo_key[place] == key:
        known = as_int(w.memo_wins[place])  # Negative for an upper bound.
        if known > 0 or -known <= bar:
            return abs(known)
    mine_at = cells_at + cells
    useful = _free_cell_first(w, start, layouts, cells_at, cells) if start else 0
    useful = useful if useful else _rank_cells(w, start, layouts, cells_at, cells)
    best = max(bar, 1)
    breadth = useful
    if w.layout_count > EXHAUSTIVE and (start or w.first_cell < 0):
        breadth = min(useful, _LATER_GUESSES if start else _FIRST_GUESSES)
    for rank in range(mine_at, mine_at + breadth):
        cell, wins = w.live[rank], as_int(w.safe_in[rank])
        if start == 0 and w.first_cell >= 0 and w.first_cell != w.cells[cell]:
            continue
        # A cell wins at most the layouts in which it is safe, and the later ones are less safe.
        if wins <= best or w.search_left <= 0:
            break
        free = wins == layouts
        _sort_by_number(w, start, layouts, top, as_int(cell))
        end = top + 10 + layouts
        for number in range(9):
            begin = top + 10 + (w.pile[top + number - 1] if number else 0)
            size = top + 10 + w.pile[top + number] - begin
            if size > 1 and wins > best:
                wins += _wins(w, begin, size, end, mine_at, useful, best - wins + size) - size
        if wins > best:
            best = wins
            w.best_cell = w.cells[cell] if start == 0 else w.best_cell
        if free:  # Opening a safe cell can never do harm.
            break
    w.memo_search[place], w.memo_key[place] = w.search_id, key
    w.memo_wins[place] = best if best > bar else -best
    return best


@kernel
def _free_cell_first(w: Space, start: int, layouts: int, cells_at: int, cells: int) -> int:
    """If a cell is safe and can tell something, list it and then the others unranked; else 0."""
    first, kept = cells_at + cells, 1
    for index in range(cells_at, first):
        cell, seen = w.live[index], 0
        for layout in range(start, start + layouts):
            seen |= 1 << w.shown[as_index(cell), as_index(w.pile[as_index(layout)])]
            if seen >> _MINED:
                break
        w.search_left -= 8 if seen >> _MINED else layouts
        if seen >> _MINED:
            w.live[first + kept] = cell
            kept += 1
        elif seen & seen - 1:
            w.live[first], w.safe_in[first] = cell, layouts
            for later in range(index + 1, first):
                w.live[first + kept] = w.live[later]
                kept += 1
            return kept
    return 0


@kernel
def _rank_cells(w: Space, start: int, layouts: int, cells_at: int, cells: int) -> int:
    """List, safest first, the cells that can show more than one number.

    A cell that cannot is never worth a guess: acting as if it were safe wins as often.
    """
    first, useful = cells_at + cells, 0
    w.search_left -= (layouts + 4) * cells
    for index in range(cells_at, first):
        cell, seen, safe = w.live[index], 0, 0
        for layout in range(start, start + layouts):
            number = w.shown[as_index(cell), as_index(w.pile[as_index(layout)])]
            seen |= 1 << number
            safe += number != _MINED
        seen &= ~(1 << _MINED)
        if seen & seen - 1 or (start == 0 and w.cells[cell] == w.first_cell):
            place = first + useful
            while place > first and w.safe_in[place - 1] < safe:
                w.live[place], w.safe_in[place] = w.live[place - 1], w.safe_in[place - 1]
                place -= 1
            w.live[place], w.safe_in[place] = cell, safe
            useful += 1
    return useful


@kernel
def _sort_by_number(w: Space, start: int, layouts: int, top: int, cell: int) -> None:
    """Put at `top` where each number's layouts end, and after those ten the sorted layouts."""
    w.search_left -= 3 * layouts + 20
    for number in range(10):
        w.pile[top + number] = 0
    for index in range(start, start + layouts):
        w.pile[top + w.shown[cell, w.pile[index]]] += 1
    reached = 0
    for number in range(10):
        reached, w.pile[top + number] = reached + w.pile[top + number], reached
    for index in range(start, start + layouts):
        counter = top + w.shown[cell, w.pile[index]]
        w.pile[top + 10 + w.pile[counter]] = w.pile[index]
        w.pile[counter] += 1
