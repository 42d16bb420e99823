"""Standing teams."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.web.classroom import access
from goodguess.web.classroom.in_class.services import shown_names, teams
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import ListOf, Text, WholeNumber


class MemberForm(forms.Form):
    id = WholeNumber()


class TeamForm(forms.Form):
    team = Text()
    members = ListOf(MemberForm)


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    people, team_of = shown_names.of(course), dict(course.members().values_list("pk", "team"))
    names = teams.in_order(team_of.values())
    listed = [(x, [people[pk] for pk in people if team_of.get(pk) == x]) for x in [*names, ""]]
    context = {
        "course": course,
        "tab": "cold_call",
        "tool": "teams",
        "has_students": bool(people),
        "teams": [(name, members) for name, members in listed if members],
    }
    return render(request, "in_class/teams.html", context)


@action
@writing()
def assign(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    sent = fields.cleaned_by(TeamForm)
    teams.assign(course, {member["id"]: sent["team"] for member in sent["members"]})
    return {}


@action
@writing()
def keep_groups(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    teams.keep_groups(access.course(course_id))
    return go_to("classroom:teams", course_id)


urlpatterns = [
    path("<int:course_id>/teams/", page, name="teams"),
    path("<int:course_id>/teams/assign/", assign, name="assign_team"),
    path("<int:course_id>/teams/from-groups/", keep_groups, name="keep_groups"),
]
