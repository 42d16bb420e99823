"""The name quiz. Every move is answered with the whole state, so a stale tab catches up."""

from random import SystemRandom

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from goodguess.web.classroom import access
from goodguess.web.classroom.names.services import quiz
from goodguess.web.classroom.names.services.quiz_state import state
from goodguess.web.classroom.students.views.photos import photo_response
from goodguess.web.shared import preferences
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import OptionalFlag, WholeNumber


class AnswerForm(forms.Form):
    question = WholeNumber()
    slot = WholeNumber()


class GameForm(forms.Form):
    game = WholeNumber()


class SettingsForm(forms.Form):
    """What is not sent is None, and stays as it is."""

    skip_flashing = OptionalFlag()
    show_log = OptionalFlag()


def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    context = {"course": course, "tab": "names", "state": state(course)}
    context |= {
        name: preferences.recall(f"classroom.quiz.{name}", False)
        for name in SettingsForm.base_fields
    }
    return render(request, "names/quiz.html", context)


def photo(request: HttpRequest, course_id: int, question_id: int, slot: int) -> HttpResponse:
    """A photo by its place in a question, since its usual address would say whose it is."""
    digest = quiz.offered_photo(access.course(course_id), question_id, slot)
    return photo_response(digest)


@action
@writing()
def move(request: HttpRequest, fields: Fields, course_id: int, name: str) -> Answer:
    course = access.course(course_id)
    match name:
        case "ask":
            quiz.ask(course, SystemRandom())
        case "answer":
            sent = fields.cleaned_by(AnswerForm)
            quiz.answer(course, sent["question"], sent["slot"])
        case "again":
            quiz.start_again(course, fields.cleaned_by(GameForm)["game"])
        case "reset-log":
            quiz.reset_log(course)
        case "forget":
            quiz.forget_p(course)
        case _:
            raise Http404
    return state(course)


@action
def settings(request: HttpRequest, fields: Fields) -> Answer:
    for name, value in fields.cleaned_by(SettingsForm).items():
        if value is not None:
            preferences.remember(f"classroom.quiz.{name}", value)
    return {}


urlpatterns = [
    path("quiz-settings/", settings, name="quiz-settings"),
    path("<int:course_id>/quiz/", page, name="quiz"),
    path("<int:course_id>/quiz/<slug:name>/", move),
    path("<int:course_id>/quiz/<int:question_id>/<int:slot>.jpg", photo, name="quiz-photo"),
]
