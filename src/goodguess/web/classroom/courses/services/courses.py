"""Finding and naming classes."""

from django.db.models import Count, Q, QuerySet

from goodguess.classroom import names
from goodguess.classroom.roster.limits import FIELD_LENGTH
from goodguess.text import BadInput
from goodguess.web.classroom import access
from goodguess.web.classroom.models import Course
from goodguess.web.shared.db import writing
from goodguess.web.shared.models import account_id


def current() -> QuerySet[Course]:
    return Course.objects.filter(archived=None)


def check_current(course: Course) -> None:
    if course.archived:
        raise BadInput(
            "{course} is a past term, so nothing can be added to it.", course=course.name
        )


def with_sizes() -> list[tuple[Course, int]]:
    """The current classes, each with the account's role in it."""
    classes = current().annotate(**access.MY_ROLE)
    members = Q(enrolments__left=None, enrolments__deletion=None)
    counted = classes.annotate(size=Count("enrolments", filter=members)).order_by("name")
    return [(x, x.members().count() if x.only_section else x.size) for x in counted]


def find(name: str) -> Course | None:
    """Among the account's own classes, whose names all differ."""
    return Course.objects.filter(owner=account_id(), name=names.tidy(name)).first()


def checked_name(name: str) -> str:
    name = names.tidy(name)
    if not name:
        raise BadInput("The class needs a name.")
    if len(name) > FIELD_LENGTH:
        raise BadInput("A class’s name can have at most {limit} characters.", limit=FIELD_LENGTH)
    return name


def unused_name(name: str) -> str:
    if find(name):
        raise BadInput("There is already a class called {name}.", name=names.tidy(name))
    return checked_name(name)


def free_name(plain: str) -> str:
    """This name, with a number after it if it is taken."""
    name, copies = plain, 1
    while find(name):
        copies += 1
        name = f"{plain} {copies}"
    return name


@writing()
def rename(course: Course, name: str) -> None:
    if names.tidy(name) != course.name:
        course.name = unused_name(name)
        course.save(update_fields=["name"])
