"""A class's phones, for the teacher to confirm or forget."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.web.classroom import access
from goodguess.web.classroom.check_in.forms import ConfirmForm
from goodguess.web.classroom.check_in.services import phones
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.models import Proof
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    names, members = labels.of(course), dict(course.members().values_list("student", "pk"))
    rows = [
        (names[student], members[student], phone)
        for phone in phones.in_class(course)
        if (student := phone.student_id) in members
    ]
    context = {"course": course, "tab": "roll", "rows": sorted(rows, key=lambda row: row[0])}
    return render(request, "check_in/phones.html", context)


@action
@writing()
def confirm(request: HttpRequest, fields: Fields, enrolment_id: int, phone_id: int) -> Answer:
    """It names the student too, since the phone may have become another's since the page opened."""
    theirs = phones.of_student(access.enrolment(enrolment_id).student_id).filter(pk=phone_id)
    theirs.update(proof=Proof.TEACHER if fields.cleaned_by(ConfirmForm)["confirmed"] else "")
    return {}


@action
@writing()
def forget(request: HttpRequest, fields: Fields, enrolment_id: int, phone_id: int) -> Answer:
    phones.forget(phones.of_student(access.enrolment(enrolment_id).student_id).filter(pk=phone_id))
    return {}


urlpatterns = [
    path("<int:course_id>/phones/", page, name="phones"),
    path("students/<int:enrolment_id>/phones/<int:phone_id>/", confirm, name="confirm_phone"),
    path("students/<int:enrolment_id>/phones/<int:phone_id>/forget/", forget, name="forget_phone"),
]
