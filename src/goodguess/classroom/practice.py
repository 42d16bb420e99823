"""One sitting of practice: who is in it, what is asked next, and beside whom.

Students are numbers here. The days between sittings are planned in `memory`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from random import Random
from typing import NamedTuple

from goodguess.classroom import names

NEW_IN_A_SITTING = 6
NEW_AT_A_TIME = 3
REVIEWS_IN_A_SITTING = 15
CHOICES = 4
# How many other steps come before a missed face returns, if there are as many to ask.
GAP = 2
MOST_MISSES = 4


class Rung(StrEnum):
    MEET = "meet"
    PHOTO = "photo"
    NAME = "name"
    RECALL = "recall"


LADDER = list(Rung)


class Step(NamedTuple):
    """An answered step. Meeting a face has no right or wrong, and counts as right."""

    student: int
    rung: Rung
    right: bool


class Face(NamedTuple):
    name: str
    photo: str


class Plan(NamedTuple):
    reviews: list[int]
    new: list[int]


def plan(due: Mapping[int, date | None], today: date, random: Random) -> Plan:
    """Who is in the next sitting, given when each is due, or None for a new face.

    The longest overdue come first, and a backlog leaves no room for new faces. With nothing due
    and nobody new, the sitting is of those who will be due soonest.
    """
    shuffled = random.sample(list(due), len(due))
    met = sorted((pk for pk in shuffled if due[pk]), key=lambda pk: due[pk] or today)
    reviews = [pk for pk in met if (due[pk] or today) <= today][:REVIEWS_IN_A_SITTING]
    room = min(NEW_IN_A_SITTING, REVIEWS_IN_A_SITTING - len(reviews))
    new = [pk for pk in shuffled if not due[pk]][:room]
    if not reviews and not new:
        reviews = met[:REVIEWS_IN_A_SITTING]
    return Plan(random.sample(reviews, len(reviews)), new)


@dataclass
class Climber:
    """Where a face stands. It has no rung once it is recalled, or left for another sitting."""

    rung: Rung | None
    last: int | None = None  # The number of its latest step.
    misses: int = 0
    recalled: bool = False


class Sitting:
    """The ladder after these steps. Steps of students who are not in the plan are passed over."""

    def __init__(self, plan: Plan, steps: Iterable[Step]) -> None:
        self.faces = {pk: Climber(Rung.RECALL) for pk in plan.reviews}
        self.faces |= {pk: Climber(Rung.MEET) for pk in plan.new}
        self.steps = 0
        for step in steps:
            if step.student in self.faces:
                self._take(step)

    def _take(self, step: Step) -> None:
        face = self.faces[step.student]
        face.last = self.steps
        self.steps += 1
        height = LADDER.index(step.rung)
        if step.right:
            face.recalled = step.rung == Rung.RECALL
            face.rung = None if face.recalled else LADDER[height + 1]
        else:
            face.misses += 1
            face.rung = LADDER[max(1, height - 1)] if face.misses < MOST_MISSES else None

    def next(self, random: Random) -> tuple[int, Rung] | None:
        """Whom to ask, and how; or None when the sitting is over."""
        left = {pk: face.rung for pk, face in self.faces.items() if face.rung}
        waited = {
            pk: self.steps - face.last - 1
            for pk, face in self.faces.items()
            if face.rung and face.last is not None
        }
        waiting = [pk for pk in left if pk not in waited]
        rested = [pk for pk in waited if waited[pk] >= GAP]
        if waiting and not rested and len(waited) < NEW_AT_A_TIME:
            student = waiting[0]
        elif waited:
            # In a fixed rotation the teacher could tell who is next without looking at the face.
            others = [pk for pk in waited if waited[pk] and not self.faces[pk].misses]
            student = random.choice(
                sorted({*rested, *others}) or [max(waited, key=waited.__getitem__)]
            )
        else:
            return None
        return student, left[student]

    @property
    def progress(self) -> float:
        """The share of all the rungs that is climbed."""
        heights = [
            LADDER.index(face.rung) if face.rung else len(LADDER)
            for face in self.faces.values()
            if face.last is not None
        ]
        return sum(heights) / (len(LADDER) * len(self.faces)) if self.faces else 1


def offer(
    asked: int,
    faces: Mapping[int, Face],
    mix_ups: Counter[int],
    twins: Collection[int],
    familiar: Collection[int],
    random: Random,
) -> Sequence[int]:
    """The choices, in order; none if the class has no fair wrong one.

    Those mixed up with the asked student come first, then familiar faces, since a stranger is
    easy to rule out. No two choices share a name or a photo.
    """
    others = [pk for pk in random.sample(list(faces), len(faces)) if pk not in twins]
    others.sort(key=lambda pk: (-mix_ups[pk], pk not in familiar))
    chosen = [asked]
    for pk in others:
        if len(chosen) < CHOICES and not any(_alike(faces[pk], faces[other]) for other in chosen):
            chosen.append(pk)
    return random.sample(chosen, len(chosen)) if len(chosen) > 1 else []


def _alike(one: Face, other: Face) -> bool:
    return one.photo == other.photo or names.key(one.name) == names.key(other.name)
