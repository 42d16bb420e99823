"""Moving photos between the tray and the students. Each answer says what the tray now holds."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import path

from goodguess.classroom.roster import limits
from goodguess.text import BadInput
from goodguess.web.classroom.models import Course, Enrolment, Student
from goodguess.web.classroom.services import reading, tray
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.gates import uploads


def contents(course: Course) -> list[dict[str, str]]:
    hidden = Student.objects.filter(photo_hidden=True).values("photo")
    return [
        {"digest": loose.photo, "url": loose.photo_url, "label": loose.file_name}
        for loose in course.tray.exclude(photo__in=hidden)
    ]


def uploaded_photo(request: HttpRequest) -> bytes | None:
    upload = request.FILES.get("photo")
    return reading.photo(upload, upload.name or "") if upload else None


@uploads(limits.PHOTO_BYTES)
@action
def set_photo(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    """Takes an uploaded `photo`, or as `loose` the digest of one in the tray."""
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    if "loose" in fields:
        return _state(enrolment, tray.give(enrolment, fields.text("loose")))
    if jpeg := uploaded_photo(request):
        return _state(enrolment, tray.give_new(enrolment, jpeg))
    raise BadInput("Choose a photo first.")


@action
def remove_photo(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    tray.take_back(enrolment)
    return _state(enrolment)


@action
def discard(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = get_object_or_404(Course, pk=course_id)
    tray.discard(course, [photo.text("digest") for photo in fields.each("photos")])
    return {"tray": contents(course)}


def _state(enrolment: Enrolment, replaced: str = "") -> Answer:
    return {
        "photo": enrolment.student.photo_url,
        "replaced": replaced,
        "tray": contents(enrolment.course),
    }


urlpatterns = [
    path("<int:course_id>/tray/discard/", discard, name="discard_photos"),
    path("students/<int:enrolment_id>/photo/", set_photo, name="set_photo"),
    path("students/<int:enrolment_id>/photo/remove/", remove_photo, name="remove_photo"),
]
