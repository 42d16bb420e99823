"""The memory of one search thread."""

from typing import NamedTuple

import numpy as np

from goodguess.bulls.engine.tables import MOST_REPLIES, Array, Table

DEPTH = 24
BLOCK = 512  # Guesses that are counted together, so that their counters stay in the fastest cache.
TRIED = 1 << 16
MEMO = 1 << 22


class Scratch(NamedTuple):
    memo: Array  # Shared between threads: an entry is one word, so it is never seen half written.
    stop: Array  # Shared too. Once it is set, no answer is stored or to be trusted.
    pile: Array  # [depth, :] the secrets of the sets on the way down.
    parts: Array  # [depth, part, (start, size, lower bound, is it exact)]
    queue: Array  # [depth, :] the guesses still to try.
    low: Array  # Each guess's lower bound.
    lanes: Array  # The bounds of a block of guesses, then their numbers of parts.
    masks: Array
    sizes: Array
    tried: Array
    # [depth, :] reorderings of the places under which the guesses so far look the same, each
    # followed by the renaming of digits that goes with it.
    mirrors: Array
    state: Array  # [depth, (mirrors, digits used, secrets)]
    visits: Array
    found: Array  # The best first guess so far, and its total.


def new_scratch(table: Table, memo: Array, stop: Array) -> Scratch:
    secrets, guesses = table.by_secret.shape
    return Scratch(
        memo=memo,
        stop=stop,
        pile=np.empty((DEPTH + 1, secrets), np.int32),
        parts=np.empty((DEPTH, MOST_REPLIES, 4), np.int64),
        queue=np.empty((DEPTH, guesses), np.int64),
        low=np.empty((DEPTH, guesses), np.int32),
        lanes=np.empty(2 * BLOCK, np.uint16),
        masks=np.empty(6 * BLOCK, table.bits.dtype),
        sizes=np.zeros(32, np.int64),
        tried=np.zeros(TRIED, np.int64),
        mirrors=np.empty((DEPTH + 1, 720, 16), np.int8),
        state=np.zeros((DEPTH + 1, 3), np.int64),
        found=np.zeros(2, np.int64),
        visits=np.zeros(1, np.int64),
    )
