"""Practise my mistakes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from goodguess.web.mines import forms
from goodguess.web.mines.services import puzzles
from goodguess.web.mines.views.review import worded
from goodguess.web.shared.actions import Answer, Fields, action, go_to


@require_safe
def puzzles_page(request: HttpRequest) -> HttpResponse:
    return render(request, "mines/puzzles.html", {"imported": puzzles.takes_imported()})


@action
def upcoming(request: HttpRequest, fields: Fields) -> Answer:
    if (imported := fields.cleaned_by(forms.NextPuzzleForm)["imported"]) is not None:
        puzzles.take_imported(imported)
    more = puzzles.search()
    if not (puzzle := puzzles.upcoming()):
        return {"searching": more, **puzzles.tally()}
    shown = {
        "id": puzzle.pk,
        "rows": puzzle.position.split(),
        "mines": puzzle.game.mines,
        "review": f"{reverse('mines:review', args=[puzzle.game.key])}#{puzzle.number}",
    }
    return {"puzzle": shown, **puzzles.tally()}


@action
def answer(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.PuzzleAnswerForm)
    right, explanation = puzzles.answer(puzzles.find(sent["id"]), sent["cell"])
    return {"right": right, **worded(explanation), **puzzles.tally()}


@action
def start_over(request: HttpRequest, fields: Fields) -> Answer:
    puzzles.start_over()
    return go_to("mines:puzzles")


urlpatterns = [
    path("puzzles/", puzzles_page, name="puzzles"),
    path("puzzles/next/", upcoming, name="next_puzzle"),
    path("puzzles/answer/", answer, name="answer_puzzle"),
    path("puzzles/again/", start_over, name="reset_puzzles"),
]
