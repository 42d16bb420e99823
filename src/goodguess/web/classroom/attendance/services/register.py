"""The term as a table of students by lessons, for the page and for exports."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from goodguess.classroom import absence, scoring
from goodguess.classroom.attendance.statuses import code
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import history, membership
from goodguess.web.classroom.models import CheckedIn, Course, Enrolment, Lesson


@dataclass
class Line:
    enrolment: Enrolment
    # Oldest first, with the lessons of the classes that the student moved from.
    entries: list[history.Entry]
    score: scoring.Score

    @cached_property
    def statuses(self) -> dict[int, Status]:
        """By lesson of this class. One that was not the student's own is left out."""
        own = self.enrolment.pk
        return {entry.lesson: entry.status for entry in self.entries if entry.enrolment == own}

    @cached_property
    def notes(self) -> dict[int, str]:
        noted = (entry for entry in self.entries if entry.note)
        return {entry.lesson: entry.note for entry in noted if entry.lesson in self.statuses}

    def lessons_with(self, checked_in: CheckedIn) -> list[int]:
        return [entry.lesson for entry in self.entries if entry.checked_in == checked_in]

    @cached_property
    def own_statuses(self) -> dict[int, str]:
        """By lesson, the class's own name for the status, where it has one."""
        named = (entry for entry in self.entries if entry.own_status)
        return {each.lesson: each.own_status for each in named if each.lesson in self.statuses}

    def code(self, lesson: int, outside: str) -> str:
        return code(self.statuses.get(lesson, outside), self.own_statuses.get(lesson, ""))

    @cached_property
    def history(self) -> str:
        return "".join([entry.status for entry in self.entries])

    def marks(self, lessons: list[Lesson], outside: str) -> str:
        """A letter for each lesson, and `outside` where it was not the student's own."""
        statuses = self.statuses
        return "".join([statuses.get(lesson.pk, outside) for lesson in lessons])

    def count(self, status: Status) -> int:
        return self.history.count(status)

    @property
    def checked(self) -> int:
        return len(self.entries) - self.count(Status.NOT_CHECKED)

    @property
    def flagged(self) -> bool:
        return absence.keeps_being_absent(self.history)


@dataclass
class Sheet:
    lessons: list[Lesson]  # Oldest first.
    lines: list[Line]  # In the order of the class list, those who have left too.


def points(course: Course) -> scoring.Points:
    chosen = {
        Status(letter): None if value is None else Decimal(str(value))
        for letter, value in course.points.items()
    }
    return {**scoring.USUAL_POINTS, **chosen}


def sheet(course: Course) -> Sheet:
    return Sheet(
        list(membership.held(course.lessons.all())),
        lines(course, course.enrolments.select_related("student")),
    )


def line(enrolment: Enrolment) -> Line:
    return lines(enrolment.course, [enrolment])[0]


def lines(course: Course, enrolments: Iterable[Enrolment]) -> list[Line]:
    members, worth = {each.pk: each for each in enrolments}, points(course)
    found = []
    for pk, entries in history.of(list(members)).items():
        marks = [entry.status for entry in entries if entry.taken]
        found.append(Line(members[pk], entries, scoring.score(marks, worth, course.free_absences)))
    return found
