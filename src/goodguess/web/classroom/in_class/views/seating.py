"""The seating chart. Every change is answered with the whole room."""

from random import SystemRandom

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.text import BadInput, t
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.attendance.views.roll import lesson_page
from goodguess.web.classroom.in_class.services import seating, shown_names
from goodguess.web.classroom.models import Course, Lesson
from goodguess.web.shared import conflicts, preferences
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing

TEACHERS_SIDE = "classroom.teachers_side"


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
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
    course = get_object_or_404(Course, pk=course_id)
    if "seen" in fields and fields.text("seen") != (room := _room(course))["version"]:
        return {**room, "behind": True}
    match fields.text("do"):
        case "resize":
            rows = fields.integer("rows", t("Rows of desks"))
            seating.resize(course, rows, fields.integer("columns", t("Desks in a row")))
        case "aisle":
            seating.switch_aisle(course, fields.integer("column"))
        case "desk":
            seating.switch_desk(course, _place(fields))
        case "move":
            seating.move(course, fields.integer("id"), _place(fields) if "row" in fields else None)
        case "fill":
            seating.fill(course, SystemRandom() if fields.flag("random") else None)
        case "clear":
            seating.clear(course)
        case "turn":
            preferences.remember(TEACHERS_SIDE, fields.flag("teachers_side"))
        case _:
            raise BadInput("The request could not be read. Reload the page and try again.")
    return _room(course)


@action
def start_roll(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """Today's full roll, which is opened if there is none."""
    course, day = get_object_or_404(Course, pk=course_id), timezone.localdate()
    after = fields.integer("after") if "after" in fields else 0
    lesson = course.lessons.filter(date=day, full=True).last() or roll.start_full(
        course, day, after
    )
    roll.keep_on_seats(lesson)
    return go_to("classroom:seated_roll" if lesson.full else "classroom:lesson", lesson.pk)


@require_safe
def seated_roll(request: HttpRequest, lesson_id: int) -> HttpResponse:
    lesson = get_object_or_404(Lesson, pk=lesson_id, full=True)
    teachers_side = preferences.recall(TEACHERS_SIDE, True)
    seats = seating.layout(seating.room_of(lesson.course), teachers_side)
    return lesson_page(request, lesson, seats, front_below=teachers_side)


def _place(fields: Fields) -> seating.Place:
    return fields.integer("row"), fields.integer("column")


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
