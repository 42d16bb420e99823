"""The roll call: the page that starts one and lists lessons, and the page of a lesson.

A form that posts to `classroom:start_full_roll` opens a full roll, or leads to today's lesson if
there is one. To lay the faces out as the room is, give `lesson_page` its `seats`.
"""

from collections.abc import Mapping
from random import SystemRandom

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.classroom.sampling import Status, parse_share, sample_size
from goodguess.text import BadInput, tn
from goodguess.web.classroom.models import Attendance, Course, Lesson
from goodguess.web.classroom.services import labels, marking, roll
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import express

LARGEST_BATCH = 200


@require_safe
def overview(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    tallies, day = roll.tallies(course), timezone.localdate()
    share, students = roll.usual_share(course), course.members().count()
    context = {
        "course": course,
        "tab": "roll",
        "students": students,
        "tallies": tallies,
        "today": next((tally for tally in tallies if tally.lesson.date == day), None),
        "presets": roll.PRESETS,
        "share": f"{share.normalize():f}",
        "forecast": _forecast(sample_size(share, students), students),
    }
    return render(request, "classroom/roll.html", context)


@require_safe
def chances(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    typed = request.GET.get("share") or f"{roll.usual_share(course).normalize():f}"
    context: dict[str, object] = {"course": course, "tab": "roll", "share": typed}
    try:
        share = parse_share(typed)
    except BadInput as error:
        context["error"] = str(error)
        return render(request, "classroom/roll_chances.html", context, status=400)
    prospects = sorted(roll.prospects(course, share), key=lambda each: -each[1])
    names, drawn = labels.of(course), roll.chances_drawn_today(course)
    context |= {
        "forecast": _forecast(sample_size(share, len(prospects)), len(prospects)),
        "drawn": bool(drawn),
        "rows": [
            (
                names[member.student_id],
                f"{100 * chance:.1f}",
                f"{drawn[member.pk]:.1%}" if member.pk in drawn else "",
                reason,
            )
            for member, chance, reason in prospects
        ],
    }
    return render(request, "classroom/roll_chances.html", context)


@action
def forecast(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    students = get_object_or_404(Course, pk=course_id).members().count()
    return {"words": _forecast(sample_size(parse_share(fields.text("share")), students), students)}


@action
def start(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    share = parse_share(fields.text("share"))
    after = fields.integer("after") if "after" in fields else 0
    started = roll.start(course, share, timezone.localdate(), SystemRandom(), after)
    return go_to("classroom:lesson", started.pk)


@action
def start_full(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    after = fields.integer("after") if "after" in fields else 0
    return go_to("classroom:lesson", roll.start_full(course, timezone.localdate(), after).pk)


@require_safe
def lesson(request: HttpRequest, lesson_id: int) -> HttpResponse:
    found = get_object_or_404(Lesson.objects.select_related("course"), pk=lesson_id)
    if found.seated:
        return redirect("classroom:seated_roll", found.pk)
    return lesson_page(request, found, seats={})


def lesson_page(
    request: HttpRequest,
    found: Lesson,
    seats: Mapping[int, tuple[int, int]],
    *,
    front_below: bool = False,
) -> HttpResponse:
    """`seats` has each seated enrolment's (row, column), from 0. Only a full roll uses them."""
    names = labels.of(found.course)
    state = {
        "url": reverse("classroom:mark", args=[found.pk]),
        "started": found.started.isoformat(),
        "today": found.date == timezone.localdate(),
        "batch": LARGEST_BATCH,
        "roll": [
            _student(row, names)
            | {"seat": seats.get(row.enrolment_id)}
            # The class may be watching a full roll, which has no use for student numbers.
            | ({"number": ""} if found.full else {})
            for row in roll.roll(found.pk)
        ],
    }
    context = {"course": found.course, "tab": "roll", "lesson": found, "state": state}
    context |= {"seated": bool(seats), "front_below": front_below}
    return render(
        request, "classroom/roll_full.html" if found.full else "classroom/roll_lesson.html", context
    )


@express
@action
def mark(request: HttpRequest, fields: Fields, lesson_id: int) -> Answer:
    presses = [_press(each) for each in fields.each("marks")]
    if len(presses) > LARGEST_BATCH:
        raise BadInput("Send at most {n} marks at a time.", n=LARGEST_BATCH)
    unseen = marking.mark(lesson_id, presses, fields.text("started"))
    return {"statuses": marking.statuses(lesson_id)} | report(unseen)


@action
def delete(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    if Lesson.objects.filter(pk=lesson_id, course__pk=course_id).exists():
        roll.delete(lesson_id)
    return go_to("classroom:roll", course_id)


def report(unseen: Mapping[str, Attendance], *, notes: bool = False) -> dict[str, object]:
    """For outbox.js: what is stored in place of each mark that was not."""
    stored = {
        key: {"status": row.status} | ({"note": row.note} if notes else {})
        for key, row in unseen.items()
    }
    return {"unseen": stored} if stored else {}


def read_key(fields: Fields) -> str:
    if not ((key := fields.text("key")).isalnum() and len(key) <= 64):
        raise BadInput("The request could not be read. Reload the page and try again.")
    return key


def read_status(fields: Fields, name: str = "status") -> Status:
    if (status := fields.text(name)) not in list(Status):
        raise BadInput("A mark is present, late, excused, absent or not checked.")
    return Status(status)


def _forecast(called: int, students: int) -> str:
    return tn(
        "{called} of {n} student will be called.",
        "{called} of {n} students will be called.",
        students,
        called=called,
    )


def _student(row: Attendance, names: Mapping[int, str]) -> dict[str, object]:
    student = row.enrolment.student
    return {
        "id": row.pk,
        "name": names[student.pk],
        "number": student.number,
        "photo": student.photo_url,
        "drawn": row.turn is not None,
        "status": row.status,
    }


def _press(fields: Fields) -> marking.Press:
    return marking.Press(
        read_key(fields),
        fields.integer("id"),
        read_status(fields),
        fields.integer("at") / 1000,
        fields.flag("ifUnmarked"),
        read_status(fields, "was") if "was" in fields else None,
    )


urlpatterns = [
    path("<int:course_id>/roll/", overview, name="roll"),
    path("<int:course_id>/roll/forecast/", forecast, name="roll_forecast"),
    path("<int:course_id>/roll/chances/", chances, name="chances"),
    path("<int:course_id>/roll/start/", start, name="start_lesson"),
    path("<int:course_id>/roll/full/", start_full, name="start_full_roll"),
    path("<int:course_id>/roll/<int:lesson_id>/delete/", delete, name="delete_lesson"),
    path("lessons/<int:lesson_id>/", lesson, name="lesson"),
    path("lessons/<int:lesson_id>/mark/", mark, name="mark"),
]
