"""Play where few layouts are left: list them all, and search the game tree.

A layout, like any set of cells here, is a number with a bit for each of `cells`.
"""

from goodguess.kernels import as_index, as_int, count_bits, kernel
from goodguess.mines.solver.engine.board import touches
from goodguess.mines.solver.engine.hashing import scramble
from goodguess.mines.solver.engine.space import ENDGAME_CELLS, LAYOUTS, MEMO, UNKNOWN, Space

ANY_TOTAL = -1
_MINED = 9
# Every first guess is tried, since the best is often far from the safest. Up to so many layouts all
# the later guesses are tried too, then the three safest, then two, and beyond that one.
ALL_TRIED, _THREE_TRIED, _TWO_TRIED = 400, 8_000, 25_000


@kernel
def list_layouts(w: Space, total: int) -> bool:
    """Put every layout of `cells` at the start of `pile`. False if they are too many.

    With ANY_TOTAL it is also False unless all the layouts have the same number of mines.
    """
    cells, found, depth, layout, usual = w.cell_count, 0, 0, 0, total
    if cells > ENDGAME_CELLS:
        return False
    for cell in range(w.size):
        w.laid[cell] = 0
    w.search_left, w.choice[0], listed = w.endgame_work, -1, True
    while depth >= 0:
        if depth == cells:
            usual = count_bits(layout) if usual == ANY_TOTAL else usual
            listed &= count_bits(layout) == usual and found < min(w.endgame_layouts, LAYOUTS)
            w.pile[found] = layout
            found += 1
            depth -= 1
            continue
        cell, tried = as_int(w.cells[depth]), as_int(w.choice[depth])
        if tried >= 0:
            _lay(w, cell, -tried, as_int(1))
            layout -= tried << depth
        w.search_left -= 20
        listed &= w.search_left > 0
        # Even when it gives up, the search backs out of every cell, to restore `room`.
        if tried == 1 or not listed:
            depth -= 1
            continue
        w.choice[depth] = tried + 1
        layout += tried + 1 << depth
        fits = _lay(w, cell, tried + 1, as_int(-1))
        if fits and (total == ANY_TOTAL or 0 <= total - count_bits(layout) < cells - depth):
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
    layouts, cells, zero = w.layout_count, w.cell_count, as_int(0)
    w.search_id += 1
    w.search_left, w.first_cell, w.best_cell = w.endgame_work, first_cell, -1
    few = 1 + (layouts <= _TWO_TRIED) + (layouts <= _THREE_TRIED)
    w.breadth = cells if layouts <= ALL_TRIED else few
    for cell in range(cells):
        w.neighbours[cell] = 0
        for other in range(cells):
            near = other != cell and touches(w, as_int(w.cells[cell]), as_int(w.cells[other]))
            w.neighbours[cell] |= as_int(near) << other
    w.win_chance = _wins(w, zero, layouts, layouts, (1 << cells) - 1, zero, zero) / layouts
    return bool(w.search_left > 0)


@kernel
def _wins(w: Space, start: int, layouts: int, top: int, closed: int, bar: int, depth: int) -> int:
    """In how many of the layouts in `pile[start:][:layouts]` best play wins.

    An answer of `bar` or less only says that it is no more than that. `top` is the free end of the
    pile, and `closed` are the cells that may still tell something.
    """
    doubtful, free = _doubtful_and_free(w, start, layouts, closed)
    if layouts == 2 and depth:
        return 1 + _tell_apart(w, w.pile[start], w.pile[start + 1], free)
    key = _key(w, start, layouts, doubtful, free)
    place = key % MEMO
    if w.memo_search[place] == w.search_id and w.memo_key[place] == key:
        known = as_int(w.memo_wins[place])  # Negative for an upper bound.
        if known > 0 or -known <= bar:
            return abs(known)
    best, tries, opened = max(bar, 1), w.breadth if depth else ENDGAME_CELLS, -1
    while free and opened < 0:
        cell = _lowest(free)
        free ^= 1 << cell
        opened = cell if _sort_by_number(w, start, layouts, top, cell) else -1
    if opened >= 0:  # Opening a safe cell can never do harm, so nothing else is tried.
        w.ranked[depth, 0], w.safe_in[depth, 0], moves = opened, layouts, 1
    else:
        moves = _rank_guesses(w, start, layouts, doubtful, depth)
    for rank in range(moves):
        cell, wins = as_int(w.ranked[depth, rank]), as_int(w.safe_in[depth, rank])
        # A cell wins at most the layouts in which it is safe, and the later ones are less safe.
        if wins <= best or not tries or w.search_left <= 0:
            break
        if opened < 0 and not _sort_by_number(w, start, layouts, top, cell):
            continue
        begin, end, rest = top + 10, top + 10 + layouts, (free | doubtful) & ~(1 << cell)
        for number in range(_MINED):
            size = w.pile[top + number] - begin
            if size > 1 and wins > best:
                wins += _wins(w, begin, size, end, rest, best - wins + size, depth + 1) - size
            begin += size
        if wins > best:
            best, w.best_cell = wins, w.best_cell if depth else w.cells[cell]
        tries -= 1
    w.memo_search[place], w.memo_key[place] = w.search_id, key
    w.memo_wins[place] = best if best > bar else -best
    return best


