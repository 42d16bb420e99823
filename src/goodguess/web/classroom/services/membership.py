"""Which lessons are a student's own, in this class and in those that they moved from.

A lesson is a student's if they have a place on its roll, and their dates do not rule it out.
Changing a date deletes nothing, so changing it back brings the marks back.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from django.db.models import F, QuerySet
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.text import BadInput
from goodguess.web.classroom.models import Attendance, Course, Enrolment, Lesson
from goodguess.web.shared.db import writing


def counted() -> QuerySet[Attendance]:
    """The places that count. On the day of leaving, that is only a place with a mark."""
    day = F("lesson__date")
    return (
        Attendance.objects.exclude(enrolment__joined_firm=True, enrolment__joined__gt=day)
        .exclude(enrolment__left__lt=day)
        .exclude(enrolment__left=day, status=Status.NOT_CHECKED)
    )


def in_order(enrolments: Iterable[int]) -> QuerySet[Attendance]:
    return counted().filter(enrolment__in=enrolments).order_by("lesson__date", "lesson_id")


def owners(enrolments: list[int]) -> dict[int, list[int]]:
    """Each of these enrolments and those they moved from, with whose history it is a part of."""
    moves = dict(Enrolment.with_deleted.exclude(moved_from=None).values_list("pk", "moved_from"))
    found: defaultdict[int, list[int]] = defaultdict(list)
    for owner in enrolments:
        source: int | None = owner
        while source and owner not in found[source]:
            found[source].append(owner)
            source = moves.get(source)
    return found


def moved_to(enrolment: Enrolment) -> Enrolment | None:
    """Where the student went from here, passing over classes that they are deleted from."""
    after = Enrolment.with_deleted.filter(moved_from=enrolment).first()
    return moved_to(after) if after and (after.deletion_id or after.course.deletion_id) else after


def leave_chain(enrolment: Enrolment) -> None:
    """If the student moved on from here, link the class after this one to the class before."""
    if Enrolment.with_deleted.filter(moved_from=enrolment).update(moved_from=enrolment.moved_from):
        enrolment.moved_from = None
        enrolment.save(update_fields=["moved_from"])


def put_behind(enrolment: Enrolment, earlier: Enrolment | None) -> None:
    """Make `earlier` and its history the start of this one's."""
    while enrolment.moved_from:
        enrolment = enrolment.moved_from
    enrolment.moved_from = earlier
    enrolment.save(update_fields=["moved_from"])


def on(course: Course, day: date) -> QuerySet[Enrolment]:
    """Those who were in the class on a day, in the order of its list."""
    return course.enrolments.filter(joined__lte=day).exclude(left__lte=day)


def reach_back(course: Course, day: date) -> None:
    """Those who were in the class for its first lesson also count for an earlier one on `day`."""
    founders = course.enrolments.filter(joined_firm=False, moved_from=None, joined__gt=day)
    if first := course.lessons.first():
        founders = founders.filter(attendance__lesson=first)
    founders.update(joined=day)


@writing()
def set_dates(enrolment: Enrolment, joined: date, left: date | None) -> None:
    if max(joined, left or joined) > timezone.localdate():
        raise BadInput("A joining or leaving date cannot be later than today.")
    if left and left < joined:
        raise BadInput("The leaving date cannot be before the joining date.")
    enrolment.joined_firm |= joined != enrolment.joined
    enrolment.joined, enrolment.left = joined, left
    enrolment.save(update_fields=["joined", "joined_firm", "left"])
    add_places(enrolment, enrolment.course.lessons.all())


def add_places(enrolment: Enrolment, lessons: QuerySet[Lesson]) -> None:
    """A place, not checked, in each of these between the student's dates that lacks one."""
    lessons = lessons.filter(date__gte=enrolment.joined, date__lt=enrolment.left or date.max)
    Attendance.objects.bulk_create(
        Attendance(lesson=lesson, enrolment=enrolment, chance=0)
        for lesson in lessons.exclude(roll__enrolment=enrolment)
    )
