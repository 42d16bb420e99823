"""Moving photos between the tray and the students. Each answer says what the tray now holds."""

from collections.abc import Callable
from functools import partial

from django import forms
from django.http import HttpRequest
from django.urls import path

from goodguess.classroom.roster import limits
from goodguess.text import BadInput, t
from goodguess.web.classroom import access, edits
from goodguess.web.classroom.forms import SeenForm
from goodguess.web.classroom.imports.services import reading
from goodguess.web.classroom.models import Course, Enrolment, LoosePhoto
from goodguess.web.classroom.students.services import tray
from goodguess.web.shared.actions import Answer, Fields, action
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, ListOf, Text
from goodguess.web.shared.route_rules import uploads


class PhotoForm(SeenForm):
    loose = Text()  # The digest of a photo in the tray.
    undo = Flag()


class DigestForm(forms.Form):
    digest = Text()


class DiscardForm(forms.Form):
    photos = ListOf(DigestForm)


def contents(course: Course) -> list[dict[str, str]]:
    return [
        {"digest": loose.photo, "url": loose.photo_url, "label": _label(loose)}
        for loose in tray.showable(course.tray.all())
    ]


def uploaded_photo(request: HttpRequest) -> bytes | None:
    upload = request.FILES.get("photo")
    return reading.photo(upload, upload.name or "") if upload else None


@uploads(limits.PHOTO_BYTES)
@action
def set_photo(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    """Takes an uploaded `photo`, or as `loose` the digest of one in the tray."""
    access.enrolment(enrolment_id)  # Before a worker is asked to read anything.
    sent = fields.cleaned_by(PhotoForm)
    if sent["loose"]:
        give = partial(tray.give, digest=sent["loose"], undoing=sent["undo"])
        return _change(fields, enrolment_id, give)
    if jpeg := uploaded_photo(request):
        return _change(fields, enrolment_id, lambda whose: tray.give_new(whose, jpeg))
    raise BadInput("Choose a photo first.")


@action
def remove_photo(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    undoing = fields.cleaned_by(PhotoForm)["undo"]
    return _change(fields, enrolment_id, partial(tray.take_back, undoing=undoing))


@action
@writing()
def discard(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    tray.discard(course, [photo["digest"] for photo in fields.cleaned_by(DiscardForm)["photos"]])
    return {"tray": contents(course)}


@writing()
def _change(fields: Fields, enrolment_id: int, change: Callable[[Enrolment], str]) -> Answer:
    enrolment = access.enrolment(enrolment_id)
    student = enrolment.student
    # The new photo has no address yet. None differs from any, so it always counts as a change.
    seen = fields.cleaned_by(SeenForm)["seen"]
    edit = edits.Edit(seen, {"photo": student.photo_url}, {"photo": None})
    if edit.clashes and not student.photo_hidden:
        words = t(
            "The photo of {name} was changed elsewhere meanwhile, to the one now shown. "
            "Try again to replace it.",
            name=student.name,
        )
        return {**_state(enrolment), "conflict": words}
    return _state(enrolment, change(enrolment))


def _label(loose: LoosePhoto) -> str:
    if loose.student and not loose.file_name:
        return t("Taken from {name}", name=loose.student.name)
    return loose.file_name or t("Photo")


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
