"""Serving photos."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import re_path

from goodguess.web.classroom import access
from goodguess.web.classroom.models import Enrolment, LoosePhoto, in_section
from goodguess.web.classroom.students.services import photos, tray


def photo_response(digest: str) -> HttpResponse:
    """The photo of a deleted student is kept for a while, but not served."""
    wearers = Enrolment.objects.filter(student__photo=digest)
    worn = any(
        not section or wearers.filter(in_section(section), pk=pk).exists()
        for pk, section in wearers.values_list("pk", "course__staff__section")
    )
    shown = worn or tray.showable(
        LoosePhoto.objects.filter(photo=digest, course__in=access.taught())
    )
    if shown and (jpeg := photos.read(digest)):
        return HttpResponse(jpeg, content_type="image/jpeg")
    raise Http404


def photo(request: HttpRequest, digest: str) -> HttpResponse:
    response = photo_response(digest)
    response["Cache-Control"] = "private, max-age=86400, immutable"
    return response


urlpatterns = [re_path(r"^photos/(?P<digest>[0-9a-f]{64})\.jpg$", photo, name="photo")]
