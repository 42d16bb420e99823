"""The page on which two records of one person are joined."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from goodguess.text import BadInput, t
from goodguess.web.classroom import access
from goodguess.web.classroom.models import Role
from goodguess.web.classroom.students.services import merging
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import WholeNumber


class OtherForm(forms.Form):
    other = WholeNumber(required=False)


def page(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    enrolment = access.enrolment(enrolment_id, Role.OWNER)
    context = {
        "course": enrolment.course,
        "tab": "students",
        "enrolment": enrolment,
        "student": enrolment.student,
        "candidates": merging.candidates(enrolment),
    }
    return render(request, "students/student_join.html", context)


@action
@writing()
def join(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = access.enrolment(enrolment_id, Role.OWNER)
    if not (other := fields.cleaned_by(OtherForm)["other"]):
        raise BadInput("Choose another student to join this one with.")
    joined = merging.join(enrolment, access.enrolment(other, Role.OWNER).student)
    messages.info(request, t("{name} now has both records.", name=joined.student.name))
    return go_to("classroom:student", joined.pk)


urlpatterns = [
    path("students/<int:enrolment_id>/same-person/", page, name="same_person"),
    path("students/<int:enrolment_id>/join/", join, name="join_students"),
]
