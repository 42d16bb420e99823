"""The name quiz. Every move is answered with the whole state, so a stale tab catches up."""

from random import SystemRandom

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path

from goodguess.web.classroom.models import Course
from goodguess.web.classroom.names.services import quiz
from goodguess.web.classroom.names.services.quiz_state import state
from goodguess.web.classroom.students.views.photos import photo_response
from goodguess.web.shared import preferences
from goodguess.web.shared.actions import Answer, Fields, action

SETTINGS = ("skip_flashing", "show_log")


def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    context = {"course": course, "tab": "quiz", "state": state(course)}
    context |= {name: preferences.recall(f"classroom.quiz.{name}", False) for name in SETTINGS}
    return render(request, "names/quiz.html", context)


def photo(request: HttpRequest, course_id: int, question_id: int, slot: int) -> HttpResponse:
    """A photo by its place in a question, since its usual address would say whose it is."""
    digest = quiz.offered_photo(get_object_or_404(Course, pk=course_id), question_id, slot)
    return photo_response(digest)


@action
def move(request: HttpRequest, fields: Fields, course_id: int, name: str) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    match name:
        case "ask":
            quiz.ask(course, SystemRandom())
        case "answer":
            quiz.answer(course, fields.integer("question"), fields.integer("slot"))
        case "again":
            quiz.start_again(course, fields.integer("game"))
        case "reset-log":
            quiz.reset_log(course)
        case "forget":
            quiz.forget_p(course)
        case _:
            raise Http404
    return state(course)


@action
def settings(request: HttpRequest, fields: Fields) -> Answer:
    for name in SETTINGS:
        if name in fields:
            preferences.remember(f"classroom.quiz.{name}", fields.flag(name))
    return {}


urlpatterns = [
    path("quiz-settings/", settings, name="quiz-settings"),
    path("<int:course_id>/quiz/", page, name="quiz"),
    path("<int:course_id>/quiz/<slug:name>/", move),
    path("<int:course_id>/quiz/<int:question_id>/<int:slot>.jpg", photo, name="quiz-photo"),
]
