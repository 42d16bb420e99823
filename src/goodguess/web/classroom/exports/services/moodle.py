"""One lesson, for "Upload attendance by CSV" in Moodle's Attendance activity."""

import codecs
from collections import Counter

from django.utils.formats import date_format

from goodguess import spreadsheet
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput, Message
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.exports.services import common
from goodguess.web.classroom.models import Course, Enrolment, Lesson


def check(course: Course) -> list[Message]:
    members = list(course.enrolments.select_related("student"))
    field, known = _identify(members)
    _lesson(course, "")
    lacking = [member for member in members if member.pk not in known]
    if not lacking:
        return []
    return [
        Message(
            "Left out, with no “{field}” of their own for Moodle to match: {names}.",
            field=field,
            names=common.some_names(lacking),
        )
    ]


def build(course: Course, wanted: str = "") -> bytes:
    field, known = _identify(list(course.enrolments.select_related("student")))
    lesson = _lesson(course, wanted)
    checked = membership.own(lesson.roll.exclude(status=Status.NOT_CHECKED))
    checked = checked.order_by("enrolment__position", "pk")
    rows = [(known[r.enrolment_id], r.status) for r in checked if r.enrolment_id in known]
    if not rows:
        raise BadInput("Nobody that Moodle can match was checked on {date}.", date=str(lesson.date))
    # Moodle presets its form from the headers, so nothing may come before the first.
    return spreadsheet.to_csv([(field, "status"), *rows]).removeprefix(codecs.BOM_UTF8)


def choices(course: Course) -> dict[str, str]:
    """The lessons in which someone was checked, newest first: each title, and how it is shown."""
    taken = set(membership.taken(course.lessons.all()).values_list("pk", flat=True))
    titled = common.by_title(list(membership.held(course.lessons.all())))
    return {
        title: title.replace(str(lesson.date), date_format(lesson.date))
        for title, lesson in reversed(titled.items())
        if lesson.pk in taken
    }


def _lesson(course: Course, wanted: str) -> Lesson:
    titled = common.by_title(list(membership.held(course.lessons.all())))
    if not titled:
        raise BadInput("This class has no lessons yet. Take the roll first.")
    numbered = {str(number): lesson for number, lesson in enumerate(titled.values(), 1)}
    if found := (titled | numbered).get(wanted or str(len(titled))):
        return found
    raise BadInput(
        "No single lesson is called {given}. Give a number from 1 to {n}, or one of: {titles}.",
        given=wanted,
        n=len(titled),
        titles=list(titled),
    )


def _identify(members: list[Enrolment]) -> tuple[str, dict[int, str]]:
    """Moodle matches a whole file by one field: that which the most students have."""
    fields = {
        "email": {m.pk: m.student.email for m in members},
        "username": {m.pk: common.identifier(m, "username", "login", "用户名") for m in members},
        "idnumber": {
            m.pk: common.identifier(m, "moodleidnumber") or m.student.number for m in members
        },
    }
    usable = {field: _unshared(values) for field, values in fields.items()}
    best = max(usable, key=lambda field: len(usable[field]))
    if not usable[best]:
        raise BadInput(
            "Moodle needs each student’s email, username or student number, and this class has "
            "none. Import Moodle’s list of participants into the class."
        )
    return best, usable[best]


def _unshared(values: dict[int, str]) -> dict[int, str]:
    """Siblings may share a parent's email, and Moodle would give one the other's mark."""
    uses = Counter(value.lower() for value in values.values())
    return {key: value for key, value in values.items() if value and uses[value.lower()] == 1}
