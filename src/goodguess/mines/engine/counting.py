"""Exact odds, by counting the layouts that fit.

Cells that touch the same numbers form a group. The groups of one connected part are taken one at a
time; a *state* is how many mines each half-counted number has so far, and holds the number of ways
to reach it for each total of mines. The parts are then joined by their totals, with the *sea* of
cells that touch no number. A pass backwards gives each group's share of the layouts.

Up to 1,000 unknown cells every count fits a float. Beyond that each mine is given a weight, the
*tilt*, that centres the counts on the true total, and each layer is scaled. A count that is not
zero is then never let fall below FLOOR, so zero always means that there is no layout.
"""

import math

import numpy as np

from goodguess.kernels import kernel
from goodguess.mines.engine.space import (
    BUCKETS,
    CELLS,
    MINE,
    SLOTS,
    STATES,
    STEPS,
    UNKNOWN,
    VALUES,
    Space,
)

COUNTED, IMPOSSIBLE, TOO_COMPLEX = 0, 1, 2
GREEDY, BY_COLUMNS, BY_ROWS = 0, 1, 2
SEA = 0

FLOOR = 1e-100
# A sum of scaled counts above this owes nothing that shows to those that were raised to FLOOR.
_TRUSTED = 1e-60
_UNSCALED_CELLS = 1000
_WIDEST_TILT = 18.0  # As a logarithm.
_UNOPENED, _CLOSED, _NO_SLOT = -1, -2, 63
_LOG_FACTORIAL = np.array([math.lgamma(n + 1) for n in range(CELLS)])
_WAYS = np.array([[float(math.comb(n, k)) for k in range(9)] for n in range(9)])


@kernel
def count(w: Space) -> int:
    """Set `log_count` to the logarithm of the number of layouts that fit the listed clues."""
    w.scaled = w.unknown > _UNSCALED_CELLS or w.any_total
    if not (0 <= w.left <= w.unknown or w.any_total):
        return IMPOSSIBLE
    density = min(max(w.left / max(w.unknown, 1), 0.001), 0.999)
    tilt = math.log(density / (1 - density)) if w.scaled else 0.0
    least, most = -_WIDEST_TILT, _WIDEST_TILT
    for _ in range(20):
        _set_tilt(w, math.exp(tilt))
        outcome = _count_parts(w) if _group(w) else IMPOSSIBLE
        w.work += w.value_count + 30 * w.clue_count
        if outcome != COUNTED:
            return outcome
        total = _join_parts(w)
        if total == 0:
            return IMPOSSIBLE
        if total > _TRUSTED:
            return COUNTED
        if total < 0:
            break
        if _mean_mines(w) > w.left:
            most = tilt
        else:
            least = tilt
        tilt = (least + most) / 2
    return TOO_COMPLEX


@kernel
def share_out(w: Space) -> int:
    """After `count`, set `odds[node[cell]]` for every unknown cell."""
    for part in range(w.parts - 1, -1, -1):
        _pass_back(w, part)
        for layer in range(w.part_layers[part + 1] - 1, w.part_layers[part] - 1, -1):
            if not _layer_back(w, layer):
                return TOO_COMPLEX
    return COUNTED


@kernel
def _set_tilt(w: Space, tilt: float) -> None:
    if tilt != w.tilt:
        w.tilt = tilt
        for size in range(9):
            for mines in range(9):
                w.ways[size, mines] = _WAYS[size, mines] * tilt**mines


@kernel
def _group(w: Space) -> bool:
    """Split the cells by each number in turn. A group's numbers are its chain of parents."""
    for index in range(w.edge_count):
        w.node[w.edge[index]] = SEA
    nodes, edge, sound = 1, 0, True
    w.split_by[SEA] = -1
    for clue in range(w.clue_count):
        at = w.clues[clue]
        need, members = w.state[at], 0
        for side in range(8):
            cell = at + w.around[side]
            need -= w.state[cell] == MINE
            if w.state[cell] != UNKNOWN:
                continue
            old = w.node[cell]
            if w.split_by[old] != clue:
                w.split_by[old], w.split_to[old] = clue, nodes
                w.parent[nodes], w.clue_of[nodes], w.split_by[nodes] = old, clue, -1
                w.group_size[nodes], w.placed[nodes] = 0, 0
                nodes += 1
            w.edge[edge] = cell
            edge += old == SEA
            w.node[cell] = w.split_to[old]
            w.group_size[old] -= 1
            w.group_size[w.split_to[old]] += 1
            w.members[clue, members] = cell
            members += 1
        w.need[clue], w.unplaced[clue], w.member_count[clue] = need, members, members
        w.slot[clue] = _UNOPENED
        sound &= 0 <= need <= members
    w.edge_count, w.group_size[SEA] = edge, w.unknown - edge
    return sound


