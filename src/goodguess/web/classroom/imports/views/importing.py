"""The import page: drop the files, look at the preview, say yes."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path, re_path, reverse

from goodguess import home
from goodguess.classroom.roster import limits
from goodguess.text import BadInput, t, tn
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import mark_drafts
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.forms import SeenForm
from goodguess.web.classroom.imports.services import drafts, import_undo, importing, reading
from goodguess.web.classroom.imports.services.drafts import Draft
from goodguess.web.classroom.imports.services.import_plan import Answers
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.imports.views import preview, reading_choices
from goodguess.web.classroom.models import Course
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.db import writing
from goodguess.web.shared.fields import ListOf, Text, WholeNumber
from goodguess.web.shared.route_rules import heavy, uploads


class BeginForm(forms.Form):
    course = WholeNumber(required=False)
    name = Text()
    text = Text()
    earlier = Text()


class AnswerForm(forms.Form):
    key = Text()
    answer = WholeNumber()


class PreviewForm(SeenForm):
    name = Text()
    sections = Text()
    students = ListOf(AnswerForm)


class UndoForm(forms.Form):
    import_id = WholeNumber()


def drop(request: HttpRequest, course_id: int | None = None) -> HttpResponse:
    course = access.course(course_id) if course_id else None
    try:
        if course:
            courses.check_current(course)
    except BadInput as error:
        messages.info(request, str(error))
        return redirect("classroom:students", course_id)
    earlier = drafts.find(request.GET.get("again", ""))
    return render(request, "imports/import.html", {"course": course, "earlier": earlier})


@action
def begin(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(BeginForm)
    course = access.course(sent["course"]) if sent["course"] else None
    draft = drafts.begin(course, sent["name"], sent["text"])
    if earlier := drafts.find(sent["earlier"]):
        earlier.discard()
    return {
        "url": reverse("classroom:preview", args=[draft.token]),
        "limits": {"files": limits.FILES, "file": limits.UPLOAD_BYTES, "total": limits.TOTAL_BYTES},
    }


@uploads(limits.UPLOAD_BYTES + 24 * limits.MB)  # The largest file may end a batch of others.
@action
def upload(request: HttpRequest, fields: Fields, token: str) -> Answer:
    """A few files at a time, each with its path, which browsers leave out of its name."""
    files = zip(request.POST.getlist("path"), request.FILES.getlist("file"), strict=False)
    Draft(token).add_files(files)
    return {}


@heavy
@action
def read(request: HttpRequest, fields: Fields, token: str) -> Answer:
    draft = Draft(token)
    first = draft.roster is None
    if not first:
        sent = fields.cleaned_by(PreviewForm)
        answers = Answers({each["key"]: each["answer"] for each in sent["students"]})
        draft.choose(_target(draft, sent), answers)
    roster = draft.read(reading_choices.parse(fields))
    if first and roster.marks_in and draft.course:
        with home.scratch() as scratch:
            sheets = reading.marks(draft.sources(scratch), scratch)
        return go_to("classroom:marks_preview", mark_drafts.begin(draft.course, sheets, token))
    # With columns to choose from, the preview is where the teacher can put things right.
    curable = roster.questions or any(len(x.columns) > 2 for x in roster.listings)
    if roster.problem and first and not curable:
        draft.discard()
        raise BadInput(roster.problem)
    return go_to("classroom:preview", token)


def progress(request: HttpRequest, token: str) -> HttpResponse:
    done, total = drafts.progress(token)
    return JsonResponse({"done": done, "total": total})


@heavy
def show(request: HttpRequest, token: str) -> HttpResponse:
    draft = drafts.find(token)
    if not draft or not draft.roster:
        messages.info(request, t("This import is no longer open. Drop the files again."))
        return redirect("classroom:index")
    return render(request, "imports/preview.html", preview.context(draft, draft.roster))


def photo(request: HttpRequest, token: str, digest: str) -> HttpResponse:
    if jpeg := drafts.photo(token, digest):
        return HttpResponse(jpeg, content_type="image/jpeg")
    raise Http404


@heavy
@action
def apply(request: HttpRequest, fields: Fields, token: str) -> Answer:
    access.use_browsers_time_zone(request)
    draft, sent = Draft(token), fields.cleaned_by(PreviewForm)
    seen = sent["seen"] or draft.plan().version()
    draft.choose(_target(draft, sent), draft.setup.answers)
    try:
        first, *others = draft.apply(seen).classes.values()
    except importing.PlanChanged as change:
        messages.warning(request, str(change))
        return go_to("classroom:preview", token)
    if others:
        messages.info(request, tn("{n} class is ready.", "{n} classes are ready.", 1 + len(others)))
    else:
        messages.info(request, t("{name} is ready.", name=first.name))
    course = draft.course if others else first.course
    return go_to("classroom:students", course.pk) if course else go_to("classroom:index")


@action
def cancel(request: HttpRequest, fields: Fields, token: str) -> Answer:
    if draft := drafts.find(token):
        draft.discard()
    course = draft.course if draft else None
    return go_to("classroom:students", course.pk) if course else go_to("classroom:index")


@action
@writing()
def undo(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    for words in import_undo.undo(course, fields.cleaned_by(UndoForm)["import_id"]):
        messages.info(request, str(words))
    return {} if Course.objects.filter(pk=course_id).exists() else go_to("classroom:index")


def _target(draft: Draft, sent: dict[str, Any]) -> Target:
    how, _, section = sent["sections"].partition(":")
    return Target(
        draft.course.name if draft.course else sent["name"],
        split=how == "split",
        sections=(section,) if how == "only" else (),
        together=how == "together",
    )


urlpatterns = [
    path("new/", drop, name="new"),
    path("<int:course_id>/import/", drop, name="import"),
    path("<int:course_id>/import/undo/", undo, name="undo_import"),
    path("import/", begin, name="begin_import"),
    path("import/<slug:token>/", show, name="preview"),
    path("import/<slug:token>/files/", upload, name="upload"),
    path("import/<slug:token>/read/", read, name="read_import"),
    path("import/<slug:token>/progress/", progress, name="import_progress"),
    path("import/<slug:token>/apply/", apply, name="apply_import"),
    path("import/<slug:token>/cancel/", cancel, name="cancel_import"),
    re_path(r"^import/(?P<token>\w+)/(?P<digest>[0-9a-f]{64})\.jpg$", photo, name="draft_photo"),
]
