"""Changing the register after the event: marks, notes, the dates of lessons, and points."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from uuid import uuid4

from django.utils import timezone

from goodguess.classroom.attendance import statuses
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import (
    check_in_marks,
    leave,
    marking,
    membership,
    roll,
)
from goodguess.web.classroom.models import Attendance, Course, Enrolment, How, Lesson, Mark
from goodguess.web.shared.db import writing

LONGEST_NOTE = 500
MOST_FREE_ABSENCES = 99


@dataclass(frozen=True)
class Seen:
    """What the page showed when a correction was made, and the key that tells a resent one."""

    key: str
    status: str
    note: str
    started: str = ""  # The lesson's, as `marking.lock` takes it.
    step: str = ""  # With `undo`, as for `marking.Press`.
    undo: bool = False


@writing()
def correct(
    enrolment: Enrolment, lesson_id: int, status: str, note: str | None, seen: Seen | None = None
) -> dict[str, Attendance]:
    """Change a mark, keeping the earlier ones. A `note` of None leaves the note as it is.

    If the page had not seen what is stored, nothing changes, and that is returned under its key.
    """
    if note and len(note) > LONGEST_NOTE:
        raise BadInput("A note can have at most {n} characters.", n=LONGEST_NOTE)
    lesson = marking.lock(enrolment.course, lesson_id, seen.started if seen else "")
    if seen and Mark.of_any_class.filter(key=seen.key).exists():
        return {}
    if not membership.can_be_marked(enrolment, lesson.date):
        raise BadInput(
            "{name} was not in the class on that day. Their dates are on their own page.",
            name=enrolment.student.name,
        )
    row, _ = lesson.roll.get_or_create(enrolment=enrolment, defaults={"chance": 0})
    if seen and (seen.status != row.code or (note is not None and seen.note != row.note)):
        return {seen.key: row}
    kind, name = statuses.split(status)
    if status != row.code:
        key, step, undo = (seen.key, seen.step, seen.undo) if seen else (uuid4().hex, "", False)
        row.marks.create(
            status=kind,
            own_status=name,
            time=timezone.now(),
            key=key,
            how=How.REGISTER,
            step=step or key,
            undo=undo,
        )
    row.status, row.own_status, row.note = kind, name, row.note if note is None else note
    row.save(update_fields=["status", "own_status", "note"])
    if row.checked_in:
        check_in_marks.follow([row.pk])
    return {}


def add_lesson(course: Course, day: date, after: int) -> Lesson:
    _refuse_future(day)
    return roll.start_full(course, day, after)


@writing()
def redate(course: Course, lesson_id: int, day: date) -> None:
    """The lesson then counts for those who were in the class on its new day."""
    _refuse_future(day)
    lesson = marking.lock(course, lesson_id)
    lesson.date = day
    lesson.save(update_fields=["date"])
    membership.fill_rolls(course.lessons.filter(pk=lesson.pk))
    leave.follow(lesson)


@writing()
def set_points(course: Course, typed: Mapping[Status, str], free_absences: int) -> None:
    """A status whose points are left blank is left out of the score."""
    points = {status.value: _points(text) for status, text in typed.items()}
    if not any(points.values()):
        raise BadInput("Give at least one status more than 0 points.")
    if not 0 <= free_absences <= MOST_FREE_ABSENCES:
        raise BadInput("Free absences are a number from 0 to {n}.", n=MOST_FREE_ABSENCES)
    course.points, course.free_absences = points, free_absences
    course.save(update_fields=["points", "free_absences"])


@writing()
def set_canvas_points(course: Course, typed: str) -> None:
    course.canvas_points = canvas_points(typed)
    course.save(update_fields=["canvas_points"])


def canvas_points(typed: str) -> Decimal:
    if not (points := _points(typed)):
        raise BadInput("The column in Canvas must be out of more than 0 points.")
    return Decimal(str(points))


def _points(text: str) -> float | None:
    digits = unicodedata.normalize("NFKC", text).strip().replace(",", ".")
    if not digits:
        return None
    if not re.fullmatch(r"\d{1,3}(\.\d{0,2})?|\.\d\d?", digits):
        raise BadInput("Points are a number from 0 to 999, with at most two decimal places.")
    return float(digits)


def _refuse_future(day: date) -> None:
    if day > timezone.localdate():
        raise BadInput("A lesson’s date cannot be later than today.")
