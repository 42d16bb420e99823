"""Counting the layouts of each connected part of the numbers' edge.

Cells that touch the same numbers form a group, and the groups of a part are taken one at a time. A
*state* is how many mines each half-counted number has so far. It holds the number of ways to reach
it for each total of mines.
"""

from goodguess.kernels import as_index, as_int, kernel
from goodguess.mines.solver.engine.space import (
    BUCKETS,
    CELLS,
    MINE,
    SLOTS,
    STATES,
    STEPS,
    UNKNOWN,
    Space,
)
from goodguess.mines.solver.engine.totals import (
    COUNTED,
    IMPOSSIBLE,
    TOO_COMPLEX,
    TRUSTED,
    allot,
    chance_of,
    new_total,
    rescale,
)

GREEDY, BY_COLUMNS, BY_ROWS = 0, 1, 2
SEA = 0  # The group of the cells that touch no number.
_UNOPENED, _CLOSED, _NO_SLOT = -1, -2, 63


@kernel
def group_cells(w: Space) -> bool:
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
def count_parts(w: Space) -> int:
    w.state_count = w.step_count = w.value_count = w.layers = w.parts = w.slots_used = 0
    w.log_count = 0.0
    for first in range(w.clue_count):
        if w.unplaced[first] == 0:
            continue
        w.part_layers[w.parts] = w.layers
        states = new_total(w, as_int(0), as_int(0))
        if states < 0:
            return TOO_COMPLEX
        w.key[states], w.forward[w.offset[states]] = 0, 1.0
        clue = first
        while clue >= 0:
            for member in range(w.member_count[clue]):
                group = as_int(w.node[w.members[clue, member]])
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
            cost = as_int(w.clues[clue])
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
        if not allot(w, state):
            return False
    size = w.group_size[w.layer_group[layer]]
    for step in range(w.layer_steps[layer], w.step_count):
        source, mines = w.source[step], w.step_mines[step]
        ways, here, there = w.ways[size, mines], w.offset[source], w.offset[w.target[step]] + mines
        for total in range(w.low[source], w.high[source] + 1):
            w.forward[as_index(there + total)] += ways * w.forward[as_index(here + total)]
    if w.scaled:
        w.log_count += rescale(w.forward, start, w.value_count)
    return True


@kernel
def layer_back(w: Space, layer: int) -> bool:
    group = w.layer_group[layer]
    size, mined, safe, end = w.group_size[group], 0.0, 0.0, 0
    for step in range(w.layer_steps[layer], w.layer_steps[layer + 1]):
        source, mines = w.source[step], w.step_mines[step]
        ways, here, there = w.ways[size, mines], w.offset[source], w.offset[w.target[step]] + mines
        through = 0.0
        for total in range(w.low[source], w.high[source] + 1):
            onward = ways * w.backward[as_index(there + total)]
            w.backward[as_index(here + total)] += onward
            through += onward * w.forward[as_index(here + total)]
        mined += through * mines
        safe += through * (size - mines)
        end = here + w.high[source] + 1
    w.odds[group] = chance_of(mined, safe)
    if w.scaled:
        rescale(w.backward, as_int(w.layer_values[layer]), as_int(end))
    return mined + safe > TRUSTED * 1e-20
