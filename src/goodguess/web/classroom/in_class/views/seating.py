"""The seating chart. Every change is answered with the whole room."""

from random import SystemRandom

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, Message
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.attendance.views.lesson import lesson_page
from goodguess.web.classroom.forms import AfterForm, SeenForm
from goodguess.web.classroom.in_class.services import seating, shown_names
from goodguess.web.classroom.models import Course, Role
from goodguess.web.shared import conflicts, preferences
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, Text, WholeNumber

TEACHERS_SIDE = "classroom.teachers_side"


class ChangeForm(SeenForm):
    do = Text()
    id = WholeNumber(required=False)
    row = WholeNumber(required=False)
    random = Flag()
    teachers_side = Flag()


class SizeForm(forms.Form):
    rows = WholeNumber(Message("Rows of desks"))
    columns = WholeNumber(Message("Desks in a row"))


class ColumnForm(forms.Form):
    column = WholeNumber()


class PlaceForm(ColumnForm):
    row = WholeNumber()


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    people = list(shown_names.of(course).values())
    today = list(course.lessons.filter(date=timezone.localdate()))
    context = {
        "course": course,
        "tab": "cold_call",
        "tool": "seating",
        "has_students": bool(people),
        "longest_side": seating.LONGEST_SIDE,
        "sampled_today": None
        if any(lesson.full for lesson in today)
        else max((lesson.pk for lesson in today), default=None),
        "people": people,
        "room": _room(course),
    }
    return render(request, "in_class/seating.html", context)


@action
@writing()
def change(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """`seen` is the version of the room that the page shows. A page that is behind catches up."""
    course = access.course(course_id)
    sent = fields.cleaned_by(ChangeForm)
    if sent["seen"] and sent["seen"] != (room := _room(course))["version"]:
        return {**room, "behind": True}
    match sent["do"]:
        case "resize":
            seating.resize(course, **fields.cleaned_by(SizeForm))
        case "aisle":
            seating.switch_aisle(course, **fields.cleaned_by(ColumnForm))
        case "desk":
            seating.switch_desk(course, _place(fields))
        case "move":
            seating.move(course, sent["id"] or 0, None if sent["row"] is None else _place(fields))
        case "fill":
            seating.fill(course, SystemRandom() if sent["random"] else None)
        case "clear":
            seating.clear(course)
        case "turn":
            preferences.remember(TEACHERS_SIDE, sent["teachers_side"])
        case _:
            raise BadInput("The request could not be read. Reload the page and try again.")
    return _room(course)


@action
@writing()
def start_roll(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """Today's full roll, which is opened if there is none."""
    course, day = access.course(course_id), timezone.localdate()
    after = fields.cleaned_by(AfterForm)["after"] or 0
    lesson = course.lessons.filter(date=day, full=True).last() or roll.start_full(
        course, day, after
    )
    roll.keep_on_seats(lesson)
    return go_to("classroom:seated_roll" if lesson.full else "classroom:lesson", lesson.pk)


@require_safe
def seated_roll(request: HttpRequest, lesson_id: int) -> HttpResponse:
    lesson = access.lesson(lesson_id, Role.ASSISTANT)
    if not lesson.full:
        raise Http404
    teachers_side = preferences.recall(TEACHERS_SIDE, True)
    seats = seating.layout(seating.room_of(lesson.course), teachers_side)
    return lesson_page(request, lesson, seats, front_below=teachers_side)


def _place(fields: Fields) -> seating.Place:
    sent = fields.cleaned_by(PlaceForm)
    return sent["row"], sent["column"]


def _room(course: Course) -> Answer:
    room = seating.room_of(course)
    shared = {
        "rows": room.rows,
        "columns": room.columns,
        "aisles": room.aisles,
        "gaps": room.gaps,
        "seats": sorted([*place, student] for place, student in seating.seated(room).items()),
    }
    teachers_side = preferences.recall(TEACHERS_SIDE, True)
    return {**shared, "version": conflicts.version(shared), "teachersSide": teachers_side}


urlpatterns = [
    path("<int:course_id>/seating/", page, name="seating"),
    path("<int:course_id>/seating/change/", change, name="change_seating"),
    path("<int:course_id>/seating/roll/", start_roll, name="start_seated_roll"),
    path("lessons/<int:lesson_id>/seats/", seated_roll, name="seated_roll"),
]