@kernel
def _count_parts(w: Space) -> int:
    w.state_count = w.step_count = w.value_count = w.layers = w.parts = w.slots_used = 0
    w.log_count = 0.0
    for first in range(w.clue_count):
        if w.unplaced[first] == 0:
            continue
        w.part_layers[w.parts] = w.layers
        states = _new_total(w, np.int64(0), np.int64(0))
        if states < 0:
            return TOO_COMPLEX
        w.key[states], w.forward[w.offset[states]] = 0, 1.0
        clue = first
        while clue >= 0:
            for member in range(w.member_count[clue]):
                group = np.int64(w.node[w.members[clue, member]])
                if not w.placed[group]:
                    following = w.state_count
                    outcome = _add_layer(w, group, states)
                    if outcome != COUNTED:
                        return outcome
                    states = following
            clue = _next_clue(w)
        w.part_state[w.parts] = states
        w.parts += 1
    w.part_layers[w.parts] = w.layers
    w.layer_steps[w.layers] = w.step_count
    return COUNTED


@kernel
def _next_clue(w: Space) -> int:
    """The half-counted number to finish next. The fewer are open at once, the fewer the states."""
    best, least = -1, 1 << 40
    for slot in range(SLOTS):
        if w.slots_used >> slot == 0:
            break
        if w.slots_used >> slot & 1:
            clue = w.slot_clue[slot]
            cost = np.int64(w.clues[clue])
            if w.order == BY_COLUMNS:
                cost += cost % w.stride * CELLS
            elif w.order == GREEDY:
                cost += (_would_open(w, clue) if w.slots_used > 7 else w.unplaced[clue]) * CELLS
            if cost < least:
                best, least = clue, cost
    return best


@kernel
def _would_open(w: Space, clue: int) -> int:
    opened = 0
    for member in range(w.member_count[clue]):
        node = w.node[w.members[clue, member]]
        while node != SEA and not w.placed[w.node[w.members[clue, member]]]:
            other = w.clue_of[node]
            if w.slot[other] == _UNOPENED:
                fresh = True
                for earlier in range(opened):
                    fresh &= w.opening[earlier] != other
                w.opening[opened] = other
                opened += fresh
            node = w.parent[node]
    return opened


@kernel
def _add_layer(w: Space, group: int, first_state: int) -> int:
    """Extend the states from `first_state` on by every number of mines that the group can hold."""
    size = w.group_size[group]
    w.placed[group] = 1
    clues, keep, add, node = 0, -1, 0, group
    while node != SEA:
        clue = w.clue_of[node]
        slot = w.slot[clue]
        w.unplaced[clue] -= size
        w.shifts[clues] = 3 * slot if slot >= 0 else _NO_SLOT
        w.needs[clues], w.rooms[clues] = w.need[clue], w.unplaced[clue]
        clues += 1
        if w.unplaced[clue] == 0:
            w.slot[clue] = _CLOSED
            if slot >= 0:
                keep &= ~(7 << 3 * slot)
                w.slots_used &= ~(1 << slot)
        else:
            slot = slot if slot >= 0 else _take_slot(w, clue)
            if slot == SLOTS:
                return TOO_COMPLEX
            add += 1 << 3 * slot
        node = w.parent[node]
    layer, following = w.layers, w.state_count
    w.layer_group[layer], w.layer_steps[layer] = group, w.step_count
    w.layers += 1
    if not _add_steps(w, size, first_state, clues, keep, add):
        return TOO_COMPLEX
    if w.state_count == following:
        return IMPOSSIBLE
    w.layer_values[layer] = w.offset[first_state] + w.low[first_state]
    return COUNTED if _layer_forward(w, layer, following) else TOO_COMPLEX


