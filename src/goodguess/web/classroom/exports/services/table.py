"""The register as rows and columns, and as CSV."""

from dataclasses import dataclass
from itertools import compress

from goodguess import spreadsheet
from goodguess.classroom.sampling import Status
from goodguess.text import t
from goodguess.web.classroom.attendance.services import register
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.exports.services import common
from goodguess.web.classroom.models import CheckedIn, Course, Student

Cell = str | float
# A spreadsheet would take a hyphen for the start of a formula.
SIGNS = {status: status.value for status in Status} | {Status.NOT_CHECKED: "–"}
COUNTED = [status for status in Status if status != Status.NOT_CHECKED]


@dataclass(frozen=True)
class Row:
    person: list[str]
    marks: list[Status | None]  # None where the lesson was not the student's own.
    own_statuses: list[str]
    notes: list[str]
    totals: list[Cell]
    by_phone: list[bool]  # Whether the mark rests on a check-in that nobody checked.

    def signs(self) -> list[str]:
        """A class's own status has its kind's letter too, so that any class can read it back."""
        return [
            f"{name} ({status})" if name else SIGNS[status] if status else ""
            for status, name in zip(self.marks, self.own_statuses, strict=True)
        ]


@dataclass(frozen=True)
class Table:
    """The headers of its three groups of columns, and its rows."""

    person: list[str]
    lessons: list[str]
    totals: list[str]
    rows: list[Row]


def meanings() -> dict[Status, str]:
    return {
        Status.PRESENT: t("Present"),
        Status.LATE: t("Late"),
        Status.EXCUSED: t("Excused"),
        Status.ABSENT: t("Absent"),
        Status.NOT_CHECKED: t("Not checked"),
    }


def percent(line: register.Line) -> Cell:
    score = line.score.out_of(100)
    return "" if score is None else float(score)


def name_of(student: Student, called: dict[int, str]) -> str:
    """A number tells namesakes apart, and leaves the name as the school has it."""
    return student.name if student.number else called[student.pk]


def of(course: Course) -> Table:
    sheet, called, words = register.sheet(course), labels.of(course), meanings()
    rows = []
    for line in sheet.lines:
        member, student = line.enrolment, line.enrolment.student
        by_phone = line.lessons_with(CheckedIn.UNCHECKED)
        rows.append(
            Row(
                [student.number, name_of(student, called), student.email, member.section],
                [line.statuses.get(lesson.pk) for lesson in sheet.lessons],
                [line.own_statuses.get(lesson.pk, "") for lesson in sheet.lessons],
                [line.notes.get(lesson.pk, "") for lesson in sheet.lessons],
                [*map(line.count, COUNTED), line.checked, percent(line), str(member.left or "")],
                [lesson.pk in by_phone for lesson in sheet.lessons],
            )
        )
    return Table(
        [t("Student number"), t("Whole name"), t("Email"), t("Section")],
        list(common.by_title(sheet.lessons)),
        [*(words[s] for s in COUNTED), t("Lessons checked"), t("Score (%)"), t("Left the class")],
        rows,
    )


def build(course: Course) -> bytes:
    table = of(course)
    lines: list[list[Cell]] = [[*table.person, *table.lessons, *table.totals, t("Notes")]]
    if any_by_phone := any(True in row.by_phone for row in table.rows):
        lines[0].insert(-1, t("Checked in by phone, and not seen"))
    for row in table.rows:
        notes = [f"{day}: {n}" for day, n in zip(table.lessons, row.notes, strict=True) if n]
        lines.append([*row.person, *row.signs(), *row.totals, "; ".join(notes)])
        if any_by_phone:
            lines[-1].insert(-1, "; ".join(compress(table.lessons, row.by_phone)))
    return spreadsheet.to_csv(lines)
