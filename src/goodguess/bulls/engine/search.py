"""Branch and bound for the least total of guesses over a set of secrets."""

import numpy as np

from goodguess.bulls.engine import bounds, symmetry
from goodguess.bulls.engine.bounds import GUESS_BITS, SMALL
from goodguess.bulls.engine.scratch import DEPTH, MEMO, TRIED, Scratch
from goodguess.bulls.engine.tables import WIN, Array, Table
from goodguess.kernels import as_int, kernel

ANY = -1
_GUESS = (1 << GUESS_BITS) - 1
_START, _SIZE, _BOUND, _EXACT = range(4)


@kernel
def least_total(t: Table, s: Scratch, history: Array, size: int, bar: int, first: int) -> int:
    """The total for `pile[0, :size]` after the guesses in `history`, or `bar` or more if it is.

    `first` is the guess to begin with, or ANY.
    """
    _enter(s, history)
    return _solve(t, s, as_int(0), s.pile[0, :size], t.replies - 1, bar, first)


@kernel
def ranked(t: Table, s: Scratch, history: Array, size: int) -> int:
    """Leave in `queue[0]` one guess of each kind, the most promising first, and say how many."""
    _enter(s, history)
    top, queue = as_int(0), s.queue[0]
    queued = bounds.scan(t, s, top, s.pile[0, :size], t.replies - 1, as_int(bounds.USELESS))[0]
    kept = 0
    for index in range(queued):
        queue[kept] = queue[index]
        kept += symmetry.is_first_of_its_kind(s, top, t.digits[queue[index] & _GUESS])
    return kept


@kernel
def _enter(s: Scratch, history: Array) -> None:
    """`mirrors[0]` starts as every reordering of the places."""
    for guess in range(len(history)):
        symmetry.narrow(s, as_int(0), history[guess])
        s.state[0, 0], s.state[0, 1] = s.state[1, 0], s.state[1, 1]
        for index in range(s.state[0, 0]):
            for at in range(16):
                s.mirrors[0, index, at] = s.mirrors[1, index, at]


@kernel
def _solve(
    t: Table, s: Scratch, depth: int, secrets: Array, branches: int, bar: int, first: int
) -> int:
    """The exact total if it is under `bar`; else a lower bound that is `bar` or more."""
    if depth == DEPTH:
        s.stop[0] = 1
        return bar
    key, queue, low = _key(t, secrets), s.queue[depth], s.low[depth]
    if first == ANY:
        queued, least, branches = bounds.scan(t, s, depth, secrets, branches, bar)
        least = max(least, _recall(s, key)[0])
    else:
        queued, least, queue[0], low[first] = 1, 0, first, 0
    s.visits[0] += 1
    visit, best, ordered = s.visits[0] * 0x2545F4914F6CDD1D, bar, 0
    while queued and best > least and not s.stop[0]:
        guess = _take_next(queue, queued, ordered)
        queued, ordered = queued - 1, ordered + 1
        if low[guess] >= best:
            continue
        if first == ANY and not symmetry.is_first_of_its_kind(s, depth, t.digits[guess]):
            continue
        parts = _split(t, s, depth, secrets, guess, visit)
        total = _bound_parts(t, s, depth, guess, parts, branches, best) if parts >= 0 else best
        for index in range(parts):
            part = s.parts[depth, index]
            if total < best and not part[_EXACT]:
                subset = s.pile[depth + 1, part[_START] : part[_START] + part[_SIZE]]
                others = total - part[_BOUND]
                total = others + _solve(
                    t, s, depth + 1, subset, branches, best - others, as_int(ANY)
                )
        if total < best:
            best, ordered, kept = total, 0, 0
            if depth == 0 and not s.stop[0]:
                s.found[0], s.found[1] = guess, total
            for index in range(queued):
                queue[kept] = queue[index]
                kept += low[queue[index] & _GUESS] < best
            queued = kept
    if first == ANY:
        _remember(s, key, max(best, least), best < bar)
    return max(best, least)