@kernel
def _take_slot(w: Space, clue: int) -> int:
    slot = 0
    while w.slots_used >> slot & 1:
        slot += 1
    if slot < SLOTS:
        w.slots_used |= 1 << slot
        w.slot[clue], w.slot_clue[slot] = slot, clue
    return slot


@kernel
def _add_steps(w: Space, size: int, first_state: int, clues: int, keep: int, add: int) -> bool:
    last_state = states = w.state_count
    steps, most = w.step_count, (last_state - first_state) * (size + 1)
    if states + most + CELLS > STATES or steps + most > STEPS:
        return False
    buckets = 4
    while buckets < min(2 * most, BUCKETS):
        buckets *= 2
    for index in range(buckets):
        w.bucket[index] = 0
    for source in range(first_state, last_state):
        key, fewest, fullest = w.key[source], 0, size
        for clue in range(clues):
            need = w.needs[clue] - (key >> w.shifts[clue] & 7)
            fewest, fullest = max(fewest, need - w.rooms[clue]), min(fullest, need)
        for mines in range(fewest, fullest + 1):
            after = (key & keep) + mines * add
            index = (after ^ after >> 29) * 0x2545F4914F6CDD1D >> 36 & buckets - 1
            while w.bucket[index] and w.key[w.bucket[index]] != after:
                index = index + 1 & buckets - 1
            low, high, target = w.low[source] + mines, w.high[source] + mines, w.bucket[index]
            if target:
                low, high = min(low, w.low[target]), max(high, w.high[target])
            else:
                target = w.bucket[index] = states
                states += 1
            w.key[target], w.low[target], w.high[target] = after, low, high
            w.source[steps], w.target[steps], w.step_mines[steps] = source, target, mines
            steps += 1
    w.state_count, w.step_count = states, steps
    return True


@kernel
def _layer_forward(w: Space, layer: int, first_state: int) -> bool:
    start = w.value_count
    for state in range(first_state, w.state_count):
        if not _allot(w, state):
            return False
    size = w.group_size[w.layer_group[layer]]
    for step in range(w.layer_steps[layer], w.step_count):
        source, mines = w.source[step], w.step_mines[step]
        ways, here, there = w.ways[size, mines], w.offset[source], w.offset[w.target[step]] + mines
        for total in range(w.low[source], w.high[source] + 1):
            w.forward[np.uint64(there + total)] += ways * w.forward[np.uint64(here + total)]
    if w.scaled:
        w.log_count += _rescale(w.forward, start, w.value_count)
    return True


@kernel
def _allot(w: Space, state: int) -> bool:
    """Give a state zeroed room for its totals: the count for `k` is at `offset + k`."""
    start = w.value_count
    end = start + w.high[state] - w.low[state] + 1
    if end > min(w.budget, VALUES):
        return False
    w.offset[state], w.value_count = start - w.low[state], end
    for index in range(start, end):
        w.forward[np.uint64(index)] = w.backward[np.uint64(index)] = 0.0
    return True


@kernel
def _new_total(w: Space, low: int, high: int) -> int:
    """A state that stands alone, or -1 if there is no room."""
    state = w.state_count
    if state >= STATES:
        return -1
    w.low[state], w.high[state] = low, high
    w.state_count += 1
    return state if _allot(w, state) else -1


@kernel
def _rescale(values: Space, start: int, end: int) -> float:
    """Make the largest 1, keep the smallest from rounding to 0, and give the factor's logarithm."""
    largest = 0.0
    for index in range(start, end):
        largest = max(largest, values[index])
    for index in range(start, end):
        if values[index] > 0:
            values[index] = max(values[index] / largest, FLOOR)
    return math.log(largest) if largest else 0.0


@kernel
def _join_parts(w: Space) -> float:
    """The weight of all layouts, or -1 if there is no room. `total_state[p]` joins parts below p."""
    joined = w.total_state[0] = _new_total(w, np.int64(0), np.int64(0))
    if joined < 0:
        return -1.0
    w.forward[w.offset[joined]] = 1.0
    for part in range(w.parts):
        before, own = joined, w.part_state[part]
        low, high = w.low[before] + w.low[own], w.high[before] + w.high[own]
        joined = w.total_state[part + 1] = _new_total(w, np.int64(low), np.int64(high))
        if joined < 0:
            return -1.0
        for mines in range(w.low[own], w.high[own] + 1):
            ways, here, there = w.forward[w.offset[own] + mines], w.offset[before], w.offset[joined]
            for total in range(w.low[before], w.high[before] + 1):
                w.forward[there + total + mines] += ways * w.forward[here + total]
        if w.scaled:
            w.log_count += _rescale(w.forward, np.int64(w.offset[joined] + low), w.value_count)
    return _join_sea(w, joined)


