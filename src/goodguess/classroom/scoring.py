"""An attendance score that corrects for absentees being checked more often."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from goodguess.classroom.sampling import Status

Points = Mapping[Status, float | None]
# A status without points is left out of the score, as an excused absence usually is.
USUAL_POINTS: Points = {Status.PRESENT: 1, Status.LATE: 0.5, Status.EXCUSED: None, Status.ABSENT: 0}


@dataclass(frozen=True)
class Entry:
    """One of a student's lessons. `chance` is the draw's, if it was the draw that chose them."""

    status: Status
    chance: float | None


def score(entries: Sequence[Entry], points: Points) -> float | None:
    """The student's points as a share of the most, from 0 to 1; None if nothing counts yet.

    `entries` are all of the student's lessons, checked or not, oldest first. A drawn check also
    stands for the lessons skipped before it, so being checked often adds no weight.
    """
    most = max((value for value in points.values() if value is not None), default=0)
    counted = list(_weighted(entries, points))
    if not counted or most <= 0:
        return None
    mean = sum(value * lessons for value, lessons in counted) / sum(n for _, n in counted)
    return min(max(mean / most, 0.0), 1.0)


def _weighted(entries: Sequence[Entry], points: Points) -> Iterator[tuple[float, int]]:
    """Each mark's points, and how many lessons it stands for.

    It is the lessons before a check, never those after, since its result decides the next wait.
    """
    skipped = 0
    for entry in entries:
        value = points.get(entry.status)
        if value is None:
            skipped += entry.chance is None and entry.status == Status.NOT_CHECKED
        elif entry.chance is None:
            # The teacher chose to mark this one, perhaps for being unusual, so it is no sample.
            yield value, 1
        else:
            yield value, 1 + skipped
            skipped = 0
