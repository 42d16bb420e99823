"""Choosing the cell to risk when none is safe."""

import math

from goodguess.kernels import as_bool, as_int, kernel
from goodguess.mines.solver.engine import endgame, fifty_fifty, second_look
from goodguess.mines.solver.engine.hashing import scramble
from goodguess.mines.solver.engine.layers import SEA
from goodguess.mines.solver.engine.look_ahead import examine
from goodguess.mines.solver.engine.space import SHORTLIST, UNKNOWN, Space

SAFEST, TOSS, POCKET, ENDGAME, LOOK_AHEAD, ESTIMATE = range(6)
# Looking ahead stops after this many counted values, which only a huge or tangled field reaches.
_WORK = 10_000_000
_NEARLY_AS_SAFE, _MOST_CANDIDATES = 0.84, 150
_TOSS = 0.7  # The share of a cell's bonus that counts as safety.
_PROGRESS = 0.001  # Only breaks ties.
# A cell that tells nothing, or lies in a small region, is chosen only for want of any other.
_DEAD, _PUT_OFF, _SMALL_REGION = 0.3, 0.5, 8


@kernel
def choose(w: Space) -> int:
    """The cell to open in the position just counted, with the rule that chose it in `why`."""
    safest = note_risks(w)
    w.work_ends = w.work + _WORK // 2
    # A pocket or a toss costs nothing, so only a search of every move comes before them.
    small = w.base_log < math.log(endgame.ALL_TRIED + 0.5)
    cell = _best_by_endgame(w, safest) if small else -1
    if cell < 0:
        w.why = POCKET
        cell = _measure_regions(w)
    if cell < 0 and w.fifty_fifty:
        w.why = TOSS
        cell = fifty_fifty.unavoidable(w)
        cell = cell if cell >= 0 else fifty_fifty.weigh_threats(w)
    if cell < 0 and not small:
        cell = _best_by_endgame(w, safest)
    if cell < 0:
        w.why = LOOK_AHEAD if w.look_ahead else SAFEST
        cell = _best_by_look_ahead(w, safest) if w.look_ahead else safest
    return cell


@kernel
def note_risks(w: Space) -> int:
    """Keep the position's odds, which later counts overwrite, and give the safest cell."""
    w.base_log, safest, least = w.log_count, -1, 2.0
    for cell in range(w.size):
        if w.state[cell] == UNKNOWN:
            w.risk[cell], w.bonus[cell] = w.odds[w.node[cell]], 0.0
            w.region_size[cell], w.group_of[cell] = 0, w.node[cell]
            # Among equals, the fewer its neighbours the likelier a cell is to show a 0.
            if w.risk[cell] + 1e-12 * w.room[cell] < least:
                safest, least = cell, w.risk[cell] + 1e-12 * w.room[cell]
    return safest


@kernel
def _best_by_endgame(w: Space, safest: int) -> int:
    """-1 if there are too many layouts, or the search runs out of its budget."""
    w.why = ENDGAME
    if w.base_log < math.log(w.endgame_layouts + 0.5) and solve_endgame(w, as_int(-1)):
        return int(w.best_cell if w.best_cell >= 0 else safest)
    return -1


@kernel
def solve_endgame(w: Space, first_cell: int) -> bool:
    """Search the whole game. Cells that touch no number go last, so dead ends show early."""
    w.cell_count = 0
    for cell in range(w.size):
        w.colour[cell] = 0
    for sea in range(2):
        for cell in range(w.size):
            if w.state[cell] == UNKNOWN and not w.colour[cell] and (sea or w.group_of[cell] != SEA):
                _gather(w, cell, as_bool(False))
    return endgame.list_layouts(w, w.left) and endgame.search(w, first_cell)


@kernel
def _gather(w: Space, start: int, by_touch: bool) -> None:
    """Add to `cells` those that are linked to this one by numbers, or also by touching."""
    done = w.cell_count
    w.cells[done], w.colour[start] = start, 1
    w.cell_count += 1
    while done < w.cell_count:
        cell = w.cells[done]
        done += 1
        for side in range(8):
            near = cell + w.around[side]
            is_clue = w.state[near] < UNKNOWN
            for across in range(8 if is_clue else 1 if by_touch else 0):
                other = near + w.around[across] if is_clue else near
                if w.state[other] == UNKNOWN and not w.colour[other]:
                    w.cells[w.cell_count], w.colour[other] = other, 1
                    w.cell_count += 1


