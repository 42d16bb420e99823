"""The cold call. Its page and its answers hold only what the class may see."""

from random import SystemRandom

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.text import Message
from goodguess.web.classroom import access
from goodguess.web.classroom.forms import AfterForm
from goodguess.web.classroom.in_class.services import cold_calls, outcomes, shown_names
from goodguess.web.classroom.models import CallOutcome, ColdCall, Course
from goodguess.web.shared import preferences
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import OneOf, OptionalFlag, WholeNumber

NO_REPEATS = "classroom.no_repeats"


class CallForm(AfterForm):
    no_repeats = OptionalFlag()


class OutcomeForm(forms.Form):
    call = WholeNumber()
    outcome = OneOf(
        CallOutcome.values, Message("The request could not be read. Reload the page and try again.")
    )


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    context = {
        "course": course,
        "tab": "cold_call",
        "tool": "cold_call",
        "has_students": course.members().exists(),
        "no_repeats": preferences.recall(NO_REPEATS, False),
        "floating": "floating" in request.GET,
        "state": _state(course, outcomes.todays_calls(course).last()),
    }
    return render(request, "in_class/cold_call.html", context)


@action
def start(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """The names to flash, asked for each time because the roll may have moved on."""
    course = access.course(course_id)
    members, people = cold_calls.callable_today(course), shown_names.of(course)
    names = [people[member.pk]["name"] for member in members]
    return {"names": names, "after": cold_calls.latest(course)}


@action
@writing()
def stop(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    # The page's own switch holds, whatever another tab has chosen since.
    sent = fields.cleaned_by(CallForm)
    if (no_repeats := sent["no_repeats"]) is None:
        no_repeats = preferences.recall(NO_REPEATS, False)
    call = cold_calls.draw(course, no_repeats, SystemRandom(), sent["after"])
    return _state(course, call)


@action
@writing()
def give_outcome(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent = fields.cleaned_by(OutcomeForm)
    return _state(course, outcomes.give(course, sent["call"], CallOutcome(sent["outcome"])))


@action
def repeats(request: HttpRequest, fields: Fields) -> Answer:
    preferences.remember(NO_REPEATS, bool(fields.cleaned_by(CallForm)["no_repeats"]))
    return {}


def _state(course: Course, call: ColdCall | None) -> Answer:
    """The call to show, and the key of the one whose outcome Undo would take back."""
    if not call:
        return {}
    undoable = outcomes.todays_calls(course).exclude(outcome=CallOutcome.NONE).last()
    return {
        "call": call.pk,
        "student": shown_names.of(course)[call.enrolment_id],
        "round": call.round,
        "outcome": call.outcome,
        "points": course.cold_calls.filter(
            enrolment=call.enrolment_id, outcome=CallOutcome.POINT
        ).count(),
        "undo": undoable and undoable.pk,
    }


urlpatterns = [
    path("<int:course_id>/cold-call/", page, name="cold_call"),
    path("<int:course_id>/cold-call/start/", start, name="cold_call_start"),
    path("<int:course_id>/cold-call/stop/", stop, name="cold_call_stop"),
    path("<int:course_id>/cold-call/outcome/", give_outcome, name="cold_call_outcome"),
    path("cold-call/repeats/", repeats, name="cold_call_repeats"),
]
