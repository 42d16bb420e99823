"""Lower bounds on the total of guesses for a set of secrets.

They all rest on one fact. If no guess leaves more than `branches` parts besides the win, then at
most 1 secret is found by the first guess, `branches` by the second, `branches`² by the third, and
so on. The loops over guesses are written so that the compiler turns them into vector instructions.
"""

import numpy as np

from goodguess.bulls.engine import symmetry
from goodguess.bulls.engine.bits import add_bits, count_bits_without
from goodguess.bulls.engine.scratch import BLOCK, Scratch
from goodguess.bulls.engine.tables import WIN, Array, Table, likely_cost
from goodguess.kernels import as_int, count_bits, kernel

SMALL = 20  # Up to here parts are rarely larger than `branches`, so only their number is counted.
MEDIUM = 130  # Beyond this, the bound is too blunt to rank the guesses by.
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
        inside = max(inside, count_bits(seen))
        if inside == size:
            return 2 * size - 1, True
    # A guess that cannot win does better only by making more parts than that, and one more.
    if inside == size - 1 or inside >= branches - 1:
        return 3 * size - 1 - inside, inside == size - 1
    most = 0
    for start in range(0, t.bits.shape[1], BLOCK):
        masks, block_most = s.masks[: _replies_seen(t, s, secrets, start)], np.uint8(0)
        for guess in range(len(masks)):
            block_most = max(block_most, np.uint8(count_bits(masks[guess])))
        most = max(most, as_int(block_most))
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
def scan(
    t: Table, s: Scratch, depth: int, secrets: Array, branches: int, bar: int
) -> tuple[int, int, int]:
    """Bound every guess, and queue those whose bound is under `bar`, each with a rank.

    Gives how many were queued, the least bound, and the most parts that any guess makes.
    """
    size, queue, low = len(secrets), s.queue[depth], s.low[depth]
    if size > MEDIUM:
        return _scan_large(t, s, depth, secrets, branches, bar)
    queued, least, most = 0, np.uint16(65535), np.uint16(0)
    for start in range(0, t.bits.shape[1], BLOCK):
        width = _count_replies(t, s, secrets, start)
        _bound_block(s, width, size, branches)
        bound, parts, block_least = (
            s.lanes[:width],
            s.lanes[BLOCK : BLOCK + width],
            np.uint16(65535),
        )
        for guess in range(width):
            block_least, most = min(block_least, bound[guess]), max(most, parts[guess])
        least = min(least, block_least)
        for guess in range(width if block_least < bar else 0):
            low[start + guess] = bound[guess]
            queue[queued] = as_int(bound[guess]) << GUESS_BITS | start + guess
            queued += bound[guess] < bar
    return queued, as_int(least), as_int(most)


@kernel
def _count_replies(t: Table, s: Scratch, secrets: Array, start: int) -> int:
    """Count every reply at once for a block of guesses, and give its width.

    Bit r of plane k is bit k of the count of reply r. The last plane only notes an overflow.
    """
    end, planes = min(start + BLOCK, t.bits.shape[1]), s.masks
    for index in range(len(planes)):
        planes[index] = 0
    for at in range(0, len(secrets), 8):
        a, b = t.bits[_row(secrets, at), start:end], t.bits[_row(secrets, at + 1), start:end]
        c, d = t.bits[_row(secrets, at + 2), start:end], t.bits[_row(secrets, at + 3), start:end]
        e, f = t.bits[_row(secrets, at + 4), start:end], t.bits[_row(secrets, at + 5), start:end]
        g, h = t.bits[_row(secrets, at + 6), start:end], t.bits[_row(secrets, at + 7), start:end]
        for i in range(len(a)):
            ones, two_ab = add_bits(planes[i], a[i], b[i])
            ones, two_cd = add_bits(ones, c[i], d[i])
            twos, four_ad = add_bits(planes[i + BLOCK], two_ab, two_cd)
            ones, two_ef = add_bits(ones, e[i], f[i])
            planes[i], two_gh = add_bits(ones, g[i], h[i])
            planes[i + BLOCK], four_eh = add_bits(twos, two_ef, two_gh)
            planes[i + 2 * BLOCK], eight = add_bits(planes[i + 2 * BLOCK], four_ad, four_eh)
            planes[i + 3 * BLOCK], sixteen = add_bits(planes[i + 3 * BLOCK], eight, 0)
            planes[i + 4 * BLOCK], over = add_bits(planes[i + 4 * BLOCK], sixteen, 0)
            planes[i + 5 * BLOCK] |= over
    return int(end - start)


@kernel
def _row(secrets: Array, at: int) -> int:
    """Past the end, the table's last row, which is empty."""
    return int(secrets[at]) if at < len(secrets) else -1


@kernel
def _bound_block(s: Scratch, width: int, size: int, branches: int) -> None:
    """Each secret costs 4 guesses, less one for each level on which it can be found sooner."""
    planes, lanes, full = s.masks, s.lanes, branches + 1
    # Adding 32 - full to a count carries out of its five bits just if the count is full or more.
    gap = 32 - full
    k0, k1, k2, k3, k4 = -(gap & 1), -(gap >> 1 & 1), -(gap >> 2 & 1), -(gap >> 3 & 1), -(gap >> 4)
    for i in range(width):
        p0, p1, p2 = planes[i], planes[i + BLOCK], planes[i + 2 * BLOCK]
        p3, p4, over = planes[i + 3 * BLOCK], planes[i + 4 * BLOCK], planes[i + 5 * BLOCK]
        carry = add_bits(p2, k2, add_bits(p1, k1, add_bits(p0, k0, 0)[1])[1])[1]
        large = add_bits(over, -1, add_bits(p4, k4, add_bits(p3, k3, carry)[1])[1])[1]
        early = full * count_bits(large) + count_bits_without(p0, large)
        early += 2 * count_bits_without(p1, large) + 4 * count_bits_without(p2, large)
        early += 8 * count_bits_without(p3, large) + 16 * count_bits_without(p4, large)
        seen = planes.dtype.type(p0 | p1 | p2 | p3 | p4 | over)
        lanes[i] = 4 * size - early - count_bits(seen) - (p0 & 1)
        lanes[i + BLOCK] = count_bits_without(seen, 1)


@kernel
def _scan_large(
    t: Table, s: Scratch, depth: int, secrets: Array, branches: int, bar: int
) -> tuple[int, int, int]:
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
