"""The import page: drop the files, look at the preview, say yes."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, re_path, reverse

from goodguess.classroom.roster import limits
from goodguess.text import BadInput, t, tn
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services import drafts, importing
from goodguess.web.classroom.views import preview, reading_choices
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import uploads


def drop(request: HttpRequest, course_id: int | None = None) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id) if course_id else None
    earlier = drafts.find(request.GET.get("again", ""))
    return render(request, "classroom/import.html", {"course": course, "earlier": earlier})


@action
def begin(request: HttpRequest, fields: Fields) -> Answer:
    course = get_object_or_404(Course, pk=fields.integer("course")) if "course" in fields else None
    draft = drafts.begin(course, fields.text("name"), fields.text("text"))
    if earlier := drafts.find(fields.text("earlier")):
        drafts.discard(earlier)
    return {
        "url": reverse("classroom:preview", args=[draft.token]),
        "limits": {"files": limits.FILES, "file": limits.UPLOAD_BYTES, "total": limits.TOTAL_BYTES},
    }


@uploads(limits.UPLOAD_BYTES + 24 * limits.MB)  # The largest file may end a batch of others.
@action
def upload(request: HttpRequest, fields: Fields, token: str) -> Answer:
    """A few files at a time, each with its path, which browsers leave out of its name."""
    draft = _draft(token)
    for name, file in zip(
        request.POST.getlist("path"), request.FILES.getlist("file"), strict=False
    ):
        drafts.add_file(draft, name, file)
    return {}


@action
def read(request: HttpRequest, fields: Fields, token: str) -> Answer:
    draft = _draft(token)
    first = draft.roster is None
    if not first:
        draft.target = _target(draft, fields)
    roster = drafts.read(draft, reading_choices.parse(fields))
    # With columns to choose from, the preview is where the teacher can put things right.
    curable = roster.questions or any(len(x.columns) > 2 for x in roster.listings)
    if roster.problem and first and not curable:
        drafts.discard(draft)
        raise BadInput(roster.problem)
    return go_to("classroom:preview", token)


def progress(request: HttpRequest, token: str) -> HttpResponse:
    done, total = draft.progress if (draft := drafts.find(token)) else (0, 0)
    return JsonResponse({"done": done, "total": total})


def show(request: HttpRequest, token: str) -> HttpResponse:
    draft = drafts.find(token)
    if not draft or not draft.roster:
        messages.info(request, t("This import is no longer open. Drop the files again."))
        return redirect("classroom:index")
    return render(request, "classroom/preview.html", preview.context(draft, draft.roster))


def photo(request: HttpRequest, token: str, digest: str) -> HttpResponse:
    draft = drafts.find(token)
    if not draft or not (file := draft.folder / "photos" / f"{digest}.jpg").exists():
        raise Http404
    return HttpResponse(file.read_bytes(), content_type="image/jpeg")


@action
def apply(request: HttpRequest, fields: Fields, token: str) -> Answer:
    draft = _draft(token)
    draft.target = _target(draft, fields)
    first, *others = drafts.apply(draft)
    if others or not first.course:
        messages.info(request, tn("{n} class is ready.", "{n} classes are ready.", 1 + len(others)))
        return go_to("classroom:index")
    messages.info(request, t("{name} is ready.", name=first.name))
    return go_to("classroom:students", first.course.pk)


@action
def cancel(request: HttpRequest, fields: Fields, token: str) -> Answer:
    if draft := drafts.find(token):
        drafts.discard(draft)
    course = draft.course if draft else None
    return go_to("classroom:students", course.pk) if course else go_to("classroom:index")


def _draft(token: str) -> drafts.Draft:
    if draft := drafts.find(token):
        return draft
    raise BadInput("This import is no longer open. Drop the files again.")


def _target(draft: drafts.Draft, fields: Fields) -> importing.Target:
    course = draft.course
    target = importing.Target(course.name if course else fields.text("name"))
    how, _, section = fields.text("sections").partition(":")
    return replace(target, split=how == "split", sections=(section,) if how == "only" else ())


urlpatterns = [
    path("new/", drop, name="new"),
    path("<int:course_id>/import/", drop, name="import"),
    path("import/", begin, name="begin_import"),
    path("import/<slug:token>/", show, name="preview"),
    path("import/<slug:token>/files/", upload, name="upload"),
    path("import/<slug:token>/read/", read, name="read_import"),
    path("import/<slug:token>/progress/", progress, name="import_progress"),
    path("import/<slug:token>/apply/", apply, name="apply_import"),
    path("import/<slug:token>/cancel/", cancel, name="cancel_import"),
    re_path(r"^import/(?P<token>\w+)/(?P<digest>[0-9a-f]{64})\.jpg$", photo, name="draft_photo"),
]
