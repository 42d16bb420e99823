"""Whom to call on next, so that calls even out over a term and nobody can relax."""

from collections.abc import Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from goodguess.classroom import rounds

# Each call more than the class's median divides a student's chance by this.
EVENING_OUT = 5
# Someone back from a long absence is this many calls behind at most, so is not hounded.
FURTHEST_BEHIND = 1
FURTHEST_AHEAD = 6


class Record(NamedTuple):
    """A student's calls. A late joiner's include the average of those made before they came."""

    term: float
    round: int
    called_last: bool = False


def call(records: Sequence[Record], no_repeats: bool, random: Random) -> rounds.Call:
    return rounds.call(*_weights_and_calls(records, no_repeats), random)


def chances(records: Sequence[Record], no_repeats: bool) -> list[float]:
    """Each student's chance in the next call."""
    weights, calls = _weights_and_calls(records, no_repeats)
    if min(calls) < rounds.CALLS_A_ROUND:
        weights = [
            w * (used < rounds.CALLS_A_ROUND) for w, used in zip(weights, calls, strict=True)
        ]
    total = sum(weights)
    return [weight / total for weight in weights]


def _weights_and_calls(
    records: Sequence[Record], no_repeats: bool
) -> tuple[list[float], list[int]]:
    # With no repeats, one call uses up a student's whole round.
    worth = rounds.CALLS_A_ROUND if no_repeats else 1
    calls = [record.round * worth for record in records]
    waiting = [i for i, used in enumerate(calls) if used < rounds.CALLS_A_ROUND]
    middle = median(record.term for record in records)
    ahead = [min(max(each.term - middle, -FURTHEST_BEHIND), FURTHEST_AHEAD) for each in records]
    weights = [EVENING_OUT**-lead for lead in ahead]
    if len(waiting or records) > 1:
        weights = [0 if r.called_last else w for r, w in zip(records, weights, strict=True)]
    return weights, calls
