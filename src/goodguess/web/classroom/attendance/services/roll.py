"""Taking the roll: starting a lesson, and reading it back. `marking` stores its marks."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from random import Random

from django.db.models import Count, F, QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status, draw, reasons, roll_chances, sample_size
from goodguess.text import BadInput, Message
from goodguess.web.classroom.attendance.services import history, leave, membership
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Attendance, Course, Enrolment, Lesson, in_section
from goodguess.web.shared.db import writing

PRESETS = (30, 50, 100)


@dataclass
class Tally:
    """A lesson's counts. `waiting` were drawn and have no mark yet."""

    lesson: Lesson
    present: int = 0
    late: int = 0
    excused: int = 0
    absent: int = 0
    not_checked: int = 0
    waiting: int = 0

    @property
    def checked(self) -> int:
        return self.present + self.late + self.excused + self.absent

    @property
    def called(self) -> int:
        return self.checked + self.waiting


def usual_share(course: Course) -> Decimal:
    latest = course.lessons.filter(full=False).order_by("pk").last()
    return latest.share if latest else Decimal(PRESETS[0])


def prospects(course: Course, share: Decimal) -> list[tuple[Enrolment, float, Message]]:
    """Each student's chance in a draw started now, and its reason."""
    members = list(membership.members_on(course, timezone.localdate()).select_related("student"))
    past, called = history.letters([each.pk for each in members]), sample_size(share, len(members))
    return list(zip(members, roll_chances(past, called), reasons(past, called), strict=True))


def chances_drawn_today(course: Course) -> dict[int, float]:
    """By enrolment, for the day's latest draw."""
    lesson = course.lessons.filter(date=timezone.localdate(), full=False).last()
    return dict(lesson.roll.values_list("enrolment_id", "chance")) if lesson else {}


@writing()
def start(course: Course, share: Decimal, day: date, rng: Random, after: int = 0) -> Lesson:
    """Draw a lesson, unless the day has one later than `after`, the last that the teacher saw.

    So a double click, or a page left open in another tab, leads to the draw that exists.
    """
    if unseen := course.lessons.filter(date=day, pk__gt=after).last():
        return unseen
    members = _members(course, day)
    chances = roll_chances(history.letters(members), sample_size(share, len(members)))
    turns = {index: turn for turn, index in enumerate(draw(chances, rng))}
    courses.check_current(course)
    lesson = course.lessons.create(date=day, share=share)
    Attendance.objects.bulk_create(
        Attendance(lesson=lesson, enrolment_id=member, chance=chances[index], turn=turns.get(index))
        for index, member in enumerate(members)
    )
    leave.follow(lesson)
    return lesson


@writing()
def start_full(course: Course, day: date, after: int = 0) -> Lesson:
    """Open a full roll, which marks nobody. `after` is as for `start`."""
    if unseen := course.lessons.filter(date=day, pk__gt=after).last():
        return unseen
    members = _members(course, day)
    courses.check_current(course)
    lesson = course.lessons.create(date=day, share=100, full=True)
    Attendance.objects.bulk_create(
        Attendance(lesson=lesson, enrolment_id=member, chance=1, turn=turn)
        for turn, member in enumerate(members)
    )
    leave.follow(lesson)
    return lesson


@writing()
def keep_on_seats(lesson: Lesson) -> None:
    Lesson.objects.filter(pk=lesson.pk, full=True).update(seated=True)


def absent_today(course: Course) -> set[int]:
    """The enrolments whose latest mark today is absent or excused."""
    rows = Attendance.objects.filter(lesson__course=course, lesson__date=timezone.localdate())
    marked = rows.exclude(status=Status.NOT_CHECKED).order_by("lesson_id")
    latest = dict(marked.values_list("enrolment_id", "status"))
    return {each for each, status in latest.items() if status in (Status.ABSENT, Status.EXCUSED)}


def roll(lesson_id: int) -> QuerySet[Attendance]:
    """Those who were drawn in the order of calling, then the rest as the class lists them."""
    rows = membership.own(Attendance.objects.filter(lesson_id=lesson_id))
    rows = rows.select_related("enrolment__student")
    return rows.order_by(F("turn").asc(nulls_last=True), "enrolment__position", "pk")


def tallies(course: Course) -> list[Tally]:
    """Every lesson's counts, newest first."""
    found = {lesson.pk: Tally(lesson) for lesson in course.lessons.reverse()}
    rows = Attendance.objects.filter(in_section(course.only_section, "enrolment__"))
    rows = membership.own(rows.filter(lesson__in=list(found)))
    groups = rows.values_list("lesson_id", "status")
    for lesson_id, status, students, drawn in groups.annotate(Count("pk"), Count("turn")):
        setattr(found[lesson_id], Status(status).name.lower(), students)
        if status == Status.NOT_CHECKED:
            found[lesson_id].waiting = drawn
    return list(found.values())


def _members(course: Course, day: date) -> list[int]:
    if not course.enrolments.exclude(left__lte=day).exists():
        raise BadInput("This class has no students yet. Add some, then take the roll.")
    members = list(membership.members_on(course, day).values_list("pk", flat=True))
    if not members:
        raise BadInput("Nobody was in the class on that day. Check the students’ joining dates.")
    return members
