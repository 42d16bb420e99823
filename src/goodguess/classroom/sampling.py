"""Whom a roll call checks: each student's true chance, and a draw that keeps to those chances.

A history has one letter for each lesson since the student joined, oldest first.
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import accumulate
from random import Random

from goodguess.text import BadInput, Message, counted

# Nobody's chance is under this part of the share, so nobody can count on being passed over.
FLOOR = 0.2
# Nobody's chance is over this while half the class or less is called.
CAP = 0.99
# Each check counts this much of the one after it, so that a change of habit soon shows.
FADE = 0.7
# A student's need of a check is multiplied by this for every turn that they wait.
GROWTH = 3
# Need is raised to this power, so that nearly all the calls go to those who need them most.
SHARPNESS = 5
# A draw measures chances in whole parts of this, so that no sum in it is rounded.
UNIT = 2**53
FLOAT_ERROR = 1e-9


class Status(StrEnum):
    PRESENT = "P"
    LATE = "L"
    EXCUSED = "E"
    ABSENT = "A"
    NOT_CHECKED = "-"


LETTERS = "".join(Status)


@dataclass(frozen=True)
class Standing:
    """All that a history says about a student's chance.

    `checks` is the history without its unchecked lessons, and `wait` the lessons since the last.
    """

    checks: str
    wait: int

    @classmethod
    def of(cls, history: str) -> "Standing":
        if not isinstance(history, str) or history.strip(LETTERS):
            raise ValueError(f"A history is made of P, L, E, A and -, which {history!r} is not.")
        return cls(
            checks=history.replace(Status.NOT_CHECKED, ""),
            wait=len(history) - len(history.rstrip(Status.NOT_CHECKED)),
        )

    def risk(self) -> float:
        """The recent rate of absence, which starts at 1% with the weight of two checks."""
        absences = checks = 0.0
        absent = Status.ABSENT
        for letter in self.checks:
            absences = FADE * absences + (letter == absent)
            checks = FADE * checks + 1
        return (absences + 0.02) / (checks + 2)

    def weight(self, share: float) -> float:
        # A turn is the 1 / share lessons in which a rota would reach everyone once.
        turns = self.wait * share * (1 if self.checks else 2)
        # Past six turns the need still grows, but slowly, so that it cannot overflow.
        overdue = math.pow(GROWTH, min(turns, 6)) * max(1, turns - 5)
        return (self.risk() * overdue) ** SHARPNESS


def parse_share(text: str) -> Decimal:
    """A percentage as a person types it: `30`, `12.5 %`, `12,5` or `３０％`."""
    digits = unicodedata.normalize("NFKC", text).strip().removesuffix("%").strip().replace(",", ".")
    if not re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", digits):
        raise BadInput("Give the share as a percentage, such as 30.")
    percent = Decimal(digits)
    if not 0 < percent <= 100:
        raise BadInput("The share must be more than 0% and at most 100%.")
    if percent != round(percent, 6):
        raise BadInput("The share can have at most six decimal places.")
    return percent


def sample_size(percent: Decimal, students: int) -> int:
    """The share of a class, rounded up. In floats, 7% of 100 would round up to 8."""
    return math.ceil(Fraction(percent) * students / 100)


def roll_chances(histories: Sequence[str], k: int) -> list[float]:
    """Each student's chance of being among the `k` who are called. The chances sum to `k`.

    >>> [round(chance, 2) for chance in roll_chances(["PPP", "PP-", "P--", "PPA"], 2)]
    [0.1, 0.12, 0.79, 0.99]
    """
    if isinstance(histories, str):
        raise ValueError("Give a list of histories, one for each student.")
    standings = [Standing.of(history) for history in histories]
    students = len(standings)
    if k not in range(students + 1):
        raise ValueError(f"{k!r} of {students} students cannot be called.")
    if k in (0, students):
        return [1.0 if k else 0.0] * students
    share = k / students
    weights = [standing.weight(share) for standing in standings]
    return spread(weights, k, floor=FLOOR * share, cap=highest_chance(share))


def reasons(histories: Sequence[str], k: int) -> list[Message]:
    """Why each student's chance in `roll_chances` is what it is, in a sentence for the teacher."""
    chances = roll_chances(histories, k)
    if k == len(chances):
        return [Message("Everyone is called.")] * k
    share = k / len(chances)
    if max(chances) - min(chances) < FLOAT_ERROR:
        return [Message("Nothing sets anyone apart, so all have the same chance.")] * len(chances)
    return [
        _reason(_record(Standing.of(history)), chance, share)
        for history, chance in zip(histories, chances, strict=True)
    ]


