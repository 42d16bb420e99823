"""A class's timetable: typing it, reading it from a file, and acting on a planned lesson."""

from datetime import date, timedelta
from random import SystemRandom
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.classroom import calendar_file
from goodguess.classroom.timetable import Slot, Weeks
from goodguess.text import BadInput, Message, t, tn
from goodguess.web.classroom import access
from goodguess.web.classroom.forms import Day
from goodguess.web.classroom.models import Course, Role
from goodguess.web.classroom.timetables.services import planned, timetables
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, ListOf, OneOf, Text
from goodguess.web.shared.route_rules import uploads

MOST_SLOTS = 40
A_MONDAY = date(2024, 1, 1)
UNREADABLE = Message("The request could not be read. Reload the page and try again.")


class Clock(forms.TimeField):
    def clean(self, value: Any) -> Any:
        try:
            return super().clean(str(value))
        except forms.ValidationError:
            raise forms.ValidationError(t("Give each lesson a start and an end.")) from None


class SlotForm(forms.Form):
    weekday = OneOf(list("0123456"), UNREADABLE)
    start, end = Clock(), Clock()
    weeks = OneOf([*Weeks], UNREADABLE)


class PatternForm(forms.Form):
    first, last = Day(), Day()
    slots = ListOf(SlotForm)


class PlanForm(forms.Form):
    plan = Text()  # A planned lesson's key, or several with spaces between.
    undo = Flag()


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    plans, today = planned.of(course), timezone.localdate()
    context = {
        "course": course,
        "tab": "roll",
        "pattern": timetables.of(course).pattern,
        "weekdays": [A_MONDAY + timedelta(days) for days in range(7)],
        "zone": timezone.get_current_timezone_name(),
        "missed": [plan for plan in reversed(plans) if plan.missed],
        "coming": [plan for plan in plans if plan.day >= today and not plan.missed],
        "past": [plan for plan in reversed(plans) if plan.day < today and not plan.missed],
    }
    return render(request, "timetables/timetable.html", context)


@action
@writing()
def set_weekly(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent = fields.cleaned_by(PatternForm)
    if len(sent["slots"]) > MOST_SLOTS:
        raise BadInput("A weekly pattern can have at most {n} lessons.", n=MOST_SLOTS)
    slots = [
        Slot(int(x["weekday"]), x["start"], x["end"], Weeks(x["weeks"])) for x in sent["slots"]
    ]
    timetables.set_weekly(course, sent["first"], sent["last"], slots)
    return _saved(request, course)


@uploads(calendar_file.LARGEST_FILE)
@action
def set_from_file(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """Where the calendar has several titles, the answer lists them, and the page sends the file
    again with those that the teacher has ticked."""
    course = access.course(course_id)
    if not (upload := request.FILES.get("calendar")):
        raise BadInput("Choose a calendar file first.")
    titles = request.POST.getlist("title") if "asked" in request.POST else None
    reading = timetables.read_calendar(course, upload.read(), titles)
    if titles is None and (len(reading.titles) > 1 or not reading.chosen):
        return {"titles": reading.titles, "chosen": reading.chosen}
    with writing():
        timetables.set_meetings(access.course(course_id), reading.meetings)
    return _saved(request, course)


@action
@writing()
def remove(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    timetables.remove(access.course(course_id))
    return {}


@action
@writing()
def open_roll(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id, Role.ASSISTANT)
    key = fields.cleaned_by(PlanForm)["plan"]
    if key and not key.startswith(str(timezone.localdate())):
        access.course(course_id)  # Only a teacher adds a lesson after its day.
    return go_to("classroom:lesson", planned.open_roll(course, key, SystemRandom()).pk)


@action
@writing()
def dismiss(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent = fields.cleaned_by(PlanForm)
    planned.dismiss(course, sent["plan"].split(), not sent["undo"])
    return {}


def _saved(request: HttpRequest, course: Course) -> Answer:
    size = len(planned.of(course))
    messages.info(request, tn("{n} lesson is planned.", "{n} lessons are planned.", size))
    return {}


urlpatterns = [
    path("<int:course_id>/timetable/", page, name="timetable"),
    path("<int:course_id>/timetable/weekly/", set_weekly, name="set_weekly_timetable"),
    path("<int:course_id>/timetable/file/", set_from_file, name="set_timetable_from_file"),
    path("<int:course_id>/timetable/remove/", remove, name="remove_timetable"),
    path("<int:course_id>/timetable/roll/", open_roll, name="open_planned_roll"),
    path("<int:course_id>/timetable/dismiss/", dismiss, name="dismiss_planned"),
]
