"""Recently deleted: putting back, erasing for good, and which backups still hold what is erased."""

from collections.abc import Iterator

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils import timezone

from goodguess.text import t
from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import KEPT, Deletion, Enrolment, Erasure, Role
from goodguess.web.classroom.trash.services import deleting, erasing
from goodguess.web.shared import copies
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import Flag, WholeNumber
from goodguess.web.shared.models import account_id


class LineForm(forms.Form):
    stay = Flag()
    everywhere = Flag()


class EraseAllForm(forms.Form):
    """`newest` is the top line that the teacher saw, so that no later one goes unseen."""

    newest = WholeNumber()


def page(request: HttpRequest) -> HttpResponse:
    erasing.erase_expired()
    context = {
        "lines": [_line(deletion) for deletion in deleting.recent()],
        "erasures": list(_erasures()),
        "days": KEPT.days,
    }
    return render(request, "trash/deleted.html", context)


def offer(request: HttpRequest) -> Deletion | None:
    """What was deleted on the way to this page, for `trash/undo.html`."""
    key = request.GET.get("deleted", "")
    return deleting.recent().filter(pk=key).first() if key.isdecimal() and len(key) < 19 else None


@action
@writing()
def delete_student(request: HttpRequest, fields: Fields, enrolment_id: int) -> Answer:
    enrolment = access.enrolment(enrolment_id)
    return _offering(deleting.delete_student(enrolment), "classroom:students", enrolment.course_id)


@action
@writing()
def delete_class(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    return _offering(deleting.delete_class(access.course(course_id, Role.OWNER)), "classroom:index")


@action
def put_back(request: HttpRequest, fields: Fields, deletion_id: int) -> Answer:
    course, told = deleting.put_back(deletion_id)
    for words in told:
        messages.info(request, str(words))
    return {} if fields.cleaned_by(LineForm)["stay"] else go_to("classroom:students", course.pk)


@action
def erase(request: HttpRequest, fields: Fields, deletion_id: int) -> Answer:
    return _erase(request, [deletion_id], fields.cleaned_by(LineForm)["everywhere"])


@action
def erase_all(request: HttpRequest, fields: Fields) -> Answer:
    seen = deleting.recent().filter(pk__lte=fields.cleaned_by(EraseAllForm)["newest"])
    return _erase(request, [deletion.pk for deletion in seen])


def _erase(request: HttpRequest, deletions: list[int], everywhere: bool = False) -> Answer:
    erasing.erase(deletions, everywhere)
    messages.info(request, t("Erased for good."))
    return {}


def _offering(deletion: Deletion, route: str, *arguments: object) -> Answer:
    return {"redirect": f"{reverse(route, args=arguments)}?deleted={deletion.pk}"}


def _line(deletion: Deletion) -> dict[str, object]:
    course, whole = deleting.course_of(deletion), hasattr(deletion, "course")
    staying = list(erasing.ToErase([deletion.pk]).staying.order_by("course__name"))
    return {
        "deletion": deletion,
        "course": course,
        "own": course.owner_id == account_id(),
        "student": None if whole else deletion.enrolment.student,
        "name": course.name if whole else deletion.enrolment.student.name,
        "size": deleting.enrolments_of(deletion).filter(left=None).count(),
        "name_taken": whole and courses.find(course.name),
        "doubles": len(deleting.doubles(deletion)),
        "staying": len({enrolment.student_id for enrolment in staying}),
        "elsewhere": _places(staying),
    }


def _places(enrolments: list[Enrolment]) -> list[str]:
    live = {one.course for one in enrolments if not (one.deletion_id or one.course.deletion_id)}
    return [
        course.name if course in live else t("{name} (deleted)", name=course.name)
        for course in dict.fromkeys(one.course for one in enrolments)
    ]


def _erasures() -> Iterator[tuple[Erasure, list[copies.Backup]]]:
    """Those that a backup or the database file still holds, and today's."""
    stored = copies.backups()
    for erasure in Erasure.objects.all():
        backups = [backup for backup in stored if backup.path.name in erasure.backups]
        today = timezone.localdate(erasure.time) == timezone.localdate()
        if backups or today or not erasure.scrubbed:
            yield erasure, backups


urlpatterns = [
    path("deleted/", page, name="deleted"),
    path("deleted/erase/", erase_all, name="erase_all"),
    path("deleted/<int:deletion_id>/erase/", erase, name="erase"),
    path("deleted/<int:deletion_id>/put-back/", put_back, name="put_back"),
    path("<int:course_id>/delete/", delete_class, name="delete"),
    path("students/<int:enrolment_id>/remove/", delete_student, name="remove_student"),
]