def _record(standing: Standing) -> Message:
    if not standing.checks:
        if not standing.wait:
            return Message("New to the class, and not checked yet")
        return counted("Never checked in {n} lesson", "Never checked in {n} lessons", standing.wait)
    checks, wait = len(standing.checks), standing.wait
    if absences := standing.checks.count(Status.ABSENT):
        seen = Message("{absent} absent of {n} checked", absent=absences, n=checks)
        if Status.ABSENT not in standing.checks[-5:]:
            seen = Message("{record} (none lately)", record=seen)
    else:
        seen = counted("No absence in {n} check", "No absence in {n} checks", checks)
    if not wait:
        return Message("{record}, and checked last lesson", record=seen)
    return counted(
        "{record}, and not checked for {n} lesson",
        "{record}, and not checked for {n} lessons",
        wait,
        record=seen,
    )


def _reason(record: Message, chance: float, share: float) -> Message:
    if chance >= highest_chance(share) - FLOAT_ERROR:
        return Message("{record}: the highest chance allowed.", record=record)
    if chance <= 1.05 * FLOOR * share:
        return Message("{record}: about the lowest chance allowed.", record=record)
    if chance > 1.05 * share:
        return Message("{record}: more due for a check than the class average.", record=record)
    if chance < 0.95 * share:
        return Message("{record}: others are more due for a check.", record=record)
    return Message("{record}: about the average chance.", record=record)


def highest_chance(share: float) -> float:
    return CAP if share <= 0.5 else 1.0


def spread(weights: list[float], total: int, floor: float, cap: float) -> list[float]:
    """Give each the floor, and share out the rest of the total by weight, none above the cap."""
    ascending = sorted(weights)
    spare, room = total - floor * len(weights), cap - floor
    scale = 0.0
    for weight, uncapped in reversed(list(zip(ascending, accumulate(ascending), strict=True))):
        scale = spare / uncapped
        if weight * scale <= room:
            break
        spare -= room
    return [min(cap, floor + weight * scale) for weight in weights]


def draw(chances: Sequence[float], rng: Random) -> list[int]:
    """Distinct indexes in random order, each included with exactly its chance.

    The chances, which must sum to a whole number, are laid end to end in a shuffled order. A comb
    with teeth 1 apart is dropped on them at random, and picks those that its teeth touch.

    >>> sorted(draw([1, 0, 1], Random(1)))
    [0, 2]
    """
    stretches = list(enumerate(_widths(chances)))
    rng.shuffle(stretches)
    drawn, tooth, reached = [], rng.randrange(UNIT), 0
    for index, width in stretches:
        reached += width
        if tooth < reached:
            drawn.append(index)
            tooth += UNIT
    # Otherwise a student's place in the order would hint at their chance.
    rng.shuffle(drawn)
    return drawn


def _widths(chances: Sequence[float]) -> list[int]:
    """The chances in units, none above one, with a sum that is exactly whole."""
    if not all(-FLOAT_ERROR <= chance <= 1 + FLOAT_ERROR for chance in chances):
        raise ValueError("Each chance must be from 0 to 1.")
    total = math.fsum(chances)
    if abs(total - round(total)) > FLOAT_ERROR * max(1000, len(chances)):
        raise ValueError(f"The chances must sum to a whole number, not to {total}.")
    widths = [round(min(max(chance, 0), 1) * UNIT) for chance in chances]
    error = round(total) * UNIT - sum(widths)
    for index, width in enumerate(widths):
        if 0 < width < UNIT:
            widths[index] = min(max(width + error, 0), UNIT)
            error -= widths[index] - width
    return widths
