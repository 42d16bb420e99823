"""Who was late, excused or absent between two dates, in every class that the account teaches."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.utils.formats import date_format

from goodguess import spreadsheet
from goodguess.classroom.attendance import statuses
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput, t
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Attendance, Course

REPORTED = (Status.ABSENT, Status.LATE, Status.EXCUSED)


class Absence(NamedTuple):
    course: Course
    date: date
    number: str
    name: str
    label: str  # The name, with what tells it from a namesake's.
    status: str  # As `statuses.code` gives it.
    note: str


def between(first: date, last: date) -> list[Absence]:
    """By class, then by lesson, then as the class lists its students."""
    if last < first:
        raise BadInput("The last day cannot be before the first.")
    places = Attendance.objects.filter(lesson__date__range=(first, last), status__in=REPORTED)
    places = membership.own(places).order_by("lesson__date", "lesson", "enrolment__position", "pk")
    student = ("enrolment__student", "enrolment__student__number", "enrolment__student__name")
    rows = places.values_list("lesson__date", *student, "status", "own_status", "note")
    found: list[Absence] = []
    for course in access.taught().filter(deletion=None):
        called = labels.of(course)
        found += (
            Absence(course, day, number, name, called[pk], statuses.code(kind, own), note)
            for day, pk, number, name, kind, own, note in rows.filter(lesson__course=course)
        )
    return found


def grouped(absences: list[Absence]) -> dict[Course, dict[date, dict[str, list[str]]]]:
    """The students' names by class, day and status. Two lessons on one day make a "×2"."""
    found: dict[Course, dict[date, dict[str, list[str]]]] = {}
    for (course, day), some in groupby(absences, lambda each: (each.course, each.date)):
        times: dict[str, dict[str, int]] = {}
        for each in sorted(some, key=lambda x: (REPORTED.index(Status(x.status[0])), x.status)):
            counts = times.setdefault(each.status, {})
            counts[each.label] = counts.get(each.label, 0) + 1
        found.setdefault(course, {})[day] = {
            status: [name if n == 1 else f"{name} ×{n}" for name, n in counts.items()]
            for status, counts in times.items()
        }
    return found


def title(first: date, last: date) -> str:
    days = t("{first} to {last}", first=date_format(first), last=date_format(last))
    return t("Absences, {days}", days=date_format(first) if first == last else days)


def as_text(absences: list[Absence], first: date, last: date) -> str:
    """For a chat, so it has no notes and no student numbers."""
    lines = [title(first, last)]
    for course, days in grouped(absences).items():
        lines += ["", course.name]
        for day, groups in days.items():
            lines.append(f"{date_format(day)} {date_format(day, 'D')}")
            lines += (
                "  " + t("{status}: {names}", status=statuses.in_words(status), names=names)
                for status, names in groups.items()
            )
    return "\n".join(lines if absences else [*lines, t("Nobody was late, excused or absent.")])


def as_csv(absences: list[Absence]) -> bytes:
    header = [t("Class name"), t("Lesson"), t("Student number"), t("Whole name"), t("Mark")]
    rows = (
        [x.course.name, x.date, x.number, x.label, statuses.in_words(x.status), x.note]
        for x in absences
    )
    return spreadsheet.to_csv([[*header, t("Notes")], *rows])
