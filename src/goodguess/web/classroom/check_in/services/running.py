"""Starting, closing and opening again a lesson's check-in, and counting who is in."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.check_in.services import arriving
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import (
    QUESTIONS,
    CheckedIn,
    CheckIn,
    Course,
    Lesson,
    in_section,
)
from goodguess.web.shared.db import writing

# One that is left open closes by itself, and marks nobody absent.
LONGEST = timedelta(hours=3)
SAME_LESSON = timedelta(hours=1)  # A roll that began earlier is taken for another lesson's.
MOST_LATE_MINUTES = 180


@dataclass(frozen=True)
class Counts:
    checked_in: int
    students: int
    questions: int
    reached: bool  # Whether any phone has got through.


def of_class(course: Course) -> QuerySet[CheckIn]:
    """An assistant who is kept to a section has only that section's."""
    rows = CheckIn.objects.filter(lesson__course=course, lesson__deleted=None)
    return rows.filter(section=course.only_section) if course.only_section else rows


def under_way(course: Course) -> CheckIn | None:
    return of_class(course).filter(section=course.only_section, ends__gt=timezone.now()).last()


def unfinished_lesson(course: Course) -> Lesson | None:
    """Today's roll, if a check-in would carry it on rather than begin another lesson."""
    lesson = course.lessons.filter(date=timezone.localdate()).last()
    if not lesson or lesson.started < timezone.now() - SAME_LESSON:
        return None
    if lesson.check_ins.filter(section=course.only_section).exists():
        return None
    rows = roll.roll(lesson.pk).filter(in_section(course.only_section, "enrolment__"))
    return lesson if rows.filter(status=Status.NOT_CHECKED).exclude(turn=None).exists() else None


@writing()
def start(course: Course, late_minutes: int | None) -> CheckIn:
    """A double click, or a second tab, leads to the one that is open."""
    _check_minutes(late_minutes)
    if found := under_way(course):
        return found
    courses.check_current(course)
    latest = course.lessons.order_by("pk").values_list("pk", flat=True).last() or 0
    lesson = unfinished_lesson(course) or roll.start_full(course, timezone.localdate(), latest)
    check_in = CheckIn(lesson=lesson, section=course.only_section, late_minutes=late_minutes)
    _open(check_in)
    return check_in


@writing()
def close(check_in: CheckIn) -> None:
    """This marks nobody."""
    check_in.ends = min(check_in.ends, timezone.now())
    check_in.save(update_fields=["ends"])


@writing()
def open_again(check_in: CheckIn) -> None:
    courses.check_current(check_in.lesson.course)
    if check_in.lesson.date != timezone.localdate():
        raise BadInput("Only today’s check-in can be opened again.")
    _open(check_in)


@writing()
def set_late_minutes(check_in: CheckIn, minutes: int | None) -> None:
    """Those who are already in keep their marks."""
    _check_minutes(minutes)
    check_in.late_minutes = minutes
    check_in.save(update_fields=["late_minutes"])


def counts(check_in: CheckIn) -> Counts:
    came = Q(checked_in__in=[CheckedIn.UNCHECKED, CheckedIn.MARKED])
    came &= Q(status__in=[Status.PRESENT, Status.LATE])
    roll = arriving.places(check_in).aggregate(all=Count("pk"), came=Count("pk", filter=came))
    scans = check_in.arrivals.aggregate(
        all=Count("pk"), asked=Count("pk", filter=Q(outcome__in=QUESTIONS))
    )
    return Counts(roll["came"], roll["all"], scans["asked"], bool(scans["all"]))


def _open(check_in: CheckIn) -> None:
    listed = arriving.places(check_in)
    nameless = Q(enrolment__student__number="", enrolment__student__email="")
    check_in.asks_number = listed.exclude(nameless).exists()
    check_in.asks_name = listed.filter(nameless).exists()
    check_in.ends = timezone.now() + LONGEST
    check_in.save()


def _check_minutes(minutes: int | None) -> None:
    if minutes is not None and not 0 <= minutes <= MOST_LATE_MINUTES:
        raise BadInput("Give from 0 to {n} minutes, or leave it empty.", n=MOST_LATE_MINUTES)
