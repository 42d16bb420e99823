"""A class's settings: who else works in it, and its time zone."""

import zoneinfo

from django import forms
from django.contrib import messages
from django.contrib.auth import get_user_model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess.text import Message, t
from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import sharing
from goodguess.web.classroom.models import Role
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import OneOf, Text, WholeNumber

TITLES = {
    Role.OWNER: Message("Owner"),
    Role.TEACHER: Message("Teacher"),
    Role.ASSISTANT: Message("Assistant"),
}


class ShareForm(forms.Form):
    email = Text()
    role = OneOf(["teacher", "assistant"], Message("A role is teacher or assistant."))
    section = Text()


class AccountForm(forms.Form):
    account = WholeNumber()


class ZoneForm(forms.Form):
    zone = Text()


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id, Role.OWNER)
    staff = course.staff.select_related("account").order_by("-role", "account__name")
    colleagues = (
        get_user_model()
        .objects.filter(is_active=True)
        .exclude(email="")
        .exclude(pk=course.owner_key)
    )
    context = {
        "course": course,
        "can_share": colleagues.exists(),
        "staff": [(each, TITLES[Role(each.role)]) for each in staff],
        "sections": sharing.sections(course),
        "zones": sorted(zoneinfo.available_timezones()),
        "usual_zone": timezone.get_default_timezone_name(),
    }
    return render(request, "courses/sharing.html", context)


@action
@writing()
def share(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course, sent = access.course(course_id, Role.OWNER), fields.cleaned_by(ShareForm)
    sharing.share(course, sent["email"], Role[sent["role"].upper()], sent["section"])
    return {}


@action
@writing()
def stop_sharing(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id, Role.OWNER)
    sharing.stop_sharing(course, fields.cleaned_by(AccountForm)["account"])
    return {}


@action
@writing()
def set_time_zone(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    sharing.set_time_zone(access.course(course_id, Role.OWNER), fields.cleaned_by(ZoneForm)["zone"])
    messages.info(request, t("The changes are saved."))
    return {}


urlpatterns = [
    path("<int:course_id>/settings/", page, name="sharing"),
    path("<int:course_id>/settings/share/", share, name="share"),
    path("<int:course_id>/settings/unshare/", stop_sharing, name="stop_sharing"),
    path("<int:course_id>/settings/time-zone/", set_time_zone, name="set_time_zone"),
]
