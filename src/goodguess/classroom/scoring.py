"""The attendance score. Only a recorded mark costs points."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from goodguess.classroom.sampling import Status
from goodguess.text import Message, counted

Points = Mapping[Status, Decimal | None]
# A status without points is left out of the score, as an excused absence usually is.
USUAL_POINTS: Points = {
    Status.PRESENT: Decimal(1),
    Status.LATE: Decimal("0.5"),
    Status.EXCUSED: None,
    Status.ABSENT: Decimal(0),
}


@dataclass(frozen=True)
class Score:
    """A student's points, lesson by lesson. None stands for a lesson that is left out."""

    marks: list[Status]
    earned: list[Decimal | None]
    forgiven: list[int]  # The places in `marks` of the absences that were free.
    most: Decimal  # What one lesson can earn.

    @property
    def total(self) -> Decimal:
        return sum(filter(None, self.earned), Decimal(0))

    @property
    def lessons(self) -> int:
        return len(self.earned) - self.earned.count(None)

    def out_of(self, scale: int | Decimal = 100, places: int = 1) -> Decimal | None:
        """Rounded once, with halves going up. None while no lesson counts.

        >>> score(map(Status, "PPLA"), USUAL_POINTS).out_of(100, places=0)
        Decimal('63')
        """
        if not (possible := self.most * self.lessons):
            return None
        return (scale * self.total / possible).quantize(Decimal(10) ** -places, ROUND_HALF_UP)

    def working(self) -> Message:
        """The sum in one sentence, which can be checked by hand."""
        if (percent := self.out_of()) is None:
            return Message("No lesson counts towards a score yet.")
        kinds = [None if n in self.forgiven else mark for n, mark in enumerate(self.marks)]
        groups = Counter(zip(kinds, self.earned, strict=True))
        terms = [
            Message("{lessons} × {points}", lessons=_lessons(kind, n), points=plain(points))
            for wanted in (*Status, None)
            for (kind, points), n in groups.items()
            if kind == wanted and points is not None
        ]
        return Message(
            "{terms}: {total} of {possible} points, which is {percent}%.",
            terms=terms,
            total=plain(self.total),
            possible=plain(self.most * self.lessons),
            percent=plain(percent),
        )


def score(marks: Iterable[Status], points: Points, free_absences: int = 0) -> Score:
    """`marks` are a student's own lessons in which anybody was marked, oldest first.

    A lesson in which they were not checked earns what Present does, and so does a free absence.
    """
    marks = list(marks)
    worth = {**points, Status.NOT_CHECKED: points[Status.PRESENT]}
    earned = [worth[mark] for mark in marks]
    absences = [n for n, mark in enumerate(marks) if mark == Status.ABSENT]
    forgiven = absences[:free_absences] if points[Status.ABSENT] is not None else []
    for n in forgiven:
        earned[n] = points[Status.PRESENT]
    return Score(marks, earned, forgiven, max(value or Decimal(0) for value in points.values()))


def allowance(free_absences: int) -> Message:
    return counted(
        "Up to {n} absence is free, and earns what Present does.",
        "Up to {n} absences are free, and earn what Present does.",
        free_absences,
    )


def plain(number: Decimal) -> str:
    """With no needless zeros: 7.5 and 100."""
    return f"{number.normalize():f}"


def _lessons(kind: Status | None, n: int) -> Message:
    match kind:
        case Status.PRESENT:
            return Message("{n} present", n=n)
        case Status.LATE:
            return Message("{n} late", n=n)
        case Status.EXCUSED:
            return Message("{n} excused", n=n)
        case Status.ABSENT:
            return Message("{n} absent", n=n)
        case Status.NOT_CHECKED:
            return Message("{n} not checked", n=n)
    return counted("{n} free absence", "{n} free absences", n)
