"""The spot check, on the sampled roll's screen."""

from random import SystemRandom

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import HeardForm
from goodguess.web.classroom.attendance.services import marking
from goodguess.web.classroom.attendance.views import lesson
from goodguess.web.classroom.check_in.forms import DrawForm
from goodguess.web.classroom.check_in.services import spot_check
from goodguess.web.classroom.models import How, Mark
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.snapshot import snapshot


@action
@writing()
def draw(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    check_in, sent = access.check_in(check_in_id), fields.cleaned_by(DrawForm)
    spot_check.draw_more(check_in, sent["calls"], sent["seen"], SystemRandom())
    return go_to("classroom:spot_check", check_in_id)


@require_safe
@snapshot()
def page(request: HttpRequest, check_in_id: int) -> HttpResponse:
    check_in = access.check_in(check_in_id)
    if not (shown := spot_check.shown(check_in)):
        return redirect("classroom:check_in_closing", check_in_id)
    state = lesson.page_state(check_in.lesson, {})
    everyone = {student["id"]: student for student in state["roll"]}
    marks = Mark.objects.filter(attendance__in=shown, how=How.SPOT_CHECK)
    state |= {
        "url": reverse("classroom:mark_spot_check", args=[check_in_id]),
        "news": reverse("classroom:spot_check_news", args=[check_in_id]),
        "steps": lesson.steps(marks),
        "roll": [
            everyone[place] | {"drawn": True, "status": status}
            for place, status in shown.items()
            if place in everyone
        ],
    }
    found = check_in.lesson
    context = {"course": found.course, "tab": "roll", "lesson": found, "state": state}
    return render(request, "check_in/spot_check.html", context | {"check_in": check_in})


@action
@writing()
def mark(request: HttpRequest, fields: Fields, check_in_id: int) -> Answer:
    check_in = access.check_in(check_in_id)
    presses, sent = lesson.read_presses(fields)
    told = spot_check.mark(check_in, presses, sent["since"] or 0, sent["started"])
    told.statuses = spot_check.shown(check_in)
    return lesson.told(told, check_in.lesson_id, version=None)


@require_safe
@snapshot()
def news(request: HttpRequest, check_in_id: int) -> HttpResponse:
    check_in, heard = access.check_in(check_in_id), HeardForm(request.GET)
    if not heard.is_valid():
        return HttpResponse(status=400)
    told = marking.news(check_in.lesson_id, heard.cleaned_data["since"] or 0)
    told.statuses = spot_check.shown(check_in)
    return JsonResponse(lesson.told(told, check_in.lesson_id, version=None))


urlpatterns = [
    path("check-ins/<int:check_in_id>/spot-check/", page, name="spot_check"),
    path("check-ins/<int:check_in_id>/spot-check/draw/", draw, name="draw_spot_check"),
    path("check-ins/<int:check_in_id>/spot-check/mark/", mark, name="mark_spot_check"),
    path("check-ins/<int:check_in_id>/spot-check/news/", news, name="spot_check_news"),
]
