"""Choosing a class's own statuses. Marks that were given keep their names whatever is chosen."""

from goodguess.classroom import names
from goodguess.classroom.attendance import statuses
from goodguess.text import BadInput
from goodguess.web.classroom.models import Course
from goodguess.web.shared.db import writing

MOST = 5  # They take the keys 5 to 9.


@writing()
def add(course: Course, name: str, kind: str) -> None:
    name = names.tidy(name)
    if not name or not statuses.is_code(new := statuses.code(kind[0], name)):
        raise BadInput(
            "A status needs a kind, and a name of at most {n} characters.", n=statuses.LONGEST_NAME
        )
    if new in course.statuses:
        return
    taken = [*statuses.WORDS, *map(statuses.in_words, [*statuses.WORDS, *course.statuses])]
    if names.fold(name) in map(names.fold, taken):
        raise BadInput("There is already a status called {name}.", name=name)
    if len(course.statuses) >= MOST:
        raise BadInput("A class can have at most {n} statuses of its own.", n=MOST)
    course.statuses.append(new)
    course.save(update_fields=["statuses"])


@writing()
def remove(course: Course, status: str) -> None:
    course.statuses = [each for each in course.statuses if each != status]
    course.save(update_fields=["statuses"])
