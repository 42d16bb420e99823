"""Deleting a lesson, which can be put back with its marks until its time is up."""

from django.db.models import QuerySet
from django.utils import timezone

from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.models import KEPT, Course, Lesson
from goodguess.web.shared.db import writing


@writing()
def delete(course: Course, lesson_id: int) -> None:
    course.lessons.filter(pk=lesson_id).update(deleted=timezone.now())


def recent(course: Course) -> QuerySet[Lesson]:
    """The last to be deleted comes first."""
    return Lesson.with_deleted.filter(course=course).exclude(deleted=None).order_by("-deleted")


@writing()
def put_back(course: Course, lesson_id: int) -> None:
    if not Lesson.with_deleted.filter(course=course, pk=lesson_id).update(deleted=None):
        raise BadInput("That lesson can no longer be put back.")
    membership.fill_rolls(course.lessons.filter(pk=lesson_id))


def erase_expired() -> None:
    expired = Lesson.with_deleted.filter(deleted__lte=timezone.now() - KEPT)
    if expired.exists():
        with writing():
            expired.delete()