@kernel
def _doubtful_and_free(w: Space, start: int, layouts: int, closed: int) -> tuple[int, int]:
    """The cells that the layouts disagree on, and the safe, closed cells that touch those."""
    ever, always, free = 0, -1, 0
    for index in range(start, start + layouts):
        ever |= w.pile[as_index(index)]
        always &= w.pile[as_index(index)]
    doubtful, safe = ever & ~always, closed & ~ever
    while safe:
        cell = _lowest(safe)
        safe ^= 1 << cell
        free |= as_int(w.neighbours[as_index(cell)] & doubtful != 0) << cell
    w.search_left -= 3 * layouts + 20
    return doubtful, free


@kernel
def _tell_apart(w: Space, one: int, other: int, free: int) -> bool:
    while free:
        around = w.neighbours[as_index(_lowest(free))]
        if count_bits(one & around) != count_bits(other & around):
            return True
        free &= free - 1
    return False


@kernel
def _key(w: Space, start: int, layouts: int, doubtful: int, free: int) -> int:
    """Settled cells are left out of it, so positions with different pasts can share an answer."""
    key = scramble(scramble(free))
    for index in range(start, start + layouts):
        key += scramble(w.pile[as_index(index)] & doubtful)
    return key


@kernel
def _rank_guesses(w: Space, start: int, layouts: int, doubtful: int, depth: int) -> int:
    """List the doubtful cells at this depth of `ranked`, safest first, and give their number."""
    count, rest = 0, doubtful
    w.search_left -= (layouts + 8) * count_bits(doubtful) // 4
    while rest:
        cell, safe, place = _lowest(rest), layouts, count
        rest ^= 1 << cell
        if depth == 0 and w.first_cell >= 0 and w.first_cell != w.cells[cell]:
            continue
        for index in range(start, start + layouts):
            safe -= w.pile[as_index(index)] >> cell & 1
        while place and w.safe_in[depth, place - 1] < safe:
            w.ranked[depth, place] = w.ranked[depth, place - 1]
            w.safe_in[depth, place] = w.safe_in[depth, place - 1]
            place -= 1
        w.ranked[depth, place], w.safe_in[depth, place] = cell, safe
        count += 1
    return count


@kernel
def _sort_by_number(w: Space, start: int, layouts: int, top: int, cell: int) -> bool:
    """Put at `top` where each number's layouts end, and after those ten the sorted layouts.

    False instead if the cell can show only one number, and is not `first_cell`. Such a cell is
    never worth a guess: acting as if it were safe wins as often.
    """
    around, reached, numbers = w.neighbours[cell], top + 10, 0
    w.search_left -= 3 * layouts + 20
    for number in range(10):
        w.pile[top + number] = 0
    for index in range(start, start + layouts):
        w.pile[as_index(top + _shown(w.pile[as_index(index)], cell, around))] += 1
    for number in range(10):
        numbers += number != _MINED and w.pile[top + number] > 0
        reached, w.pile[top + number] = reached + w.pile[top + number], reached
    if numbers < 2 and w.cells[cell] != w.first_cell:
        return False
    for index in range(start, start + layouts):
        layout = w.pile[as_index(index)]
        counter = as_index(top + _shown(layout, cell, around))
        w.pile[as_index(w.pile[counter])] = layout
        w.pile[counter] += 1
    return True


@kernel
def _shown(layout: int, cell: int, around: int) -> int:
    return _MINED if layout >> cell & 1 else count_bits(layout & around)


@kernel
def _lowest(cells: int) -> int:
    return count_bits(cells - 1 & ~cells)
