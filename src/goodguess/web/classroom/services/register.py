"""The term as a table of students by lessons, for the page and for exports."""

from dataclasses import dataclass, field

from goodguess.classroom import scoring
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.models import Attendance, Course, Enrolment, Lesson


@dataclass
class Line:
    enrolment: Enrolment
    # By lesson. A lesson that was not the student's own is in neither.
    statuses: dict[int, Status] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    entries: list[scoring.Entry] = field(default_factory=list)
    score: float | None = None  # From 0 to 1.

    def count(self, status: Status) -> int:
        return sum(entry.status == status for entry in self.entries)

    @property
    def checked(self) -> int:
        return len(self.entries) - self.count(Status.NOT_CHECKED)


@dataclass
class Sheet:
    lessons: list[Lesson]  # Oldest first.
    lines: list[Line]  # In the order of the class list, those who have left too.


def points(course: Course) -> scoring.Points:
    return {
        status: course.points.get(status, usual) for status, usual in scoring.USUAL_POINTS.items()
    }


def sheet(course: Course) -> Sheet:
    lines = {each.pk: Line(each) for each in course.enrolments.select_related("student")}
    rows = Attendance.objects.filter(lesson__course=course).order_by("lesson__date", "lesson_id")
    for enrolment, lesson, letter, chance, turn, note in rows.values_list(
        "enrolment_id", "lesson_id", "status", "chance", "turn", "note"
    ):
        line = lines[enrolment]
        line.statuses[lesson] = Status(letter)
        line.entries.append(scoring.Entry(Status(letter), None if turn is None else chance))
        if note:
            line.notes[lesson] = note
    for line in lines.values():
        line.score = scoring.score(line.entries, points(course))
    return Sheet(list(course.lessons.all()), list(lines.values()))
