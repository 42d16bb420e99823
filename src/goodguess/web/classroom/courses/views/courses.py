"""The list of classes, and each class's page of faces."""

import json

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.timezone import localdate

from goodguess.text import t
from goodguess.web.classroom import access, edits
from goodguess.web.classroom.courses.services import courses, labels, terms
from goodguess.web.classroom.forms import SeenForm
from goodguess.web.classroom.imports.services import import_undo
from goodguess.web.classroom.models import Enrolment, Erasure, Role
from goodguess.web.classroom.students.views import tray
from goodguess.web.classroom.timetables.views import today
from goodguess.web.classroom.trash.services import deleting, erasing
from goodguess.web.classroom.trash.views import deleted
from goodguess.web.classroom.trash.views.gone import gone
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Text

FACES_ON_A_CARD = 5
PICTURED_FIRST = ("student__photo_hidden", "-student__photo")


class NameForm(SeenForm):
    name = Text()


def index(request: HttpRequest) -> HttpResponse:
    erasing.erase_expired()
    cards = [
        (course, size, course.members().order_by(*PICTURED_FIRST)[:FACES_ON_A_CARD])
        for course, size in courses.with_sizes()
    ]
    past = (
        access.taught().filter(deletion=None).exclude(archived=None).order_by("-archived", "name")
    )
    context = {
        **today.context(course for course, _, _ in cards),
        "cards": cards,
        "past": past,
        "deleted": deleted.offer(request),
        "any_deleted": deleting.recent().exists() or Erasure.objects.exists(),
    }
    return render(request, "courses/index.html", context)


def students(request: HttpRequest, course_id: int) -> HttpResponse:
    erasing.erase_expired()
    if deletion := deleting.recent().filter(course=course_id).first():
        return gone(request, deletion)
    course = access.course(course_id, Role.ASSISTANT)
    if not course.is_taught:
        called = labels.of(course)
        faces = [(called[each.student_id], each.student.photo_url) for each in course.members()]
        return render(
            request, "courses/faces.html", {"course": course, "tab": "students", "members": faces}
        )
    last_import = import_undo.offer(course)
    everyone = list(course.enrolments.select_related("student"))
    members = [enrolment for enrolment in everyone if not enrolment.left]
    called = labels.of(course)
    context = {
        "course": course,
        "tab": "students",
        "members": _tiles(members, called),
        "archived": _tiles([one for one in everyone if one.left], called),
        "missing": [enrolment for enrolment in members if enrolment.missing],
        "last_import": last_import,
        "imported_into": last_import and [each.name for each in last_import.courses.all()],
        "imported_today": last_import and localdate(last_import.time) == localdate(),
        "tray": tray.contents(course),
        "deleted": deleted.offer(request),
        "seen": json.dumps({"name": course.name}),
    }
    return render(request, "courses/students.html", context)


@action
def demo(request: HttpRequest, fields: Fields) -> Answer:
    # It brings Pillow, which would slow every start.
    from goodguess.web.classroom.courses.services.demo import load_demo

    access.use_browsers_time_zone(request)
    return go_to("classroom:students", load_demo().pk)


@action
def rename(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    with writing():
        course = access.course(course_id, Role.OWNER)
        sent = fields.cleaned_by(NameForm)
        edit = edits.Edit(sent["seen"], {"name": course.name}, {"name": sent["name"]})
        edit.check({"name": t("Class name")})
        courses.rename(course, edit.changes.get("name", course.name))
    return {}


@action
@writing()
def new_term(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = terms.start_new(access.course(course_id, Role.OWNER))
    messages.info(request, t("The new term has begun. The old register is under Past terms."))
    return go_to("classroom:students", course.pk)


def _tiles(enrolments: list[Enrolment], called: dict[int, str]) -> list[dict[str, object]]:
    """Ready to print, since a template's tags are slow in a loop over 300 faces."""
    route = reverse("classroom:student", args=[0]).replace("/0/", "/{}/")
    return [
        {
            "url": route.format(enrolment.pk),
            "photo": enrolment.student.photo_url,
            "faceless": not enrolment.student.photo,
            "missing": enrolment.missing and not enrolment.left,
            "name": called[enrolment.student_id],
            "number": enrolment.student.number,
        }
        for enrolment in enrolments
    ]


urlpatterns = [
    path("", index, name="index"),
    path("demo/", demo, name="demo"),
    path("<int:course_id>/", students, name="students"),
    path("<int:course_id>/rename/", rename, name="rename"),
    path("<int:course_id>/new-term/", new_term, name="new_term"),
]
