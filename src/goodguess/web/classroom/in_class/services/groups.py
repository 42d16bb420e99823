"""Random groups from those who are not absent."""

from random import Random

from django.utils import timezone

from goodguess.classroom import groups
from goodguess.text import BadInput
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.models import Course, Grouping
from goodguess.web.shared.db import writing

LARGEST_NUMBER = 999


def here_today(course: Course) -> list[int]:
    here = course.members().exclude(pk__in=roll.absent_today(course))
    return list(here.values_list("pk", flat=True))


@writing()
def make(course: Course, by_size: bool, number: int, rng: Random) -> None:
    if not 1 <= number <= LARGEST_NUMBER:
        raise BadInput("Choose a number from 1 to {n}.", n=LARGEST_NUMBER)
    if not (here := here_today(course)):
        raise BadInput("Nobody is here today to put in a group.")
    count = groups.count_for_size(len(here), number) if by_size else number
    if count > len(here):
        raise BadInput("There are more groups than students. Choose {n} or fewer.", n=len(here))
    made = {"by_size": by_size, "number": number, "groups": groups.deal(here, count, rng)}
    Grouping.objects.update_or_create(
        course=course, defaults={"date": timezone.localdate(), **made}
    )
