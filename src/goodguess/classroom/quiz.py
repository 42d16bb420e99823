"""The rules of the name quiz: how often each student comes up, beside whom, and when it ends."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple

from goodguess.text import BadInput

CHOICES = 3
GOAL = 10

# How often a student comes up, against the others. P slides the weight from unknown to known.
KNOWN_WEIGHT = 1
UNKNOWN_WEIGHT = 4
NEVER_ASKED_WEIGHT = 5

Outcome = Literal["passed", "failed"]


class Face(NamedTuple):
    """A student as the quiz shows them. Equal `photo`s are the same picture."""

    name: str
    number: str
    photo: str


def quiz_chances(records: Iterable[tuple[int, int]]) -> list[float]:
    """Each student's chance of being asked, from their (right, wrong) counts. They sum to 1.

    >>> quiz_chances([(2, 0), (0, 2), (0, 0)])
    [0.1, 0.4, 0.5]
    """
    weights = [_weight(right, wrong) for right, wrong in records]
    total = math.fsum(weights)
    chances = {}
    last = 0.0
    for weight in sorted(set(weights)):
        # Two values of P can be closer than floats can tell, and the higher must still be rarer.
        chances[weight] = last = max(weight / total, math.nextafter(last, 1))
    return [chances[weight] for weight in weights]


def offer(faces: Sequence[Face], asked: int, random: Random) -> list[int]:
    """Whose photos to show, in order: the asked student's, and others that differ.

    A picture of a namesake comes up only where the class has too few others.
    """
    name = _plain(faces[asked].name)
    unfair = {face.photo for face in faces if _plain(face.name) == name}
    others = random.sample(range(len(faces)), len(faces))
    others.sort(key=lambda index: faces[index].photo in unfair)
    owners: dict[str, int] = {}
    for index in (asked, *others):
        owners.setdefault(faces[index].photo, index)
    return random.sample(list(owners.values())[:CHOICES], CHOICES)


def fits(asked: Face, picked: Face) -> bool:
    """Whether a pick is right. Where name and number cannot tell two apart, either one is."""
    return (_plain(asked.name), asked.number) == (_plain(picked.name), picked.number)


def outcome(right: int, wrong: int) -> Outcome | None:
    if right >= GOAL:
        return "passed"
    return "failed" if wrong >= GOAL else None


def _weight(right: int, wrong: int) -> Fraction:
    if right < 0 or wrong < 0:
        raise BadInput(
            "Counts of answers cannot be negative: {right} right, {wrong} wrong.",
            right=right,
            wrong=wrong,
        )
    if not right + wrong:
        return Fraction(NEVER_ASKED_WEIGHT)
    return UNKNOWN_WEIGHT - (UNKNOWN_WEIGHT - KNOWN_WEIGHT) * Fraction(right, right + wrong)


def _plain(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
