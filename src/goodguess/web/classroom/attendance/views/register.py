"""The term's register: its grid, and the changes made from it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from goodguess.classroom import absence, scoring
from goodguess.classroom.sampling import Status
from goodguess.text import Message, t
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import CorrectionForm, LessonDateForm, PointsForm
from goodguess.web.classroom.attendance.services import corrections, marking, membership, register
from goodguess.web.classroom.attendance.views.lesson import steps
from goodguess.web.classroom.attendance.views.roll import deleted_context
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import CheckedIn, Course, How, Mark
from goodguess.web.shared import conflicts
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.snapshot import snapshot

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
    course = access.course(course_id)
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
        "ownStatuses": course.statuses,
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
                "own": line.own_statuses,
                "notes": line.notes,
                "checkIns": _check_ins(line),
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
        "imported": "imported" in request.GET and course.mark_imports.first(),
        "rule": absence.RULE,
        "statuses": [(status, *look) for status, look in LOOKS.items()],
        "points": [(status, LOOKS[status][0], text) for status, text in _points(course).items()],
        "points_version": conflicts.version([_points(course), course.free_absences]),
    }
    return render(request, "attendance/register.html", context | deleted_context(request, course))


@action
def correct(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    with writing():
        enrolment, sent = access.enrolment(enrolment_id), fields.cleaned_by(CorrectionForm)
        lesson, note = sent["lesson"], sent["note"].strip() if sent["annotate"] else None
        shown = (sent[name] for name in ("key", "was", "wasNote", "started", "step", "undo"))
        seen = corrections.Seen(*shown) if sent["key"] else None
        taken = membership.taken(enrolment.course.lessons.filter(pk=lesson))
        was_taken = taken.exists()
        unseen = corrections.correct(enrolment, lesson, sent["status"], note, seen)
    line = register.line(enrolment)
    answer = figures(line) | {"mark": line.code(lesson, " "), "notes": line.notes}
    answer["checkIns"] = _check_ins(line)
    if taken.exists() != was_taken:  # The lesson has begun or ceased to count, for everybody.
        everyone = register.sheet(enrolment.course).lines
        answer["scores"] = {each.enrolment.pk: figures(each)["score"] for each in everyone}
    if unseen:
        answer["unseen"] = {key: {"status": x.code, "note": x.note} for key, x in unseen.items()}
    return answer


@action
@writing()
def add_lesson(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent = fields.cleaned_by(LessonDateForm)
    added = corrections.add_lesson(course, sent["date"], sent["after"] or 0)
    return go_to("classroom:lesson", added.pk)


@action
@writing()
def redate(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course, sent = access.course(course_id), fields.cleaned_by(LessonDateForm)
    before = marking.lock(course, lesson_id).date
    conflicts.check(sent["seen"], before, sent["date"], date_format(before))
    corrections.redate(course, lesson_id, sent["date"])
    return {}


@action
@writing()
def set_points(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent, points, free = fields.cleaned_by(PointsForm), _points(course), course.free_absences
    typed = {status: sent[status] for status in scoring.USUAL_POINTS}
    corrections.set_points(course, typed, sent["free"] or 0)
    words = [f"{LOOKS[status][0]} {text or '–'}" for status, text in points.items()]
    words.append(f"{t('Free absences')} {free}")
    after = [_points(course), course.free_absences]
    conflicts.check(sent["seen"], [points, free], after, words)
    return {}


def _check_ins(line: register.Line) -> dict[int, str]:
    """By lesson, those that nobody checked and those that were false."""
    told = (CheckedIn.UNCHECKED, CheckedIn.FALSE)
    return {x.lesson: x.checked_in for x in line.entries if x.checked_in and x.checked_in in told}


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


urlpatterns = [
    path("<int:course_id>/register/", page, name="register"),
    path("<int:course_id>/register/add/", add_lesson, name="add_lesson"),
    path("<int:course_id>/register/points/", set_points, name="set_points"),
    path("<int:course_id>/register/<int:lesson_id>/date/", redate, name="redate_lesson"),
    path("students/<int:enrolment_id>/correct/", correct, name="correct_mark"),
]
