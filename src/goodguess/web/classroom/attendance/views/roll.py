"""The roll call: the page that starts one and lists lessons, and the page of a lesson.

A form that posts to `classroom:start_full_roll` opens a full roll, or leads to today's lesson if
there is one. To lay the faces out as the room is, give `lesson_page` its `seats`.
"""

from collections.abc import Mapping
from random import SystemRandom

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.classroom.sampling import Status, parse_share, sample_size
from goodguess.text import BadInput, t, tn
from goodguess.web.classroom.attendance.services import deleted_lessons, marking, roll
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Attendance, Course, Lesson, Mark
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import express
from goodguess.web.shared.snapshot import snapshot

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
    return render(request, "attendance/roll.html", context | deleted_context(request, course))


@require_safe
def todays(request: HttpRequest, course_id: int) -> HttpResponse:
    """The link to today's roll may be on a page that was left open overnight."""
    course = get_object_or_404(Course, pk=course_id)
    if found := course.lessons.filter(date=timezone.localdate()).last():
        return redirect("classroom:lesson", found.pk)
    messages.info(request, t("Today’s roll has not been started yet."))
    return redirect("classroom:roll", course.pk)


@require_safe
def chances(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    typed = request.GET.get("share") or f"{roll.usual_share(course).normalize():f}"
    context: dict[str, object] = {"course": course, "tab": "roll", "share": typed}
    try:
        share = parse_share(typed)
    except BadInput as error:
        context["error"] = str(error)
        return render(request, "attendance/roll_chances.html", context, status=400)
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
    return render(request, "attendance/roll_chances.html", context)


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


@snapshot()
def lesson_page(
    request: HttpRequest,
    found: Lesson,
    seats: Mapping[int, tuple[int, int]],
    *,
    front_below: bool = False,
) -> HttpResponse:
    """`seats` has each seated enrolment's (row, column), from 0. Only a full roll uses them."""
    marks = Mark.objects.filter(attendance__lesson=found)
    state = {
        "url": reverse("classroom:mark", args=[found.pk]),
        "started": found.started.isoformat(),
        "today": found.date == timezone.localdate(),
        "batch": LARGEST_BATCH,
        "version": found.roll_version,
        "since": marks.values_list("pk", flat=True).last() or 0,
        "steps": steps(marks),
        "roll": _roll(found, seats),
    }
    context = {"course": found.course, "tab": "roll", "lesson": found, "state": state}
    context |= {"seated": bool(seats), "front_below": front_below}
    return render(
        request,
        "attendance/roll_full.html" if found.full else "attendance/roll_lesson.html",
        context,
    )


@express
@action
def mark(request: HttpRequest, fields: Fields, lesson_id: int) -> Answer:
    presses = [_press(each) for each in fields.each("marks")]
    if len(presses) > LARGEST_BATCH:
        raise BadInput("Send at most {n} marks at a time.", n=LARGEST_BATCH)
    stored = marking.mark(Lesson.objects.all(), lesson_id, presses, fields.text("started"))
    answer: dict[str, object] = {"statuses": stored.statuses}
    # A page says what it last heard, and is told what others have done since.
    if "since" in fields:
        elsewhere, answer["since"] = marking.changes_since(stored.lesson, fields.integer("since"))
        stored.statuses.update(elsewhere)
    if "version" in fields and fields.integer("version") != stored.lesson.roll_version:
        answer |= {"version": stored.lesson.roll_version, "roll": _roll(stored.lesson, {})}
    if stored.unseen:
        answer["unseen"] = {key: {"status": status} for key, status in stored.unseen.items()}
    return answer


@action
def delete(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    deleted_lessons.delete(course, lesson_id)
    return {"redirect": f"{_list_of_lessons(fields, course)}?deleted={lesson_id}"}


@action
def put_back(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    deleted_lessons.put_back(course, lesson_id)
    messages.info(request, t("The lesson is back, with its marks."))
    return {"redirect": _list_of_lessons(fields, course)}


def deleted_context(request: HttpRequest, course: Course) -> dict[str, object]:
    """The class's deleted lessons, and the one that the page should offer to undo."""
    recent = list(deleted_lessons.recent(course))
    just = next((each for each in recent if str(each.pk) == request.GET.get("deleted")), None)
    return {"deleted_lessons": recent, "just_deleted": just}


def steps(marks: QuerySet[Mark]) -> list[dict[str, object]]:
    """What Undo takes back, as undo-steps.js holds it."""
    found = marking.undoable(marks).items()
    return [{"key": key, "changes": [*map(vars, changes)]} for key, changes in found]


def read_key(fields: Fields, name: str = "key") -> str:
    if not ((key := fields.text(name)).isalnum() and len(key) <= 64):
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


def _list_of_lessons(fields: Fields, course: Course) -> str:
    route = "classroom:register" if fields.text("from") == "register" else "classroom:roll"
    return reverse(route, args=[course.pk])


def _roll(found: Lesson, seats: Mapping[int, tuple[int, int]]) -> list[dict[str, object]]:
    names = labels.of(found.course)
    return [
        _student(row, names)
        | {"seat": seats.get(row.enrolment_id)}
        # The class may be watching a full roll, which has no use for student numbers.
        | ({"number": ""} if found.full else {})
        for row in roll.roll(found.pk)
    ]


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
        read_key(fields, "step") if "step" in fields else "",
        fields.flag("undo"),
    )


urlpatterns = [
    path("<int:course_id>/roll/", overview, name="roll"),
    path("<int:course_id>/roll/forecast/", forecast, name="roll_forecast"),
    path("<int:course_id>/roll/chances/", chances, name="chances"),
    path("<int:course_id>/roll/start/", start, name="start_lesson"),
    path("<int:course_id>/roll/full/", start_full, name="start_full_roll"),
    path("<int:course_id>/roll/<int:lesson_id>/delete/", delete, name="delete_lesson"),
    path("<int:course_id>/roll/<int:lesson_id>/put-back/", put_back, name="put_lesson_back"),
    path("<int:course_id>/roll/today/", todays, name="todays_roll"),
    path("lessons/<int:lesson_id>/", lesson, name="lesson"),
    path("lessons/<int:lesson_id>/mark/", mark, name="mark"),
]
