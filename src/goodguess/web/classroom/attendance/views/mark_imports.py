"""Marks from anywhere: drop or paste who attended, look at the preview, say yes, and undo."""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from goodguess import home
from goodguess.classroom.attendance import settling, signs, statuses
from goodguess.classroom.attendance.types import Choices, Sheet
from goodguess.classroom.roster import limits
from goodguess.classroom.sampling import Status
from goodguess.text import BadInput, t, tn
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.forms import MarkChoicesForm, PastedForm, UndoImportForm
from goodguess.web.classroom.attendance.services import mark_drafts, mark_imports, mark_plans
from goodguess.web.classroom.attendance.services.mark_drafts import Draft
from goodguess.web.classroom.attendance.services.mark_plans import LessonPlan, Plan
from goodguess.web.classroom.attendance.views.register import LOOKS
from goodguess.web.classroom.forms import SeenForm
from goodguess.web.classroom.imports.services import drafts, reading
from goodguess.web.classroom.imports.services.uploads import pasted_source, uploaded_sources
from goodguess.web.shared.actions import Answer, Fields, action, go_to
from goodguess.web.shared.route_rules import uploads

# Each question lists the whole class, so they are asked this many at a time.
MOST_ASKED = 40
MOST_SHOWN = 100
# A stranger's key, the stranger, and the likely students with their names.
Question = tuple[str, settling.Stranger, list[tuple[int, str]]]


