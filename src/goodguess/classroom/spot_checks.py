"""Whom to call after a check-in: those whose check-in today is likeliest to be false.

A history has a letter for each earlier lesson: those of `sampling`, and `S` or `X`.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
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
# In fitting the habits to a class, their usual shares count as much as this many students.
USUAL_WEIGHT = 50
FITTING_ROUNDS = 6


class Habit(NamedTuple):
    share: float  # Of all students, before anything is known.
    misses: float  # The part of the lessons that they miss.
    fakes: float  # The part of those for which somebody checks them in.


HABITS = (
    Habit(0.79, 0.02, 0.001),
    Habit(0.04, 0.15, 0.001),
    Habit(0.01, 0.3, 0.001),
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
    [0.8, 0.06, 0.14]
    """
    if isinstance(histories, str):
        raise ValueError("Give a list of histories, one for each student.")
    records = [_Record.of(history) for history in histories]
    students = len(records)
    if k not in range(students + 1):
        raise ValueError(f"{k!r} of {students} students cannot be called.")
    if k in (0, students):
        return [1.0 if k else 0.0] * students
    share, shares = k / students, _shares_in(Counter(records))
    weights = {record: _weight(record, shares) for record in set(records)}
    return spread(
        [weights[record] for record in records], k, floor=EVEN * share, cap=highest_chance(share)
    )


class _Record(NamedTuple):
    seen: int
    absent: int
    unchecked: int
    false: int

    @classmethod
    def of(cls, history: str) -> "_Record":
        if not isinstance(history, str) or history.strip(LETTERS + UNCHECKED + FALSE):
            raise ValueError(f"A history is made of P, L, E, A, -, S and X. {history!r} is not.")
        count = history.count
        seen = count(Status.PRESENT) + count(Status.LATE)
        return cls(seen, count(Status.ABSENT), count(UNCHECKED), count(FALSE))


def _shares_in(records: Counter[_Record]) -> list[float]:
    """How common each habit is in this class, fitted by expectation-maximisation.

    Where everybody misses lessons, an absence says little, and it is having none that stands out.
    """
    shares = [habit.share for habit in HABITS]
    for _ in range(FITTING_ROUNDS):
        students = [USUAL_WEIGHT * habit.share for habit in HABITS]
        for record, many in records.items():
            for index, chance in enumerate(_habits_of(record, shares)):
                students[index] += many * chance
        shares = students
    return shares


def _habits_of(record: _Record, shares: Sequence[float]) -> list[float]:
    """By Bayes' rule, the chance of each habit."""
    weights = list(map(mul, shares, _likelihoods(record)))
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(maxsize=4096)
def _likelihoods(record: _Record) -> tuple[float, ...]:
    """For each habit, of this record and a check-in today, scaled so that none underflows."""
    logs = [
        record.seen * math.log(1 - misses)
        + record.absent * math.log(misses * (1 - fakes))
        + (record.unchecked + 1) * math.log(1 - misses + misses * fakes)
        + record.false * math.log(misses * fakes)
        for _, misses, fakes in HABITS
    ]
    return tuple(math.exp(log - max(logs)) for log in logs)


def _weight(record: _Record, shares: Sequence[float]) -> float:
    chance_false = sum(
        chance * misses * fakes / (1 - misses + misses * fakes)
        for chance, (_, misses, fakes) in zip(_habits_of(record, shares), HABITS, strict=True)
    )
    return math.pow(chance_false * (FOUND_OUT if record.false else 1), SHARPNESS)