@kernel
def _take_next(queue: Array, queued: int, taken: int) -> int:
    """Remove the guess of least rank. The first often settles the matter, so it gets no heap."""
    top = 0
    if taken == 0:
        for index in range(queued):
            top = index if queue[index] < queue[top] else top
    for root in range(queued // 2 - 1 if taken == 1 else -1, -1, -1):
        _sift(queue, queued, root)
    guess, queue[top] = queue[top] & _GUESS, queue[queued - 1]
    if taken:
        _sift(queue, queued - 1, as_int(0))
    return int(guess)


@kernel
def _sift(heap: Array, size: int, at: int) -> None:
    value = heap[at]
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= value:
            break
        heap[at], at = heap[child], child
    heap[at] = value


@kernel
def _split(t: Table, s: Scratch, depth: int, secrets: Array, guess: int, visit: int) -> int:
    """Sort the secrets into parts, and say how many. -1 if this tells nothing, or nothing new.

    The smallest part goes first. It is cheap to solve, and leaves less slack for the dear ones.
    """
    line, sizes, pattern = t.by_guess[guess], s.sizes, visit
    for secret in secrets:
        reply = line[np.uint64(secret)]
        sizes[reply] += 1
        pattern += t.keys[np.uint64(secret)] * reply
    fresh, parts, start = s.tried[pattern >> 40 & TRIED - 1] != pattern, 0, 0
    s.tried[pattern >> 40 & TRIED - 1] = pattern
    found = s.parts[depth]
    for reply in range(t.replies if fresh else 0):
        size, sizes[reply] = sizes[reply], start
        if size and reply != WIN:
            fresh &= size < len(secrets)
            at = parts
            while at and found[at - 1, _SIZE] > size:
                found[at, _START], found[at, _SIZE] = found[at - 1, _START], found[at - 1, _SIZE]
                at -= 1
            found[at, _START], found[at, _SIZE] = start, size
            parts += 1
        start += size
    for index in range(len(secrets) if fresh else 0):
        reply = line[np.uint64(secrets[index])]
        s.pile[depth + 1, np.uint64(sizes[reply])] = secrets[index]
        sizes[reply] += 1
    for reply in range(t.replies):
        sizes[reply] = 0
    s.state[depth, 2] = len(secrets)
    return parts if fresh else -1


@kernel
def _bound_parts(
    t: Table, s: Scratch, depth: int, guess: int, parts: int, branches: int, bar: int
) -> int:
    """A lower bound for a guess, from all of its parts, raised until it reaches `bar` if it can."""
    found, total = s.parts[depth], s.state[depth, 2]
    for index in range(parts):
        found[index, _BOUND] = bounds.floor(found[index, _SIZE], branches)
        found[index, _EXACT] = found[index, _SIZE] <= 2
        total += found[index, _BOUND]
    symmetry.narrow(s, depth, t.digits[guess])
    for index in range(parts):
        part = found[index]
        if total >= bar or part[_EXACT]:
            continue
        secrets = s.pile[depth + 1, part[_START] : part[_START] + part[_SIZE]]
        bound, exact = _first_look(t, s, depth + 1, secrets, branches)
        total += max(bound - part[_BOUND], 0)
        part[_BOUND], part[_EXACT] = max(bound, part[_BOUND]), exact
    return int(total)


@kernel
def _first_look(
    t: Table, s: Scratch, depth: int, secrets: Array, branches: int
) -> tuple[int, bool]:
    """What is remembered of a set, or else a bound from one guess ahead."""
    key = _key(t, secrets)
    bound, exact = _recall(s, key)
    if bound or depth == DEPTH:
        return bound, exact
    if len(secrets) <= SMALL:
        bound, exact = bounds.small_set(t, s, secrets, branches)
    else:
        bound = bounds.scan(t, s, depth, secrets, branches, as_int(0))[1]
    _remember(s, key, bound, exact)
    return bound, exact


@kernel
def _key(t: Table, secrets: Array) -> int:
    key = 0
    for secret in secrets:
        key += t.keys[np.uint64(secret)]
    return key


@kernel
def _recall(s: Scratch, key: int) -> tuple[int, bool]:
    """The key's low bits choose the entry, which holds the other bits, a total and a flag."""
    entry = s.memo[key & MEMO - 1] ^ (key & -MEMO)
    return (entry >> 1, entry & 1 == 1) if 0 <= entry < MEMO else (0, False)


@kernel
def _remember(s: Scratch, key: int, total: int, exact: bool) -> None:
    if not s.stop[0] and 2 * total < MEMO:
        s.memo[key & MEMO - 1] = (key & -MEMO) | 2 * total | exact
