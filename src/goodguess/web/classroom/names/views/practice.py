"""Practice. Every move is answered with the whole state, so a stale tab catches up."""

from random import SystemRandom

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path

from goodguess.web.classroom.models import Course
from goodguess.web.classroom.names.services import learning, practice
from goodguess.web.classroom.names.services.practice_state import state
from goodguess.web.classroom.students.views.photos import photo_response
from goodguess.web.shared.actions import Answer, Fields, action


def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    context = {"course": course, "tab": "practice", "state": state(course)}
    return render(request, "names/practice.html", context)


def photo(request: HttpRequest, course_id: int, step_id: int, slot: int) -> HttpResponse:
    """A photo by its place in a step, since its usual address would say whose it is."""
    digest = practice.shown_photo(get_object_or_404(Course, pk=course_id), step_id, slot)
    return photo_response(digest)


@action
def move(request: HttpRequest, fields: Fields, course_id: int, name: str) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    random = SystemRandom()
    match name:
        case "start":
            practice.start(course, random)
        case "next":
            practice.advance(course, random)
        case "finish":
            practice.finish(course, fields.integer("sitting"))
        case "meet":
            practice.meet(course, fields.integer("step"), random)
        case "pick":
            practice.pick(course, fields.integer("step"), fields.integer("slot"), random)
        case "type":
            practice.type_name(course, fields.integer("step"), fields.text("name"), random)
        case "reveal":
            practice.reveal(course, fields.integer("step"))
        case "grade":
            practice.grade(course, fields.integer("step"), fields.flag("knew"), random)
        case "twins":
            pair = fields.integer("one"), fields.integer("other")
            learning.set_twins(course, *pair, fields.flag("twins"))
        case _:
            raise Http404
    return state(course)


urlpatterns = [
    path("<int:course_id>/practise/", page, name="practice"),
    path("<int:course_id>/practise/<slug:name>/", move),
    path("<int:course_id>/practise/<int:step_id>/<int:slot>.jpg", photo, name="practice-photo"),
]
