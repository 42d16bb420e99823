"""The link by which a teacher asks a class for portraits."""

from datetime import timedelta

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Course, PortraitLink
from goodguess.web.shared import reach
from goodguess.web.shared.db import writing

LASTS = timedelta(days=14)


def open_now() -> QuerySet[PortraitLink]:
    return PortraitLink.of_any_class.filter(
        ends__gt=timezone.now(), course__deletion=None, course__archived=None
    )


@receiver(reach.needed)
def _any_is_open(**_: object) -> bool:
    return open_now().exists()


@writing()
def start(course: Course) -> None:
    """A link that is still open keeps its address, and lasts longer. One that ended stays dead."""
    courses.check_current(course)
    ends = timezone.now() + LASTS
    if not open_now().filter(course=course).update(ends=ends):
        end(course)
        PortraitLink.objects.create(course=course, ends=ends)


@writing()
def end(course: Course) -> None:
    PortraitLink.objects.filter(course=course).delete()
