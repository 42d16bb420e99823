"""Practice. Every move is answered with the whole state, so a stale tab catches up."""

from random import SystemRandom

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from goodguess.web.classroom import access
from goodguess.web.classroom.names.services import learning, practice
from goodguess.web.classroom.names.services.practice_state import state
from goodguess.web.classroom.students.views.photos import photo_response
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, Text, WholeNumber


class SittingForm(forms.Form):
    sitting = WholeNumber()


class StepForm(forms.Form):
    step = WholeNumber()
    slot = WholeNumber(required=False)
    name = Text()
    knew = Flag()


class TwinsForm(forms.Form):
    one = WholeNumber()
    other = WholeNumber()
    twins = Flag()


def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    context = {"course": course, "tab": "names", "state": state(course)}
    return render(request, "names/practice.html", context)


def photo(request: HttpRequest, course_id: int, step_id: int, slot: int) -> HttpResponse:
    """A photo by its place in a step, since its usual address would say whose it is."""
    digest = practice.shown_photo(access.course(course_id), step_id, slot)
    return photo_response(digest)


@action
@writing()
def move(request: HttpRequest, fields: Fields, course_id: int, name: str) -> Answer:
    course = access.course(course_id)
    random = SystemRandom()
    match name:
        case "start":
            practice.start(course, random)
        case "next":
            practice.advance(course, random)
        case "finish":
            practice.finish(course, fields.cleaned_by(SittingForm)["sitting"])
        case "meet":
            practice.meet(course, fields.cleaned_by(StepForm)["step"], random)
        case "pick":
            sent = fields.cleaned_by(StepForm)
            practice.pick(course, sent["step"], sent["slot"] or 0, random)
        case "type":
            sent = fields.cleaned_by(StepForm)
            practice.type_name(course, sent["step"], sent["name"], random)
        case "reveal":
            practice.reveal(course, fields.cleaned_by(StepForm)["step"])
        case "grade":
            sent = fields.cleaned_by(StepForm)
            practice.grade(course, sent["step"], sent["knew"], random)
        case "twins":
            learning.set_twins(course, **fields.cleaned_by(TwinsForm))
        case _:
            raise Http404
    return state(course)


urlpatterns = [
    path("<int:course_id>/practise/", page, name="practice"),
    path("<int:course_id>/practise/<slug:name>/", move),
    path("<int:course_id>/practise/<int:step_id>/<int:slot>.jpg", photo, name="practice-photo"),
]
