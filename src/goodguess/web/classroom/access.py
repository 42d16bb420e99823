"""How every view gets its class, student or lesson: for whoever is asking, with the role needed.

Each function also makes the class's time zone the current one. Inside `writing()` it locks the
class, so that two changes to one class take turns.
"""

from contextlib import suppress
from typing import TypeVar
from zoneinfo import ZoneInfo

from django.core.exceptions import PermissionDenied
from django.core.signals import request_started
from django.db import connection
from django.db.models import F, Model, QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from goodguess.classroom import names
from goodguess.text import BadInput, Message
from goodguess.web.classroom.models import CheckIn, Course, Enrolment, Lesson, Role
from goodguess.web.shared.models import NotFound

Row = TypeVar("Row", bound=Model)

MY_ROLE = {"role": F("staff__role"), "only_section": F("staff__section")}
GONE = Message("That has been deleted in another tab. Look in Recently deleted.")


class NotAllowed(BadInput, PermissionDenied):
    """The account is on the class's staff, but its role does not allow this."""


def course(pk: int, needs: Role = Role.TEACHER) -> Course:
    rows = Course.objects.annotate(**MY_ROLE)
    if connection.in_atomic_block:
        rows = rows.select_for_update(of=["self"], no_key=True)
    found: Course = _one(rows.filter(pk=pk))
    if found.role < needs:
        raise NotAllowed(
            Message("Only the owner of {name} can do that.", name=found.name)
            if needs == Role.OWNER
            else Message(
                "An assistant in {name} can see its faces and take its roll.", name=found.name
            )
        )
    timezone.activate(found.time_zone or timezone.get_default_timezone())
    return found


def course_named(name: str, needs: Role = Role.TEACHER) -> Course:
    """For commands. The account's own class comes before any that is shared with it."""
    if found := find_named(name, needs):
        return found
    if known := list(Course.objects.values_list("name", flat=True)):
        raise BadInput(
            "There is no class called {name}. There are: {known}.", name=name, known=known
        )
    raise BadInput("There is no class called {name}, nor any other yet.", name=name)


def find_named(name: str, needs: Role = Role.TEACHER) -> Course | None:
    named = Course.objects.filter(name=names.tidy(name))
    roles = dict(named.values_list("pk", "staff__role"))
    keys = [pk for pk, role in roles.items() if role == Role.OWNER] or list(roles)
    if len(keys) > 1:
        raise BadInput("Several classes called {name} are shared with you.", name=name)
    return course(keys[0], needs) if keys else None


def enrolment(pk: int, needs: Role = Role.TEACHER) -> Enrolment:
    rows = Enrolment.objects.filter(pk=pk)
    taught = course(_one(rows).course_id, needs)
    found = _one(rows.select_related("student"))  # Read again, now that the class is locked.
    found.course = taught
    return found


def lesson(pk: int, needs: Role = Role.TEACHER) -> Lesson:
    found = _one(Lesson.objects.filter(pk=pk))
    found.course = course(found.course_id, needs)
    return found


def check_in(pk: int) -> CheckIn:
    """An assistant may run one. Inside `writing()` it and its lesson are locked, as a phone locks
    them. Its class is narrowed to its section."""
    rows = CheckIn.objects.filter(pk=pk, lesson__deleted=None).select_related("lesson")
    found = _one(rows)
    taught = course(found.lesson.course_id, Role.ASSISTANT)
    if taught.only_section not in ("", found.section):
        raise NotAllowed(Message("That check-in is not your section’s."))
    if connection.in_atomic_block:
        found = _one(rows.select_for_update(of=["self", "lesson"], no_key=True))
    taught.only_section, found.lesson.course = found.section, taught
    return found


def taught() -> QuerySet[Course]:
    """The classes in which the account is more than an assistant, deleted ones too."""
    return Course.with_deleted.alias(rank=F("staff__role")).filter(rank__gte=Role.TEACHER)


def use_browsers_time_zone(request: HttpRequest) -> None:
    """For a class that is about to be made. A school's server may be set to another zone."""
    with suppress(ValueError, KeyError, OSError):
        timezone.activate(ZoneInfo(request.headers.get("X-Goodguess-Time-Zone", "")))


@receiver(request_started)
def _forget_time_zone(**_: object) -> None:
    """A thread's last request may have left another class's."""
    timezone.deactivate()


def _one(rows: QuerySet[Row]) -> Row:
    for row in rows.order_by():
        return row
    raise NotFound(GONE)
