"""Random groups, for the projector."""

from random import SystemRandom

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.text import Message
from goodguess.web.classroom import access
from goodguess.web.classroom.in_class.services import groups, shown_names
from goodguess.web.classroom.models import Grouping
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, WholeNumber


class GroupsForm(forms.Form):
    number = WholeNumber(Message("The size or number of groups"))
    by_size = Flag()


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    people, grouping = shown_names.of(course), Grouping.objects.filter(course=course).first()
    here = {member: people[member]["name"] for member in groups.here_today(course)}
    dealt = grouping.groups if grouping else []
    placed = {member for group in dealt for member in group}
    present = [sorted(here[each] for each in group if each in here) for group in dealt]
    context = {
        "course": course,
        "tab": "cold_call",
        "tool": "groups",
        "has_students": bool(people),
        "grouping": grouping,
        "has_teams": course.members().exclude(team="").exists(),
        "old": grouping and grouping.date != timezone.localdate(),
        "groups": [(number, names) for number, names in enumerate(present, 1) if names],
        "unplaced": ", ".join(name for member, name in here.items() if member not in placed),
    }
    return render(request, "in_class/groups.html", context)


@action
@writing()
def make(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent = fields.cleaned_by(GroupsForm)
    groups.make(course, sent["by_size"], sent["number"], SystemRandom())
    return go_to("classroom:groups", course.pk)


urlpatterns = [
    path("<int:course_id>/groups/", page, name="groups"),
    path("<int:course_id>/groups/make/", make, name="make_groups"),
]
