"""Where Back leads, once the student or class whose page it was is gone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from goodguess.web.classroom.models import Deletion


def gone(request: HttpRequest, deletion: Deletion) -> HttpResponse:
    """The nearest page that is still there, which offers to undo the deletion."""
    page = reverse("classroom:index")
    if hasattr(deletion, "enrolment") and not deletion.enrolment.course.deletion_id:
        page = reverse("classroom:students", args=[deletion.enrolment.course_id])
    return redirect(f"{page}?deleted={deletion.pk}")
