"""Hints, the heat map, the sentence after a loss, and the analysis board."""

from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from goodguess.mines.rules.field import LONGEST_SIDE
from goodguess.mines.rules.position import Position
from goodguess.mines.solver import coaching
from goodguess.web.mines import forms
from goodguess.web.mines.services import coach, games
from goodguess.web.shared.actions import Answer, Fields, action

EXAMPLE = "001.....-012.....-01......-12......-........-........"
EXAMPLE_MINES = 10


@action
def hint(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    return {"steps": [_worded(step) for step in coach.aid(games.find(key), coaching.hint) or []]}


@action
def odds(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    heat = coach.aid(games.find(key), coaching.heat)
    return vars(heat) if heat else {}


@action
def loss(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    explained = coach.explain_loss(games.find(key), **fields.cleaned_by(forms.LossForm))
    if not explained:
        return {}
    position, remark = explained
    return {**_worded(remark), "analysis": analysis_url(position)}


@require_safe
def analysis_page(request: HttpRequest) -> HttpResponse:
    context = {
        "position": request.GET.get("position", EXAMPLE).replace("-", "\n"),
        "mines": request.GET.get("mines", EXAMPLE_MINES),
        "longest_side": LONGEST_SIDE,
    }
    return render(request, "mines/analysis.html", context)


@action
def study(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.StudyForm)
    position = coach.read(sent["position"], sent["mines"])
    found = coach.study(position, sent["cell"])
    return {
        **vars(found.heat),
        "rows": position.rows,
        "best": _worded(found.best),
        "chosen": found.chosen and _worded(found.chosen),
        "link": analysis_url(position),
    }


def analysis_url(position: Position) -> str:
    query = urlencode({"mines": position.field.mines, "position": "-".join(position.rows)})
    return f"{reverse('mines:analysis')}?{query}"


def _worded(remark: coaching.Remark) -> Answer:
    return {"words": str(remark.message), "marks": remark.marks}


urlpatterns = [
    path("games/<uuid:key>/hint/", hint, name="hint"),
    path("games/<uuid:key>/odds/", odds, name="odds"),
    path("games/<uuid:key>/loss/", loss, name="loss"),
    path("analysis/", analysis_page, name="analysis"),
    path("analysis/study/", study, name="study"),
]
