"""Simulated terms of sampled roll calls, for `benchmarks.sampling` and the tests."""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from goodguess.classroom.sampling import CAP, FLOOR, Standing, draw

Rule = Callable[[Sequence[str], int], list[float]]


@dataclass(frozen=True)
class Size:
    called: int
    students: int
    lessons: int

    def __str__(self) -> str:
        return f"{self.called} of {self.students}, {self.lessons} lessons"


@dataclass(frozen=True)
class Habits:
    """A tenth miss `rate` of the lessons from `start` of the way through the term, and others 2%.

    With `beta`, everyone has a steady rate from that beta distribution instead.
    """

    name: str
    rate: float = 0.5
    start: float = 0
    beta: tuple[float, float] | None = None

    def rates(self, size: Size, rng: Random) -> list[list[float]]:
        """By lesson, then by student. The poor attenders come first."""
        if self.beta:
            return [[rng.betavariate(*self.beta) for _ in range(size.students)]] * size.lessons
        poor, before = size.students // 10, int(self.start * size.lessons)
        changed = [self.rate] * poor + [0.02] * (size.students - poor)
        return [[0.02] * size.students] * before + [changed] * (size.lessons - before)


SIZES = [Size(12, 40, 30), Size(30, 100, 14), Size(30, 300, 28)]
STEADY = Habits("A tenth miss half")
UNTIDY = [
    Habits("Spread widely, mean 8%", beta=(0.5, 6)),
    Habits("Spread narrowly, mean 10%", beta=(2, 18)),
    Habits("Spread, mean 33%", beta=(2, 4)),
    Habits("A tenth miss 25% from early on", rate=0.25, start=0.25),
    Habits("A tenth miss half from mid-term", start=0.5),
    Habits("A tenth miss 90% from mid-term", rate=0.9, start=0.5),
    Habits("A tenth stop coming late on", rate=1, start=0.75),
]


@dataclass
class Term:
    """`truths` are what full rolls would have found, and `chances` are by lesson."""

    histories: list[str]
    truths: list[str]
    chances: list[list[float]]
    # The absences that the chances are expected to catch, over those of a uniform draw.
    gain: float = 0

    @property
    def never_checked(self) -> int:
        return self.histories.count("-" * len(self.chances))


def live(rule: Rule, size: Size, habits: Habits, seed: int) -> Term:
    """One term. A seed gives the same absences under every rule."""
    world, dice = Random(f"world {seed}"), Random(f"dice {seed}")
    term = Term([""] * size.students, [""] * size.students, [])
    caught = uniform = 0.0
    for rates in habits.rates(size, world):
        chances = rule(term.histories, size.called)
        drawn = set(draw(chances, dice))
        term.chances.append(chances)
        uniform += sum(rates) * size.called / size.students
        for student, rate in enumerate(rates):
            letter = "PA"[world.random() < rate]
            term.truths[student] += letter
            term.histories[student] += letter if student in drawn else "-"
            caught += chances[student] * rate
    term.gain = caught / uniform
    return term


def baseline(histories: Sequence[str], k: int) -> list[float]:
    """A gentler rule that never forgets: weights scaled, then clipped to the same floor and cap."""
    share, weights = k / len(histories), []
    for standing in map(Standing.of, histories):
        risk = (standing.checks.count("A") + 0.02) / (len(standing.checks) + 1)
        weights.append((1 + 200 * risk) * 6 ** min(standing.wait * share, 6))
    floor, ascending = FLOOR * share, sorted(weights)
    sums = [0, *accumulate(ascending)]
    low, high = floor / ascending[-1], CAP / ascending[0]
    for _ in range(45):
        scale = math.sqrt(low * high)
        first, last = bisect(ascending, floor / scale), bisect(ascending, CAP / scale)
        total = first * floor + scale * (sums[last] - sums[first]) + (len(weights) - last) * CAP
        low, high = (scale, high) if total < k else (low, scale)
    return [min(max(weight * low, floor), CAP) for weight in weights]
