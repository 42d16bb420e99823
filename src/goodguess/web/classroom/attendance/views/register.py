"""The term's register: its grid, and the changes made from it."""

from contextlib import suppress
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path, reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from goodguess.classroom import absence, scoring
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput, Message, t
from goodguess.web.classroom.attendance.services import corrections, marking, membership, register
from goodguess.web.classroom.attendance.views.roll import (
    deleted_context,
    read_key,
    read_status,
    steps,
)
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Course, Enrolment, How, Mark
from goodguess.web.shared import conflicts
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.snapshot import snapshot

# Earlier than this is a slip, such as a year typed with two digits.
EARLIEST_YEAR = 2000
UNDO_STEPS = 50
LOOKS = {
    Status.PRESENT: (Message("Present"), "good"),
    Status.LATE: (Message("Late"), "warn"),
    Status.EXCUSED: (Message("Excused"), "info"),
    Status.ABSENT: (Message("Absent"), "bad"),
    Status.NOT_CHECKED: (Message("Not checked"), ""),
}


@require_safe
@snapshot()
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    sheet, names = register.sheet(course), labels.of(course)
    # Every mark of the places that were lately corrected, since Undo needs what stood before.
    marks = Mark.objects.filter(attendance__lesson__in=sheet.lessons)
    lately = dict(
        marks.filter(how=How.REGISTER).reverse().values_list("step", "attendance")[:UNDO_STEPS]
    )
    state = {
        # The page puts an id in place of the last 0 of each.
        "urls": {
            "student": reverse("classroom:student", args=[0]),
            "correct": reverse("classroom:correct_mark", args=[0]),
            "lesson": reverse("classroom:lesson", args=[0]),
            "redate": reverse("classroom:redate_lesson", args=[course.pk, 0]),
            "delete": reverse("classroom:delete_lesson", args=[course.pk, 0]),
        },
        "steps": [
            step
            for step in steps(marks.filter(attendance__in=lately.values()))
            if step["key"] in lately
        ],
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
            figures(line)
            | {
                "id": line.enrolment.pk,
                "name": names[line.enrolment.student_id],
                "left": bool(line.enrolment.left),
                "marks": line.marks(sheet.lessons, " "),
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
        "newest": max((lesson.pk for lesson in sheet.lessons), default=0),
        "rule": absence.RULE,
        "statuses": [(status, *look) for status, look in LOOKS.items()],
        "points": [(status, LOOKS[status][0], text) for status, text in _points(course).items()],
        "points_version": conflicts.version([_points(course), course.free_absences]),
    }
    return render(request, "attendance/register.html", context | deleted_context(request, course))


@action
def correct(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    lesson = fields.integer("lesson")
    note = fields.text("note").strip() if fields.flag("annotate") else None
    seen = _seen(fields) if "key" in fields else None
    taken = membership.taken(enrolment.course.lessons.filter(pk=lesson))
    with writing():
        was_taken = taken.exists()
        unseen = corrections.correct(enrolment, lesson, read_status(fields), note, seen)
    line = register.line(enrolment)
    answer = figures(line) | {"mark": line.statuses.get(lesson, " "), "notes": line.notes}
    if taken.exists() != was_taken:  # The lesson has begun or ceased to count, for everybody.
        everyone = register.sheet(enrolment.course).lines
        answer["scores"] = {each.enrolment.pk: figures(each)["score"] for each in everyone}
    if unseen:
        answer["unseen"] = {key: {"status": x.status, "note": x.note} for key, x in unseen.items()}
    return answer


@action
def add_lesson(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    after = fields.integer("after") if "after" in fields else 0
    return go_to(
        "classroom:lesson", corrections.add_lesson(course, read_day(fields, "date"), after).pk
    )


@action
@writing()
def redate(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course, day = get_object_or_404(Course, pk=course_id), read_day(fields, "date")
    before = marking.lock(course.lessons.all(), lesson_id).date
    conflicts.check(fields.text("seen"), before, day, date_format(before))
    corrections.redate(course, lesson_id, day)
    return {}


@action
@writing()
def set_points(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    points, free = _points(course), course.free_absences
    corrections.set_points(
        course,
        {status: fields.text(status) for status in scoring.USUAL_POINTS},
        fields.integer("free", t("Free absences")) if "free" in fields else 0,
    )
    words = [f"{LOOKS[status][0]} {text or '–'}" for status, text in points.items()]
    words.append(f"{t('Free absences')} {free}")
    after = [_points(course), course.free_absences]
    conflicts.check(fields.text("seen"), [points, free], after, words)
    return {}


def _seen(fields: Fields) -> corrections.Seen:
    status, note = read_status(fields, "was"), fields.text("wasNote")
    step = read_key(fields, "step") if "step" in fields else ""
    return corrections.Seen(
        read_key(fields), status, note, fields.text("started"), step, fields.flag("undo")
    )


def _points(course: Course) -> dict[Status, str]:
    worth = register.points(course)
    return {
        status: "" if value is None else scoring.plain(value) for status, value in worth.items()
    }


def figures(line: register.Line) -> dict[str, object]:
    absent, checked, score = line.count(Status.ABSENT), line.checked, line.score.out_of(100, 0)
    return {
        "absent": absent,
        "rate": t("{absent} absent of {checked} checked", absent=absent, checked=checked)
        if checked
        else t("Never checked"),
        "score": None if score is None else int(score),
        "flagged": line.flagged,
    }


def read_day(fields: Fields, name: str) -> date:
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
]
