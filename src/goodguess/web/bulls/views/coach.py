"""The actions of the coach's panel, beside the game."""

from django.http import HttpRequest
from django.urls import reverse

from goodguess.web.bulls import forms
from goodguess.web.bulls.models import Match
from goodguess.web.bulls.services import coach, play, reviews
from goodguess.web.shared.actions import Answer, Fields, action

_MARKS = {"in": True, "out": False, "": None}


@action
def notes(request: HttpRequest, fields: Fields) -> Answer:
    """What the panel shows unasked, none of which is a hint."""
    match = play.find(fields.cleaned_by(forms.GameForm)["id"])
    last = reviews.reviewable().order_by("finished").last()
    return {
        "hinted": match.hinted,
        "marks": {f"{m.place}:{m.digit}": "in" if m.sure else "out" for m in match.marks.all()},
        "review": last and reverse("bulls:review", args=[last.id]),
    }


@action
def pencil(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.PencilForm)
    coach.pencil(play.find(sent["id"]), sent["place"], sent["digit"], _MARKS[sent["mark"]])
    return {}


@action
def aids(request: HttpRequest, fields: Fields) -> Answer:
    grid, contradiction = coach.aids(*_shown(fields))
    return {"remaining": sum(grid[0]), "grid": grid, "contradiction": str(contradiction or "")}


@action
def deduction(request: HttpRequest, fields: Fields) -> Answer:
    return {"words": str(coach.deduction(*_shown(fields)))}


@action
def best_guess(request: HttpRequest, fields: Fields) -> Answer:
    guess, reason = coach.best_guess(*_shown(fields))
    return {"guess": guess, "words": str(reason)}


def _shown(fields: Fields) -> tuple[Match, int]:
    sent = fields.cleaned_by(forms.TurnForm)
    return play.find(sent["id"]), sent["seen"]
