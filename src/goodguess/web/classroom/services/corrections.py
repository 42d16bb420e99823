"""Changing the register after the event: marks, notes, the dates of lessons, and points."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from uuid import uuid4

from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.models import Attendance, Course, Enrolment, Lesson, Mark
from goodguess.web.classroom.services import marking, membership, roll
from goodguess.web.shared.db import writing

LONGEST_NOTE = 500


@dataclass(frozen=True)
class Seen:
    """What the page showed when a correction was made, and the key that tells a resent one."""

    key: str
    status: Status
    note: str
    started: str = ""  # The lesson's, as `marking.find` takes it.


@writing()
def correct(
    enrolment: Enrolment, lesson_id: int, status: Status, note: str | None, seen: Seen | None = None
) -> dict[str, Attendance]:
    """Change a mark, keeping the earlier ones. A `note` of None leaves the note as it is.

    As `marking.mark` does, this returns what is stored in place of a change that was not made.
    """
    if note and len(note) > LONGEST_NOTE:
        raise BadInput("A note can have at most {n} characters.", n=LONGEST_NOTE)
    lesson = marking.find(enrolment.course.lessons.all(), lesson_id, seen.started if seen else "")
    if seen and Mark.objects.filter(key=seen.key).exists():
        return {}
    row = membership.counted().filter(lesson=lesson, enrolment=enrolment).first()
    if not row:
        if not enrolment.joined <= lesson.date <= (enrolment.left or date.max):
            raise BadInput(
                "{name} was not in the class on that day. Their dates are on their own page.",
                name=enrolment.student.name,
            )
        row, _ = lesson.roll.get_or_create(enrolment=enrolment, defaults={"chance": 0})
    if seen and (seen.status != row.status or (note is not None and seen.note != row.note)):
        return {seen.key: row}
    if status != row.status:
        row.marks.create(status=status, time=timezone.now(), key=seen.key if seen else uuid4().hex)
    row.status, row.note = status, row.note if note is None else note
    row.save(update_fields=["status", "note"])
    return {}


def add_lesson(course: Course, day: date, after: int) -> Lesson:
    _refuse_future(day)
    return roll.start_full(course, day, after)


@writing()
def redate(course: Course, lesson_id: int, day: date) -> None:
    """The lesson then counts for those who were in the class on its new day."""
    _refuse_future(day)
    lesson = marking.find(course.lessons.all(), lesson_id)
    membership.reach_back(course, day)
    course.enrolments.filter(attendance__lesson=lesson, joined__gt=day).update(joined_firm=True)
    lesson.date = day
    lesson.save(update_fields=["date"])
    Attendance.objects.bulk_create(
        Attendance(lesson=lesson, enrolment=enrolment, chance=0)
        for enrolment in membership.on(course, day).exclude(attendance__lesson=lesson)
    )


@writing()
def set_points(course: Course, typed: Mapping[Status, str]) -> None:
    """A status whose points are left blank is left out of the score."""
    points = {status.value: _points(text) for status, text in typed.items()}
    if not any(points.values()):
        raise BadInput("Give at least one status more than 0 points.")
    course.points = points
    course.save(update_fields=["points"])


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
