"""The page of a lesson, the marks that it sends, and what it is told of other people's."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.text import BadInput
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import HeardForm, MarksForm
from goodguess.web.classroom.attendance.services import marking, roll
from goodguess.web.classroom.courses.services import labels, sharing
from goodguess.web.classroom.models import Lesson, Mark, Role, in_section
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.route_rules import express
from goodguess.web.shared.snapshot import snapshot

LARGEST_BATCH = 200
Seats = Mapping[int, tuple[int, int]]


@require_safe
def lesson(request: HttpRequest, lesson_id: int) -> HttpResponse:
    found = access.lesson(lesson_id, Role.ASSISTANT)
    if found.seated:
        return redirect("classroom:seated_roll", found.pk)
    return lesson_page(request, found, seats={})


@snapshot()
def lesson_page(
    request: HttpRequest, found: Lesson, seats: Seats, *, front_below: bool = False
) -> HttpResponse:
    """`seats` has each seated enrolment's (row, column), from 0. Only a full roll uses them."""
    context: dict[str, object] = {"course": found.course, "tab": "roll", "lesson": found}
    context |= {
        "state": page_state(found, seats),
        "seated": bool(seats),
        "front_below": front_below,
    }
    context["sections"] = sharing.sections(found.course)
    template = "attendance/roll_full.html" if found.full else "attendance/roll_lesson.html"
    return render(request, template, context)


def page_state(found: Lesson, seats: Seats) -> dict[str, Any]:
    """What a roll's scripts start from."""
    marks = Mark.objects.filter(attendance__lesson=found)
    return {
        "url": reverse("classroom:mark", args=[found.pk]),
        "news": reverse("classroom:lesson_news", args=[found.pk]),
        "started": found.started.isoformat(),
        "today": found.date == timezone.localdate(),
        "batch": LARGEST_BATCH,
        "ownStatuses": found.course.statuses,
        "version": found.roll_version,
        "since": marks.values_list("pk", flat=True).last() or 0,
        "steps": steps(marks),
        # The class may be watching a full roll, so its page asks for the numbers separately.
        "roll": [row | {"number": ""} if found.full else row for row in _roll(found, seats)],
    }


@express
@action
def mark(request: HttpRequest, fields: Fields, lesson_id: int) -> Answer:
    presses, sent = read_presses(fields)
    news = marking.mark(lesson_id, presses, sent["since"] or 0, sent["started"])
    return told(news, lesson_id, sent["version"])


def read_presses(fields: Fields) -> tuple[list[marking.Press], dict[str, Any]]:
    """The marks that a page sent, and all of its fields."""
    sent = fields.cleaned_by(MarksForm)
    if len(sent["marks"]) > LARGEST_BATCH:
        raise BadInput("Send at most {n} marks at a time.", n=LARGEST_BATCH)
    presses = [
        marking.Press(
            x["key"],
            x["id"],
            x["status"],
            x["at"] / 1000,
            x["ifUnmarked"],
            x["was"],
            x["step"],
            x["undo"],
        )
        for x in sent["marks"]
    ]
    return presses, sent


@express
@require_safe
def news(request: HttpRequest, lesson_id: int) -> HttpResponse:
    """An open roll asks this every second."""
    heard = HeardForm(request.GET)
    if not heard.is_valid():
        return HttpResponse(status=400)
    since, version = heard.cleaned_data["since"] or 0, heard.cleaned_data["version"]
    return JsonResponse(told(marking.news(lesson_id, since), lesson_id, version))


def steps(marks: QuerySet[Mark]) -> list[dict[str, object]]:
    """What Undo takes back, as undo-steps.js holds it."""
    found = marking.undoable(marks).items()
    return [{"key": key, "changes": [*map(vars, changes)]} for key, changes in found]


def told(news: marking.News, lesson_id: int, version: int | None) -> dict[str, object]:
    answer: dict[str, object] = {"statuses": news.statuses, "since": news.since}
    if version not in (None, news.roll_version):
        found = access.lesson(lesson_id, Role.ASSISTANT)
        answer |= {"version": news.roll_version, "roll": _roll(found, {})}
    if news.unseen:
        answer["unseen"] = {key: {"status": status} for key, status in news.unseen.items()}
    return answer


def _roll(found: Lesson, seats: Seats) -> list[dict[str, object]]:
    names, rows = labels.of(found.course), roll.roll(found.pk)
    return [
        {
            "id": row.pk,
            "name": names[row.enrolment.student_id],
            "number": row.enrolment.student.number,
            "sections": [row.enrolment.section, *row.enrolment.section.split(", ")],
            "photo": row.enrolment.student.photo_url,
            "drawn": row.turn is not None,
            "status": row.code,
            "seat": seats.get(row.enrolment_id),
        }
        for row in rows.filter(in_section(found.course.only_section, "enrolment__"))
    ]


urlpatterns = [
    path("lessons/<int:lesson_id>/mark/", mark, name="mark"),
    path("lessons/<int:lesson_id>/news/", news, name="lesson_news"),
    path("lessons/<int:lesson_id>/", lesson, name="lesson"),
]
