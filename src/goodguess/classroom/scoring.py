"""An attendance score that sampling does not distort."""

from collections.abc import Mapping, Sequence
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

    `entries` are all of the student's lessons, checked or not, oldest first.
    """
    most = max((value for value in points.values() if value is not None), default=0)
    counted = [
        (value, 1 / (entry.chance or 1))
        for entry in entries
        if (value := points.get(entry.status)) is not None
    ]
    if not counted or not most:
        return None
    return sum(value * weight for value, weight in counted) / sum(w for _, w in counted) / most
