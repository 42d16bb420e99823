"""Calling on students in rounds, so that nobody is called too often."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

CALLS_A_ROUND = 3


class Call(NamedTuple):
    student: int
    # Whom the draw landed on first, if they had already had all their calls.
    passed_over: int | None = None
    starts_round: bool = False


def call(chances: Sequence[float], calls: Sequence[int], random: Random) -> Call:
    """Draw a student, given how often each has been called in this round."""
    everyone = range(len(chances))
    waiting = [student for student in everyone if calls[student] < CALLS_A_ROUND]
    [first] = random.choices(everyone, chances)
    if first in waiting or not waiting:
        return Call(first, starts_round=not waiting)
    # One draw among those who wait has the same odds as drawing again until one of them comes up.
    [second] = random.choices(waiting, [chances[student] for student in waiting])
    return Call(second, passed_over=first)