@require_safe
def drop(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    context = {"course": course, "tab": "register", "imported": course.mark_imports.first()}
    return render(request, "attendance/marks_drop.html", context)


@uploads(limits.LIST_BYTES)
@action
def read(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course, pasted = access.course(course_id), fields.cleaned_by(PastedForm)["text"]
    files = [(file.name or "", file) for file in request.FILES.getlist("file")]
    with home.scratch() as scratch:
        sources = pasted_source(pasted, scratch) + uploaded_sources(files, scratch)
        sheets = reading.marks(sources, scratch)
    mark_plans.check_class(course)
    return go_to("classroom:marks_preview", mark_drafts.begin(course, sheets))


@require_safe
def preview(request: HttpRequest, token: str) -> HttpResponse:
    try:
        draft = Draft(token)
        course, setup = draft.course, draft.setup
        plan = mark_plans.make(course, setup.sheets, setup.choices)
    except BadInput as error:
        messages.info(request, str(error))
        return redirect("classroom:index")
    offered = [*statuses.KINDS, *course.statuses, Status.NOT_CHECKED]
    context = {
        "course": course,
        "tab": "register",
        "token": token,
        "setup": setup,
        "files": t(", ").join(dict.fromkeys(sheet.file for sheet in setup.sheets)),
        "plan": plan,
        "counts": plan.counts(),
        "today": timezone.localdate().isoformat(),
        "is_meeting": any(sheet.kind == "meeting" for sheet in setup.sheets),
        "few_minutes": settling.FEW_MINUTES,
        "turns": range(1, plan.lessons_that_day + 1),
        "left_out": sum(each.left_out for each in plan.lessons),
        "lessons": [(each, _tally(each)) for each in plan.lessons],
        "statuses": [(status, statuses.in_words(status)) for status in offered],
        "signs": _signs(plan, setup.sheets),
        "students": list(plan.names.items()),
        "clashes": [
            (each, statuses.in_words(each.stored), statuses.in_words(each.read))
            for each in plan.clashes[:MOST_SHOWN]
        ],
    }
    return render(request, "attendance/marks_preview.html", context | _strangers(plan, draft))


@action
def choose(request: HttpRequest, fields: Fields, token: str) -> Answer:
    draft, sent = Draft(token), fields.cleaned_by(MarkChoicesForm)
    before = draft.setup.choices
    if sent["day"]:
        mark_plans.check_day(sent["day"])
    told = before.signs | {signs.key(each["sign"]): each["status"] for each in sent["signs"]}
    choices = Choices(
        day=str(sent["day"] or ""),
        order=sent["order"],
        rest=sent["rest"],
        signs={sign: status for sign, status in told.items() if status},
        people=before.people | {each["key"]: each["student"] for each in sent["people"]},
        minutes=sent["minutes"],
        turn=max(0, sent["turn"] or 0),
        overwrite=sent["overwrite"],
    )
    draft.choose(choices)
    return {}


@action
def apply(request: HttpRequest, fields: Fields, token: str) -> Answer:
    draft = Draft(token)
    try:
        plan = draft.apply(fields.cleaned_by(SeenForm)["seen"])
    except mark_imports.PlanChanged as change:
        messages.warning(request, str(change))
        return go_to("classroom:marks_preview", token)
    if as_list := drafts.find(draft.setup.as_list):
        as_list.discard()
    register = reverse("classroom:register", args=[draft.course.pk])
    return {"redirect": f"{register}?imported" if plan.counts()["lessons"] else register}


@action
def cancel(request: HttpRequest, fields: Fields, token: str) -> Answer:
    draft = Draft(token)
    draft.discard()
    return go_to("classroom:import_marks", draft.course.pk)


@action
def undo(request: HttpRequest, fields: Fields, course_id: int) -> Answer:
    course = access.course(course_id)
    if kept := mark_imports.undo(course, fields.cleaned_by(UndoImportForm)["done"]):
        words = tn(
            "The import is undone, but for {n} mark that was changed since.",
            "The import is undone, but for {n} marks that were changed since.",
            kept,
        )
    else:
        words = t("The imported marks are gone.")
    messages.info(request, words)
    return go_to("classroom:register", course.pk)


def _tally(lesson: LessonPlan) -> list[tuple[str, str, int]]:
    counts = Counter(lesson.marks.values())
    order = sorted(counts, key=lambda x: (statuses.KINDS.index(Status(x[0])), x))
    return [(statuses.in_words(x), LOOKS[Status(x[0])][1], counts[x]) for x in order]


def _signs(plan: Plan, sheets: list[Sheet]) -> list[tuple[str, str]]:
    """Each sign with its status, those that need one first. A plain list has none to show."""
    meanings = {signs.key(sign): (sign, x or "") for sign, x in plan.settled.meanings.items()}
    if set(meanings) == {"present"} and all(sheet.kind == "list" for sheet in sheets):
        return []
    return sorted(meanings.values(), key=lambda pair: bool(pair[1]))[:MOST_ASKED]


def _strangers(plan: Plan, draft: Draft) -> dict[str, object]:
    """Those to ask about, the likeliest students first, and those answered for on another day."""
    asked: list[Question] = []
    remembered: list[Question] = []
    for key, each in plan.settled.strangers.items():
        likely = [(pk, plan.names[pk]) for pk in each.likely[:5]]
        earlier = each.answer is not None and key not in draft.setup.choices.people
        (remembered if earlier else asked).append((key, each, likely))
    asked.sort(key=lambda row: not row[2])
    unanswered = [row for row in asked if row[1].answer is None]
    hidden = {key for key, *_ in unanswered[MOST_ASKED:]}
    return {
        "strangers": [row for row in asked if row[0] not in hidden],
        "more_strangers": len(hidden),
        "remembered": remembered[:MOST_SHOWN],
    }


urlpatterns = [
    path("<int:course_id>/marks/", drop, name="import_marks"),
    path("<int:course_id>/marks/read/", read, name="read_marks"),
    path("<int:course_id>/marks/undo/", undo, name="undo_marks"),
    path("marks/<slug:token>/", preview, name="marks_preview"),
    path("marks/<slug:token>/choose/", choose, name="choose_marks"),
    path("marks/<slug:token>/apply/", apply, name="apply_marks"),
    path("marks/<slug:token>/cancel/", cancel, name="cancel_marks"),
]
