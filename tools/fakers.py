"""A simulated term of check-ins and spot checks, for the benchmark and the tests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from goodguess.classroom import draw

Rule = Callable[[Sequence[str], int], list[float]]


@dataclass(frozen=True)
class Pattern:
    """Some students miss many lessons, and have a friend check them in for some of those."""

    fakes: float
    misses: float = 0.5
    fakers: float = 0.1
    honest_misses: float = 0.02
    often_absent: float = 0.0  # The part of the class that misses as many, and never fakes.
    from_lesson: int = 0  # Until then the fakers come as the rest do.
    students: int = 300
    lessons: int = 28
    calls: int = 10


def uniform(histories: Sequence[str], k: int) -> list[float]:
    return [k / len(histories)] * len(histories)


def found_out(rule: Rule, pattern: Pattern, seeds: range) -> list[float]:
    """The share of the fakers who are found out at least once, in a term for each seed."""
    return [_term(rule, pattern, Random(seed)) for seed in seeds]


def _term(rule: Rule, pattern: Pattern, rng: Random) -> float:
    fakers = round(pattern.fakers * pattern.students)
    absentees = fakers + round(pattern.often_absent * pattern.students)
    histories = [""] * pattern.students
    for lesson in range(pattern.lessons):
        in_the_room: dict[int, bool] = {}  # For each who is checked in.
        for student in range(pattern.students):
            away_often = student < absentees and lesson >= pattern.from_lesson
            if rng.random() >= (pattern.misses if away_often else pattern.honest_misses):
                in_the_room[student] = True
            elif away_often and student < fakers and rng.random() < pattern.fakes:
                in_the_room[student] = False
        checked_in = list(in_the_room)
        chances = rule([histories[student] for student in checked_in], pattern.calls)
        letters = dict.fromkeys(checked_in, "S")
        for index in draw(chances, rng):
            letters[checked_in[index]] = "P" if in_the_room[checked_in[index]] else "X"
        histories = [past + letters.get(student, "A") for student, past in enumerate(histories)]
    return sum("X" in history for history in histories[:fakers]) / fakers
