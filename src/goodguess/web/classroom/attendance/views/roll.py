"""The roll call's own tab, which starts a lesson and lists the earlier ones."""

from random import SystemRandom

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.classroom.sampling import parse_share, sample_size
from goodguess.text import BadInput, t, tn
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import ReturnForm, StartForm
from goodguess.web.classroom.attendance.services import deleted_lessons, roll
from goodguess.web.classroom.check_in.views import projector
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.forms import AfterForm
from goodguess.web.classroom.models import Course, Role
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing


@require_safe
def overview(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id, Role.ASSISTANT)
    tallies, day = roll.tallies(course), timezone.localdate()
    share, students = roll.usual_share(course), course.enrolments.filter(left=None).count()
    context = {
        "course": course,
        "tab": "roll",
        "students": students,
        "tallies": tallies,
        "today": next((tally for tally in tallies if tally.lesson.date == day), None),
        "presets": roll.PRESETS,
        "share": f"{share.normalize():f}",
        "forecast": _forecast(sample_size(share, students), students),
        "checking_in": projector.card(course),
    }
    return render(request, "attendance/roll.html", context | deleted_context(request, course))


@require_safe
def todays(request: HttpRequest, course_id: int) -> HttpResponse:
    """The link to today's roll may be on a page that was left open overnight."""
    course = access.course(course_id, Role.ASSISTANT)
    if found := course.lessons.filter(date=timezone.localdate()).last():
        return redirect("classroom:lesson", found.pk)
    messages.info(request, t("Today’s roll has not been started yet."))
    return redirect("classroom:roll", course.pk)


@require_safe
def chances(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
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
    students = access.course(course_id, Role.ASSISTANT).enrolments.filter(left=None).count()
    share = parse_share(fields.cleaned_by(StartForm)["share"])
    return {"words": _forecast(sample_size(share, students), students)}


@action
@writing()
def start(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id, Role.ASSISTANT)
    sent = fields.cleaned_by(StartForm)
    share, after = parse_share(sent["share"]), sent["after"] or 0
    started = roll.start(course, share, timezone.localdate(), SystemRandom(), after)
    return go_to("classroom:lesson", started.pk)


@action
@writing()
def start_full(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id, Role.ASSISTANT)
    after = fields.cleaned_by(AfterForm)["after"] or 0
    return go_to("classroom:lesson", roll.start_full(course, timezone.localdate(), after).pk)


@action
@writing()
def delete(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course = access.course(course_id)
    deleted_lessons.delete(course, lesson_id)
    return {"redirect": f"{_list_of_lessons(fields, course)}?deleted={lesson_id}"}


@action
@writing()
def put_back(request: HttpRequest, fields: Fields, course_id: int, lesson_id: int) -> Answer:
    course = access.course(course_id)
    deleted_lessons.put_back(course, lesson_id)
    messages.info(request, t("The lesson is back, with its marks."))
    return {"redirect": _list_of_lessons(fields, course)}


def deleted_context(request: HttpRequest, course: Course) -> dict[str, object]:
    """The class's deleted lessons, and the one that the page should offer to undo."""
    recent = list(deleted_lessons.recent(course)) if course.is_taught else []
    just = next((each for each in recent if str(each.pk) == request.GET.get("deleted")), None)
    return {"deleted_lessons": recent, "just_deleted": just}


def _forecast(called: int, students: int) -> str:
    return tn(
        "{called} of {n} student will be called.",
        "{called} of {n} students will be called.",
        students,
        called=called,
    )


def _list_of_lessons(fields: Fields, course: Course) -> str:
    in_register = fields.cleaned_by(ReturnForm)["back_to"] == "register"
    route = "classroom:register" if in_register else "classroom:roll"
    return reverse(route, args=[course.pk])


urlpatterns = [
    path("<int:course_id>/roll/", overview, name="roll"),
    path("<int:course_id>/roll/forecast/", forecast, name="roll_forecast"),
    path("<int:course_id>/roll/chances/", chances, name="chances"),
    path("<int:course_id>/roll/start/", start, name="start_lesson"),
    path("<int:course_id>/roll/full/", start_full, name="start_full_roll"),
    path("<int:course_id>/roll/<int:lesson_id>/delete/", delete, name="delete_lesson"),
    path("<int:course_id>/roll/<int:lesson_id>/put-back/", put_back, name="put_lesson_back"),
    path("<int:course_id>/roll/today/", todays, name="todays_roll"),
]
