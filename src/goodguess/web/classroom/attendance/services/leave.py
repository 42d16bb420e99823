"""Leave for a range of days. It marks the lessons on them, and each new one as it begins."""

from datetime import date
from uuid import uuid4

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import batches
from goodguess.web.classroom.models import Attendance, Enrolment, How, Leave, Lesson, Mark
from goodguess.web.shared.db import writing

LONGEST_DAYS = 366


@writing()
def enter(enrolment: Enrolment, first: date, last: date, status: str) -> None:
    """An absence on those days becomes this leave. A student who came after all keeps that mark."""
    if last < first:
        raise BadInput("The last day cannot be before the first.")
    if (last - first).days >= LONGEST_DAYS:
        raise BadInput("Leave can last for a year at most.")
    if status == Status.NOT_CHECKED:
        raise BadInput("Choose what the leave counts as.")
    if other := enrolment.leave.filter(first__lte=last, last__gte=first).first():
        if (other.first, other.last, other.status) == (first, last, status):
            return
        raise BadInput(
            "{name} already has leave on some of these days. Remove that first.",
            name=enrolment.student.name,
        )
    leave = enrolment.leave.create(first=first, last=last, status=status, step=uuid4().hex)
    places = _locked(leave).filter(status__in=[Status.NOT_CHECKED, Status.ABSENT])
    batches.give(dict.fromkeys(places.values_list("pk", flat=True), status), How.LEAVE, leave.step)


@writing()
def remove(leave: Leave) -> None:
    batches.take_back(_locked(leave), How.LEAVE, leave.step)
    leave.delete()


def carry_over(earlier: Enrolment, later: Enrolment) -> None:
    """Leave that is not over goes with a student who moves, unless they have some there already."""
    for leave in earlier.leave.filter(last__gte=timezone.localdate()):
        if not later.leave.filter(first__lte=leave.last, last__gte=leave.first).exists():
            enter(later, max(leave.first, timezone.localdate()), leave.last, leave.status)


def follow(lesson: Lesson) -> None:
    """Mark those who are on leave on the day of a new lesson, or of one that has a new date."""
    theirs = Leave.objects.filter(enrolment__course=lesson.course_id)
    today = theirs.filter(first__lte=lesson.date, last__gte=lesson.date)
    given = Mark.objects.filter(attendance__lesson=lesson, how=How.LEAVE).values("step")
    for leave in theirs.filter(step__in=given).exclude(pk__in=today):
        batches.take_back(lesson.roll.all(), How.LEAVE, leave.step)
    for leave in today:
        places = lesson.roll.filter(enrolment=leave.enrolment_id, status=Status.NOT_CHECKED)
        unmarked = dict.fromkeys(places.values_list("pk", flat=True), leave.status)
        batches.give(unmarked, How.LEAVE, leave.step)


def _locked(leave: Leave) -> QuerySet[Attendance]:
    """The student's places on those days, which nobody else can then mark."""
    lessons = Lesson.with_deleted.filter(
        course=leave.enrolment.course_id, date__range=(leave.first, leave.last)
    )
    keys = [each.pk for each in lessons.select_for_update(of=["self"], no_key=True)]
    return Attendance.with_deleted.filter(enrolment=leave.enrolment_id, lesson__in=keys)
