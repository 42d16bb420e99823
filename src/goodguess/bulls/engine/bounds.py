"""Lower bounds on the total of guesses for a set of secrets.

They all rest on one fact. If no guess leaves more than `branches` parts besides the win, then at
most 1 secret is found by the first guess, `branches` by the second, `branches`² by the third, and
so on. The loops over guesses are written so that the compiler turns them into vector instructions.
"""

import numpy as np

from goodguess.bulls.engine import symmetry
from goodguess.bulls.engine.scratch import BLOCK, Scratch
from goodguess.bulls.engine.tables import WIN, Array, Table, likely_cost, popcount
from goodguess.kernels import kernel

SMALL = 20  # Up to here parts are rarely larger than `branches`, so only their number is counted.
MEDIUM = 255  # Up to here a part's size fits a byte.
USELESS = 1 << 30
GUESS_BITS = 20


@kernel
def floor(size: int, branches: int) -> int:
    total, level = 0, 1
    while size > 0:
        total += size
        size -= level
        level *= branches
    return total


@kernel
def small_set(t: Table, s: Scratch, secrets: Array, branches: int) -> tuple[int, bool]:
    """A bound from the most parts that any guess makes, and whether it is the true total.

    A part of m secrets costs at least 2m - 1, and exactly that if m is 1 or 2.
    """
    size, inside = len(secrets), 0
    for candidate in secrets:
        line, seen = t.by_secret[candidate], 0
        for secret in secrets:
            seen |= 1 << line[np.uint64(t.own[secret])]
        inside = max(inside, popcount(seen))
        if inside == size:
            return 2 * size - 1, True
    # A guess that cannot win does better only by making more parts than that, and one more.
    if inside == size - 1 or inside >= branches - 1:
        return 3 * size - 1 - inside, inside == size - 1
    most = 0
    for start in range(0, t.bits.shape[1], BLOCK):
        masks, block_most = s.masks[: _replies_seen(t, s, secrets, start)], np.uint8(0)
        for guess in range(len(masks)):
            block_most = max(block_most, np.uint8(popcount(masks[guess])))
        most = max(most, np.int64(block_most))
        if most >= min(size, branches):
            break
    return 3 * size - max(most, inside + 1), most >= size - 1


@kernel
def _replies_seen(t: Table, s: Scratch, secrets: Array, start: int) -> int:
    """Set `masks` for a block of guesses, and give its width."""
    end, last = min(start + BLOCK, t.bits.shape[1]), len(secrets) - 1
    masks = s.masks[: end - start]
    for guess in range(len(masks)):
        masks[guess] = 0
    for at in range(0, len(secrets), 4):
        a, b = t.bits[secrets[at], start:end], t.bits[secrets[min(at + 1, last)], start:end]
        c = t.bits[secrets[min(at + 2, last)], start:end]
        d = t.bits[secrets[min(at + 3, last)], start:end]
        for guess in range(len(masks)):
            masks[guess] |= a[guess] | b[guess] | c[guess] | d[guess]
    return len(masks)


@kernel
def scan(t: Table, s: Scratch, depth: int, secrets: Array, branches: int, bar: int) -> tuple[int, int, int]:
    """Bound every guess, and queue those whose bound is under `bar`, each with a rank.

    Gives how many were queued, the least bound, and the most parts that any guess makes.
    """
    size, queue, low = len(secrets), s.queue[depth], s.low[depth]
    if size > MEDIUM:
        return _scan_large(t, s, depth, secrets, branches, bar)
    queued, least, most = 0, np.uint16(65535), np.uint16(0)
    for start in range(0, t.bits.shape[1], BLOCK):
        width = _replies_seen(t, s, secrets, start)
        bound, parts, squares = s.lanes[0, :width], s.lanes[1, :width], s.lanes[2, :width]
        masks = s.masks[:width]
        for guess in range(width):
            parts[guess] = popcount(masks[guess]) - (masks[guess] & 1)
            bound[guess] = 3 * size - parts[guess] - 2 * (masks[guess] & 1)
            squares[guess] = 0
        for reply in range(1, t.replies if size > SMALL else 0):
            _add_part(t, s, secrets, start, reply, branches)
        block_least = np.uint16(65535)
        for guess in range(width):
            block_least, most = min(block_least, bound[guess]), max(most, parts[guess])
        least = min(least, block_least)
        for guess in range(width if bar and block_least < bar else 0):
            low[start + guess] = bound[guess]
            queue[queued] = (8 * np.int64(bound[guess]) + squares[guess]) << GUESS_BITS | start + guess
            queued += bound[guess] < bar
    return queued, int(np.int64(least)), int(np.int64(most))


@kernel
def _add_part(t: Table, s: Scratch, secrets: Array, start: int, reply: int, branches: int) -> None:
    """Add what each guess's part for this reply costs beyond 2m - 1."""
    end, wanted, size = min(start + BLOCK, t.bits.shape[1]), np.uint8(reply), len(secrets)
    counts, rows = s.counts[: end - start], t.by_secret
    for guess in range(len(counts)):
        counts[guess] = 0
    for at in range(0, size - 3, 4):
        a, b = rows[secrets[at], start:end], rows[secrets[at + 1], start:end]
        c, d = rows[secrets[at + 2], start:end], rows[secrets[at + 3], start:end]
        for g in range(len(counts)):
            counts[g] += (
                np.uint8(a[g] == wanted) + np.uint8(b[g] == wanted) + np.uint8(c[g] == wanted) + np.uint8(d[g] == wanted)
            )
    for at in range(size - size % 4, size):
        a = rows[secrets[at], start:end]
        for g in range(len(counts)):
            counts[g] += np.uint8(a[g] == wanted)
    bound, squares = s.lanes[0], s.lanes[2]
    second, third = np.uint8(1 + branches), np.uint8(min(1 + branches + branches**2, 255))
    for g in range(len(counts)):
        count = counts[g]
        bound[g] += np.uint8(count - min(count, second)) + np.uint8(count - min(count, third))
        squares[g] += np.uint16(count) * np.uint16(count)


@kernel
def _scan_large(t: Table, s: Scratch, depth: int, secrets: Array, branches: int, bar: int) -> tuple[int, int, int]:
    queued, least, most, sizes = 0, USELESS, 0, s.sizes
    for guess in range(len(t.by_guess)):
        if not symmetry.is_first_of_its_kind(s, depth, t.digits[guess]):
            continue
        line, bound, rank, parts = t.by_guess[guess], len(secrets), 0.0, 0
        for secret in secrets:
            sizes[line[np.uint64(secret)]] += 1
        for reply in range(t.replies):
            if sizes[reply] and reply != WIN:
                bound += floor(sizes[reply], branches)
                rank += likely_cost(np.float64(sizes[reply]))
                parts += 1
            sizes[reply] = 0
        least, most, s.low[depth, guess] = min(least, bound), max(most, parts), bound
        s.queue[depth, queued] = int(16 * rank) << GUESS_BITS | guess
        queued += bound < bar
    return queued, least, most
