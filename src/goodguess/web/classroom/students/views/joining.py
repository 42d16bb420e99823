"""The page on which two records of one person are joined."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from goodguess.text import BadInput, t
from goodguess.web.classroom import edits
from goodguess.web.classroom.models import Enrolment
from goodguess.web.classroom.students.services import merging
from goodguess.web.classroom.trash.views.gone import gone
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing


def page(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    if not (enrolment := Enrolment.objects.filter(pk=enrolment_id).first()):
        return gone(request, None)
    context = {
        "course": enrolment.course,
        "tab": "students",
        "enrolment": enrolment,
        "student": enrolment.student,
        "candidates": merging.candidates(enrolment),
    }
    return render(request, "students/student_join.html", context)


@action
def join(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    if "other" not in fields:
        raise BadInput("Choose another student to join this one with.")
    with writing():
        other = edits.still_there(Enrolment, fields.integer("other")).student
        joined = merging.join(edits.still_there(Enrolment, enrolment_id), other)
    messages.info(request, t("{name} now has both records.", name=joined.student.name))
    return go_to("classroom:student", joined.pk)


urlpatterns = [
    path("students/<int:enrolment_id>/same-person/", page, name="same_person"),
    path("students/<int:enrolment_id>/join/", join, name="join_students"),
]
