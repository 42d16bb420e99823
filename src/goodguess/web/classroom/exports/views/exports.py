"""Downloading a class, and printing it."""

import re
import unicodedata
from io import BytesIO

from django import forms
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import path

from goodguess.classroom import scoring
from goodguess.text import BadInput
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import corrections
from goodguess.web.classroom.courses.services import labels
from goodguess.web.classroom.exports.services import exports, moodle
from goodguess.web.classroom.models import Course
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Text
from goodguess.web.shared.route_rules import heavy
from goodguess.web.shared.snapshot import snapshot

LAYOUTS = {
    "photos": "exports/print_photos.html",
    "sign-in": "exports/print_sign_in.html",
    "tents": "exports/print_tents.html",
}
# The widest name, in Latin letters, that each size of type holds on a tent.
TENT_SIZES = {"huge": 8, "large": 13, "medium": 32, "modest": 70}


class CanvasForm(forms.Form):
    points = Text()


def page(request: HttpRequest, course_id: int) -> HttpResponse:
    return _page(request, access.course(course_id))


@heavy
def download(request: HttpRequest, course_id: int, kind: str) -> HttpResponseBase:
    course = access.course(course_id)
    if kind not in exports.FORMATS:
        raise Http404
    lesson = request.GET.get("lesson", "")
    try:
        content = exports.build(course, kind, lesson)
    except BadInput as error:
        return _page(request, course, str(error))
    words = re.findall(r"\w[\w-]*", f"{course.name[:80]} {kind} {lesson}")
    name = " ".join(words) + exports.FORMATS[kind].suffix
    return FileResponse(BytesIO(content), as_attachment=True, filename=name)


@action
@writing()
def for_canvas(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    """Remember what the column is out of, and lead to the file."""
    corrections.set_canvas_points(access.course(course_id), fields.cleaned_by(CanvasForm)["points"])
    return go_to("classroom:export", course_id, "canvas")


@snapshot()
def printout(request: HttpRequest, course_id: int, layout: str) -> HttpResponse:
    course = access.course(course_id)
    if layout not in LAYOUTS:
        raise Http404
    called = labels.of(course)
    people = [
        {
            "student": student,
            "label": called[student.pk],
            "size": _tent_size(student.preferred_name or student.name),
        }
        for student in (member.student for member in course.members())
    ]
    return render(request, LAYOUTS[layout], {"course": course, "people": people})


def _page(request: HttpRequest, course: Course, error: str = "") -> HttpResponse:
    formats: dict[str, object] = {}
    for kind, each in exports.FORMATS.items():
        try:
            formats[kind] = {"kind": kind, "warnings": each.check(course)}
        except BadInput as refusal:
            formats[kind] = {"kind": kind, "refusal": str(refusal)}
    context = {"course": course, "formats": formats, "lessons": moodle.choices(course)}
    context["canvas_points"] = scoring.plain(course.canvas_points)
    status = 400 if error else 200
    return render(request, "exports/exports.html", context | {"error": error}, status=status)


def _tent_size(name: str) -> str:
    width = sum(
        1.7 if unicodedata.east_asian_width(c) in "WF" else 1.3 if c.isupper() or c in "mw" else 1
        for c in name
    )
    return next((size for size, most in TENT_SIZES.items() if width <= most), "least")


urlpatterns = [
    path("<int:course_id>/export/", page, name="exports"),
    path("<int:course_id>/canvas-points/", for_canvas, name="canvas_points"),
    path("<int:course_id>/export/<slug:kind>/", download, name="export"),
    path("<int:course_id>/print/<slug:layout>/", printout, name="print"),
]
