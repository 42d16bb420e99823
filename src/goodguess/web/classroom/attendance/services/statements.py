"""A student's attendance in full, for a dispute: every lesson, and every mark given in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from goodguess.classroom import scoring
from goodguess.classroom.sampling import Status
from goodguess.text import Message
from goodguess.web.classroom.attendance.services import history, register
from goodguess.web.classroom.models import Enrolment


@dataclass(frozen=True)
class Row:
    entry: history.Entry
    elsewhere: str | Message  # The name of the lesson's class, if that is an earlier one.
    points: str  # Empty if the lesson is left out of the score.
    remark: str | Message
    changes: list[history.Change]


@dataclass(frozen=True)
class Statement:
    line: register.Line
    rows: list[Row]


def of(enrolment: Enrolment) -> Statement:
    line = register.line(enrolment)
    changes = history.changes({enrolment.pk: line.entries})
    classes = dict(enrolment.student.enrolments.values_list("pk", "course__name"))
    return Statement(line, list(_rows(line, changes, classes)))


def _rows(
    line: register.Line, changes: dict[int, list[history.Change]], classes: dict[int, str]
) -> Iterator[Row]:
    scored = enumerate(line.score.earned)
    for entry in line.entries:
        number, points = next(scored) if entry.taken else (None, None)
        earlier = classes.get(entry.enrolment or 0) or Message("An earlier class")
        yield Row(
            entry,
            "" if entry.enrolment == line.enrolment.pk else earlier,
            "" if points is None else scoring.plain(points),
            _remark(entry, points, free=number in line.score.forgiven),
            changes.get(entry.place, []),
        )


def _remark(entry: history.Entry, points: Decimal | None, free: bool) -> str | Message:
    if not entry.taken:
        return Message("Left out: nobody was marked")
    if free:
        return Message("A free absence")
    if points is None:
        return Message("Left out: this mark has no points")
    return Message("Earns what Present does") if entry.status == Status.NOT_CHECKED else ""
