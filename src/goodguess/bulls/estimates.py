"""Good guesses and rough totals, for where the exact search does not fit."""

import math

import numpy as np

from goodguess import first_use
from goodguess.bulls.codes import Array, Codes

_SCORES = 3_000_000
_MOST_SECRETS = 2_000


def guess(codes: Codes, secrets: Array, effort: int = _SCORES) -> int:
    """The best-looking split, among samples that come to about `effort` scores."""
    from goodguess.bulls.engine import tables

    if len(secrets) <= 2:
        return int(secrets[0])
    judges = _sample(secrets, min(_MOST_SECRETS, max(100, effort // 30)))
    room = max(1, effort // len(judges))
    inside = _sample(secrets, room // 2 + 1)
    # Those that could win go first, since the first of equals is chosen.
    tried = np.concatenate([inside, _sample(len(codes), max(0, room - len(inside)))])
    scale, sizes = len(secrets) / len(judges), np.zeros(32, np.int64)
    words, length = codes.words, codes.rules.length
    best = first_use.soonest(
        lambda: tables.greedy(words[tried], words[judges], length, scale, sizes),
        lambda tick: _greedy(codes, tried, judges, scale),
    )
    return int(tried[best])


def _greedy(codes: Codes, tried: Array, judges: Array, scale: float) -> int:
    """The kernel of that name, in NumPy."""
    from goodguess.bulls.engine.tables import likely_cost

    cost_of = likely_cost.py_func  # type: ignore[attr-defined]
    costs = np.array([cost_of(size * scale) for size in range(len(judges) + 1)])
    rows = (
        row for block in np.array_split(tried, 100) for row in codes.scores(block[:, None], judges)
    )
    totals = np.array([costs[np.bincount(row)[1:]].sum() for row in rows])
    return int(np.argmax(totals < totals.min() + 1e-9))


def total(codes: Codes, secrets: Array, first: int) -> float:
    """As if each later guess cut the secrets by one factor, fitted to the known totals."""
    factor = 0.76 * math.log(len(codes.replies))
    sizes = np.bincount(codes.scores(first, secrets))[1:].tolist()
    costs = (max(2 * size - 1, size * (1 + math.log(size) / factor)) for size in sizes if size)
    return len(secrets) + math.fsum(costs)


def _sample(among: Array | int, size: int) -> Array:
    """Evenly spread and always the same, by steps of the golden ratio."""
    count = among if isinstance(among, int) else len(among)
    picks = np.arange(min(size, count))
    if size < count:
        picks = (picks * 0.6180339887498949 % 1 * count).astype(np.int64)
    return picks if isinstance(among, int) else among[picks]
