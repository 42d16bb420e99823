"""Timed drills of the patterns."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.training import wording
from goodguess.mines.training.drills import DRILLED
from goodguess.mines.training.patterns import Pattern
from goodguess.web.mines import forms
from goodguess.web.mines.services import drills
from goodguess.web.mines.services.history import Selection
from goodguess.web.mines.views import patterns
from goodguess.web.shared.actions import Answer, Fields, action


@require_safe
def drills_page(request: HttpRequest) -> HttpResponse:
    context = {
        **patterns.shown(Selection()),
        "choices": {pattern.value: str(wording.title(pattern)) for pattern in DRILLED},
        "asked": request.GET.get("pattern", ""),
        "drilled": [(str(wording.title(each.pattern)), each) for each in drills.results()],
        "latest_answers": drills.LATEST_ANSWERS,
    }
    return render(request, "mines/drills.html", context)


@action
def deal(request: HttpRequest, fields: Fields) -> Answer:
    asked = fields.cleaned_by(forms.DrillForm)["pattern"]
    drill = drills.deal(Pattern(asked) if asked else None)
    return {"id": drill.pk, "rows": drill.position.split(), "mines": drill.mines}


@action
def answer(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.DrillAnswerForm)
    drill = drills.find(sent["id"])
    judgement = drills.answer(drill, sent["cell"], sent["ms"])
    title = wording.title(Pattern(drill.pattern))
    return {**vars(judgement), "message": str(judgement.message), "title": str(title)}


urlpatterns = [
    path("drills/", drills_page, name="drills"),
    path("drills/next/", deal, name="next_drill"),
    path("drills/answer/", answer, name="answer_drill"),
]
