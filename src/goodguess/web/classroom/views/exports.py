"""Downloading a class."""

import re
from io import BytesIO

from django.http import FileResponse, Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import path

from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services import exports


def download(request: HttpRequest, course_id: int, kind: str) -> FileResponse:
    course = get_object_or_404(Course, pk=course_id)
    if kind not in exports.FORMATS:
        raise Http404
    chosen = exports.FORMATS[kind]
    name = " ".join([*re.findall(r"\w+", course.name[:80]), kind]) + chosen.suffix
    return FileResponse(BytesIO(chosen.build(course)), as_attachment=True, filename=name)


urlpatterns = [path("<int:course_id>/export/<slug:kind>/", download, name="export")]