@kernel
def _measure_regions(w: Space) -> int:
    """Set `region_size`, and give the best move of a pocket if there is one; else -1.

    A pocket is a region that is walled off and has a fixed number of mines. Nothing elsewhere will
    ever bear on it, so it can be solved exactly, alone and now.
    """
    for cell in range(w.size):
        w.colour[cell] = 0
    for start in range(w.size):
        if w.state[start] != UNKNOWN or w.colour[start]:
            continue
        w.cell_count, mines, inland, safest = 0, 0.0, False, start
        _gather(w, start, as_bool(True))
        for index in range(w.cell_count):
            cell = w.cells[index]
            w.region_size[cell] = w.cell_count
            mines += w.risk[cell]
            inland |= w.group_of[cell] == SEA
            safest = cell if w.risk[cell] < w.risk[safest] else safest
        fixed = not inland and abs(mines - round(mines)) < 1e-9 and w.cell_count < w.unknown
        listed = fixed and w.endgame_layouts and endgame.list_layouts(w, as_int(endgame.ANY_TOTAL))
        if listed and endgame.search(w, as_int(-1)):
            return int(w.best_cell if w.best_cell >= 0 else safest)
    return -1


@kernel
def _best_by_look_ahead(w: Space, safest: int) -> int:
    _list_candidates(w, safest)
    w.work_ends = w.work + _WORK
    _make_shortlist(w)
    best, most = w.shortlist[0] if w.listed else safest, -math.inf
    for place in range(w.listed if w.listed > 1 else 0):
        worth = second_look.worth(w, w.shortlist[place], w.scores[place])
        if w.work > w.work_ends:  # This look was cut short.
            break
        if worth > most:
            best, most = w.shortlist[place], worth
    return int(best)


@kernel
def _make_shortlist(w: Space) -> None:
    """The candidates whose scores are within `margin` of the best, in order and one to a score."""
    bar, w.listed = 0.0, 0
    for index in range(w.candidate_count):
        cell = as_int(w.candidates[index])
        if w.promise[cell] * (1 + _PROGRESS) <= bar or w.work > w.work_ends:
            break
        weight = w.promise[cell] / (1 - w.risk[cell])
        score = weight * examine(w, cell, bar / weight / (1 + _PROGRESS))
        score *= (1 + _PROGRESS * w.progress) * (_DEAD if w.dead else 1.0)
        fresh = score > bar
        for place in range(w.listed):
            fresh &= abs(w.scores[place] - score) > 1e-10
        if fresh:
            place = w.listed
            while place and w.scores[place - 1] < score:
                w.shortlist[place], w.scores[place] = w.shortlist[place - 1], w.scores[place - 1]
                place -= 1
            w.shortlist[place], w.scores[place] = cell, score
            w.listed = min(w.listed + 1, SHORTLIST)
            bar = w.scores[0] * (1 - w.margin)
    while w.listed > 1 and w.scores[w.listed - 1] < bar:
        w.listed -= 1


@kernel
def _list_candidates(w: Space, safest: int) -> None:
    """The cells that are nearly as safe as any, one of each kind, the most promising first."""
    count, least = 0, (1 - w.risk[safest]) * _NEARLY_AS_SAFE
    for cell in range(w.size):
        if w.state[cell] != UNKNOWN:
            continue
        promise = 1 - w.risk[cell] + _TOSS * min(w.bonus[cell], w.risk[cell])
        # The mine count often settles a small region at the end, so it is better left until then.
        w.promise[cell] = promise * (_PUT_OFF if w.region_size[cell] < _SMALL_REGION else 1.0)
        likeness = scramble(as_int(w.group_of[cell]) + 7919) + int(w.promise[cell] * 1e9)
        for side in range(8):
            other = cell + w.around[side]
            likeness += scramble(as_int(w.group_of[other])) if w.state[other] == UNKNOWN else 0
        fresh = promise >= least or w.region_size[safest] < _SMALL_REGION
        for index in range(count if fresh else 0):
            fresh &= w.likeness[w.candidates[index]] != likeness
        if fresh:
            w.likeness[cell], place = likeness, count
            while place and _goes_before(w, cell, as_int(w.candidates[place - 1])):
                w.candidates[place] = w.candidates[place - 1]
                place -= 1
            w.candidates[place] = cell
            count += 1
    w.candidate_count = min(count, _MOST_CANDIDATES)


@kernel
def _goes_before(w: Space, cell: int, other: int) -> bool:
    gap = w.promise[cell] - w.promise[other]
    return bool(gap > 1e-12 or (gap > -1e-12 and w.room[cell] < w.room[other]))
