"""The actions of the coach's panel, beside the game."""

from django.http import HttpRequest
from django.urls import reverse

from goodguess.text import BadInput
from goodguess.web.bulls.services import coach, reviews
from goodguess.web.shared.actions import Answer, Fields, action

_MARKS = {"in": True, "out": False, "": None}


@action
def notes(request: HttpRequest, fields: Fields) -> Answer:
    """What the panel shows unasked, none of which is a hint."""
    match = coach.find(fields.integer("id"))
    last = reviews.reviewable().order_by("finished").last()
    return {
        "hinted": match.hinted,
        "marks": {f"{m.place}:{m.digit}": "in" if m.sure else "out" for m in match.marks.all()},
        "review": last and reverse("bulls:review", args=[last.id]),
    }


@action
def pencil(request: HttpRequest, fields: Fields) -> Answer:
    if (mark := fields.text("mark")) not in _MARKS:
        raise BadInput("A pencil mark is “in”, “out” or empty.")
    coach.pencil(
        fields.integer("id"), fields.integer("place"), fields.integer("digit"), _MARKS[mark]
    )
    return {}


@action
def aids(request: HttpRequest, fields: Fields) -> Answer:
    grid, contradiction = coach.aids(fields.integer("id"), fields.integer("seen"))
    return {"remaining": sum(grid[0]), "grid": grid, "contradiction": str(contradiction or "")}


@action
def deduction(request: HttpRequest, fields: Fields) -> Answer:
    return {"words": str(coach.deduction(fields.integer("id"), fields.integer("seen")))}


@action
def best_guess(request: HttpRequest, fields: Fields) -> Answer:
    guess, reason = coach.best_guess(fields.integer("id"), fields.integer("seen"))
    return {"guess": guess, "words": str(reason)}
