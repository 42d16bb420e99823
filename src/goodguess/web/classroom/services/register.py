"""The term as a table of students by lessons, for the page and for exports."""

from dataclasses import dataclass, field
from functools import cached_property

from goodguess.classroom import absence, scoring
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.models import Course, Enrolment, Lesson
from goodguess.web.classroom.services import membership

# Calling Status() for each of 18,000 cells would take a tenth of the page's time.
STATUSES = {status.value: status for status in Status}


@dataclass
class Line:
    enrolment: Enrolment
    # By lesson. A lesson that was not the student's own is in neither.
    statuses: dict[int, Status] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    # Oldest first, with the lessons of the classes that the student moved from.
    entries: list[scoring.Entry] = field(default_factory=list)
    score: float | None = None  # From 0 to 1.

    @cached_property
    def history(self) -> str:
        return "".join([entry.status for entry in self.entries])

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
    return {
        status: course.points.get(status, usual) for status, usual in scoring.USUAL_POINTS.items()
    }


def sheet(course: Course) -> Sheet:
    enrolments = list(course.enrolments.select_related("student"))
    return Sheet(list(course.lessons.all()), _lines(course, enrolments))


def line(enrolment: Enrolment) -> Line:
    return _lines(enrolment.course, [enrolment])[0]


def _lines(course: Course, enrolments: list[Enrolment]) -> list[Line]:
    lines = {each.pk: Line(each) for each in enrolments}
    owners = membership.owners(list(lines))
    rows = membership.in_order(owners).values_list(
        "enrolment_id", "lesson_id", "status", "chance", "turn", "note"
    )
    undrawn = {status: scoring.Entry(status, None) for status in Status}
    for enrolment, lesson, letter, chance, turn, note in rows:
        status = STATUSES[letter]
        entry = undrawn[status] if turn is None else scoring.Entry(status, chance)
        for owner in owners[enrolment]:
            lines[owner].entries.append(entry)
        if own := lines.get(enrolment):
            own.statuses[lesson] = status
            if note:
                own.notes[lesson] = note
    worth = points(course)
    for each in lines.values():
        each.score = scoring.score(each.entries, worth)
    return list(lines.values())
