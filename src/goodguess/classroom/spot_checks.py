"""Whom to call after a check-in: those whose check-in today is likeliest to be false.

A history has a letter for each earlier lesson: those of `sampling`, and `S` or `X`.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from goodguess.classroom.sampling import LETTERS, Status, highest_chance, spread

UNCHECKED = "S"  # A check-in that nobody checked.
FALSE = "X"  # One that was found false.

# This part of the calls is dealt evenly, so nobody can count on being passed over.
EVEN = 0.1
# Suspicion is raised to this power, so that more of the calls go to the likeliest.
SHARPNESS = 3
# The teacher already knows about one who was found out, so another call tells her less.
FOUND_OUT = 0.1


class Habit(NamedTuple):
    share: float  # Of all students, before anything is known.
    misses: float  # The part of the lessons that they miss.
    fakes: float  # The part of those for which somebody checks them in.


HABITS = (
    Habit(0.8, 0.02, 0.001),
    Habit(0.04, 0.15, 0.001),
    Habit(0.01, 0.5, 0.001),
    Habit(0.01, 0.5, 0.2),
    Habit(0.02, 0.2, 0.5),
    Habit(0.05, 0.5, 0.5),
    Habit(0.01, 0.8, 0.8),
    Habit(0.01, 0.2, 0.999),
    Habit(0.05, 0.5, 0.999),
)


def spot_check_chances(histories: Sequence[str], k: int) -> list[float]:
    """For those who checked in today, each one's chance of being among the `k` who are called.

    >>> [round(chance, 2) for chance in spot_check_chances(["SSAS", "SPSS", "SSXS"], 1)]
    [0.8, 0.05, 0.15]
    """
    if isinstance(histories, str):
        raise ValueError("Give a list of histories, one for each student.")
    weights = [_weight(history) for history in histories]
    students = len(weights)
    if k not in range(students + 1):
        raise ValueError(f"{k!r} of {students} students cannot be called.")
    if k in (0, students):
        return [1.0 if k else 0.0] * students
    share = k / students
    return spread(weights, k, floor=EVEN * share, cap=highest_chance(share))


def _weight(history: str) -> float:
    if not isinstance(history, str) or history.strip(LETTERS + UNCHECKED + FALSE):
        raise ValueError(f"A history is made of P, L, E, A, -, S and X, which {history!r} is not.")
    count = history.count
    seen, false = count(Status.PRESENT) + count(Status.LATE), count(FALSE)
    suspicion = _chance_false(seen, count(Status.ABSENT), count(UNCHECKED), false)
    return math.pow(suspicion * (FOUND_OUT if false else 1), SHARPNESS)


@lru_cache(maxsize=4096)
def _chance_false(seen: int, absent: int, unchecked: int, false: int) -> float:
    """That today's check-in is false, weighing the habits by Bayes' rule."""
    logs = [
        math.log(share)
        + seen * math.log(1 - misses)
        + absent * math.log(misses * (1 - fakes))
        + unchecked * math.log(1 - misses + misses * fakes)
        + false * math.log(misses * fakes)
        for share, misses, fakes in HABITS
    ]
    likeliest = max(logs)
    faked = came = 0.0
    for log, (_, misses, fakes) in zip(logs, HABITS, strict=True):
        weight = math.exp(log - likeliest)
        faked += weight * misses * fakes
        came += weight * (1 - misses)
    return faked / (faked + came)