@kernel
def _join_sea(w: Space, joined: int) -> float:
    sea, at, log_tilt = w.group_size[SEA], w.offset[joined], math.log(w.tilt)
    low, high = w.low[joined], w.high[joined]
    if w.any_total:
        for total in range(low, high + 1):
            w.backward[at + total] = 1.0
        w.odds[SEA] = w.tilt / (1 + w.tilt)
        return 1.0
    low, high, top = max(low, w.left - sea), min(high, w.left), -math.inf
    for total in range(low, high + 1):
        rest = w.left - total
        ways = _LOG_FACTORIAL[sea] - _LOG_FACTORIAL[rest] - _LOG_FACTORIAL[sea - rest]
        w.backward[at + total] = ways + rest * log_tilt
        top = max(top, w.backward[at + total])
    top = top if w.scaled else 0.0
    layouts = mined = safe = 0.0
    for total in range(low, high + 1):
        w.backward[at + total] = max(math.exp(w.backward[at + total] - top), FLOOR)
        weight = w.forward[at + total] * w.backward[at + total]
        layouts += weight
        mined += weight * (w.left - total)
        safe += weight * (sea - w.left + total)
    if layouts:
        w.log_count += math.log(layouts) + top - w.left * log_tilt
        w.odds[SEA] = _chance(mined, safe)
    return layouts


@kernel
def _chance(mined: float, safe: float) -> float:
    """Exactly 0 or 1 only where no layout says otherwise."""
    if mined == 0 or safe == 0:
        return 1.0 if mined else 0.0
    return min(max(mined / (mined + safe), 1e-300), 1 - 2.0**-53)


@kernel
def _mean_mines(w: Space) -> float:
    """How many mines the tilt would put on the field, if the total were free."""
    joined, weight, mines = w.total_state[w.parts], 0.0, 0.0
    for total in range(w.low[joined], w.high[joined] + 1):
        weight += w.forward[w.offset[joined] + total]
        mines += w.forward[w.offset[joined] + total] * total
    return float(mines / weight + w.group_size[SEA] * w.tilt / (1 + w.tilt))


@kernel
def _pass_back(w: Space, part: int) -> None:
    """From the ways to finish after a part, those to finish after its own total, and before it."""
    before, own = w.total_state[part], w.part_state[part]
    here, there = w.offset[before], w.offset[w.total_state[part + 1]]
    for mines in range(w.low[own], w.high[own] + 1):
        ways, rest = w.forward[w.offset[own] + mines], 0.0
        for total in range(w.low[before], w.high[before] + 1):
            onward = w.backward[there + total + mines]
            rest += w.forward[here + total] * onward
            w.backward[here + total] += ways * onward
        w.backward[w.offset[own] + mines] = rest
    if w.scaled:
        for state in (before, own):
            start = np.int64(w.offset[state] + w.low[state])
            _rescale(w.backward, start, start + w.high[state] - w.low[state] + 1)


@kernel
def _layer_back(w: Space, layer: int) -> bool:
    group = w.layer_group[layer]
    size, mined, safe, end = w.group_size[group], 0.0, 0.0, 0
    for step in range(w.layer_steps[layer], w.layer_steps[layer + 1]):
        source, mines = w.source[step], w.step_mines[step]
        ways, here, there = w.ways[size, mines], w.offset[source], w.offset[w.target[step]] + mines
        through = 0.0
        for total in range(w.low[source], w.high[source] + 1):
            onward = ways * w.backward[np.uint64(there + total)]
            w.backward[np.uint64(here + total)] += onward
            through += onward * w.forward[np.uint64(here + total)]
        mined += through * mines
        safe += through * (size - mines)
        end = here + w.high[source] + 1
    w.odds[group] = _chance(mined, safe)
    if w.scaled:
        _rescale(w.backward, np.int64(w.layer_values[layer]), np.int64(end))
    return mined + safe > _TRUSTED * 1e-20
