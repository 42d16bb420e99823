"""The term's register: its grid, the changes made from it, and one student's line of it."""

from contextlib import suppress
from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path, reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from goodguess.classroom import absence
from goodguess.classroom.sampling import Status
from goodguess.classroom.scoring import USUAL_POINTS
from goodguess.text import BadInput, Message, t
from goodguess.web.classroom.models import Course, Enrolment
from goodguess.web.classroom.services import (
    corrections,
    labels,
    marking,
    membership,
    register,
)
from goodguess.web.classroom.views.roll import read_key, read_status, report
from goodguess.web.shared import conflicts
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing

# Earlier than this is a slip, such as a year typed with two digits.
EARLIEST_YEAR = 2000
LOOKS = {
    Status.PRESENT: (Message("Present"), "good"),
    Status.LATE: (Message("Late"), "warn"),
    Status.EXCUSED: (Message("Excused"), "info"),
    Status.ABSENT: (Message("Absent"), "bad"),
    Status.NOT_CHECKED: (Message("Not checked"), ""),
}


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    sheet, names = register.sheet(course), labels.of(course)
    order = [lesson.pk for lesson in sheet.lessons]
    state = {
        # The page puts an id in place of the last 0 of each.
        "urls": {
            "student": reverse("classroom:student", args=[0]),
            "correct": reverse("classroom:correct_mark", args=[0]),
            "lesson": reverse("classroom:lesson", args=[0]),
            "redate": reverse("classroom:redate_lesson", args=[course.pk, 0]),
            "delete": reverse("classroom:delete_lesson", args=[course.pk, 0]),
        },
        "longestNote": corrections.LONGEST_NOTE,
        "lessons": [
            {
                "id": lesson.pk,
                "date": lesson.date,
                "words": date_format(lesson.date),
                "started": lesson.started.isoformat(),
                "version": conflicts.version(lesson.date),
            }
            for lesson in sheet.lessons
        ],
        "lines": [
            _figures(line)
            | {
                "id": line.enrolment.pk,
                "name": names[line.enrolment.student_id],
                "left": bool(line.enrolment.left),
                "marks": "".join([line.statuses.get(lesson, " ") for lesson in order]),
                "notes": line.notes,
            }
            for line in sheet.lines
        ],
    }
    context = {
        "course": course,
        "tab": "register",
        "state": state,
        "today": timezone.localdate().isoformat(),
        "newest": max(order, default=0),
        "rule": absence.RULE,
        "statuses": [(status, *look) for status, look in LOOKS.items()],
        "points": [(status, LOOKS[status][0], text) for status, text in _points(course).items()],
        "points_version": conflicts.version(_points(course)),
    }
    return render(request, "classroom/register.html", context)


def attendance(enrolment: Enrolment) -> dict[str, object]:
    """What student_attendance.html needs, as `attendance`."""
    line = register.line(enrolment)
    marks = [
        (lesson.date, *LOOKS[status], line.notes.get(lesson.pk))
        for lesson in enrolment.course.lessons.reverse()
        if (status := line.statuses.get(lesson.pk))
        and (status not in (Status.PRESENT, Status.NOT_CHECKED) or lesson.pk in line.notes)
    ]
    return _figures(line) | {
        "marks": marks,
        "counts": [(*look, line.count(status)) for status, look in LOOKS.items()],
        "dates_version": conflicts.version([enrolment.joined, enrolment.left]),
        "earlier": len(line.entries) - len(line.statuses),
        "rule": absence.RULE,
    }


@action
def correct(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    lesson = fields.integer("lesson")
    note = fields.text("note").strip() if fields.flag("annotate") else None
    seen = _seen(fields) if "key" in fields else None
    unseen = corrections.correct(enrolment, lesson, read_status(fields), note, seen)
    line = register.line(enrolment)
    stored = {"mark": line.statuses.get(lesson, " "), "notes": line.notes}
    return _figures(line) | stored | report(unseen, notes=True)


@action
def add_lesson(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    after = fields.integer("after") if "after" in fields else 0
    return go_to("classroom:lesson", corrections.add_lesson(course, _day(fields, "date"), after).pk)


@action
@writing()
def redate(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course, day = get_object_or_404(Course, pk=course_id), _day(fields, "date")
    before = marking.find(course.lessons.all(), lesson_id).date
    conflicts.check(fields.text("seen"), before, day, date_format(before))
    corrections.redate(course, lesson_id, day)
    return {}


@action
@writing()
def set_points(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    before = _points(course)
    corrections.set_points(course, {status: fields.text(status) for status in USUAL_POINTS})
    words = [f"{LOOKS[status][0]} {text or '–'}" for status, text in before.items()]
    conflicts.check(fields.text("seen"), before, _points(course), words)
    return {}


@action
def set_dates(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    joined, left = _day(fields, "joined"), _day(fields, "left") if "left" in fields else None
    with writing():
        enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
        before = [enrolment.joined, enrolment.left]
        days = {t("Joined on"): enrolment.joined, t("Left on"): enrolment.left}
        words = [f"{label} {date_format(day)}" for label, day in days.items() if day]
        conflicts.check(fields.text("seen"), before, [joined, left], words)
        membership.set_dates(enrolment, joined, left)
    messages.info(request, t("The changes are saved."))
    return {}


def _seen(fields: Fields) -> corrections.Seen:
    status, note = read_status(fields, "was"), fields.text("wasNote")
    return corrections.Seen(read_key(fields), status, note, fields.text("started"))


def _points(course: Course) -> dict[Status, str]:
    worth = register.points(course)
    return {status: "" if value is None else f"{value:g}" for status, value in worth.items()}


def _figures(line: register.Line) -> dict[str, object]:
    absent, checked = line.count(Status.ABSENT), line.checked
    return {
        "absent": absent,
        "rate": t("{absent} absent of {checked} checked", absent=absent, checked=checked)
        if checked
        else t("Never checked"),
        "score": None if line.score is None else round(100 * line.score),
        "flagged": line.flagged,
    }


def _day(fields: Fields, name: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(fields.text(name).strip())).year >= EARLIEST_YEAR:
            return day
    raise BadInput("Give a whole date, in {year} or later.", year=str(EARLIEST_YEAR))


urlpatterns = [
    path("<int:course_id>/register/", page, name="register"),
    path("<int:course_id>/register/add/", add_lesson, name="add_lesson"),
    path("<int:course_id>/register/points/", set_points, name="set_points"),
    path("<int:course_id>/register/<int:lesson_id>/date/", redate, name="redate_lesson"),
    path("students/<int:enrolment_id>/correct/", correct, name="correct_mark"),
    path("students/<int:enrolment_id>/dates/", set_dates, name="set_dates"),
]
