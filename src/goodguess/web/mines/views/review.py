"""The review of a finished game. Its timeline needs no engine, so it plays while that starts."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.review import explanations
from goodguess.mines.review.speed import speed_of
from goodguess.mines.rules.recording import Recording
from goodguess.text import BadInput
from goodguess.web.mines import forms
from goodguess.web.mines.services import games, reviews
from goodguess.web.mines.views import speed
from goodguess.web.shared.actions import Answer, Fields, action


@require_safe
def review_page(request: HttpRequest, key: UUID) -> HttpResponse:
    game = games.find(key)
    try:
        recording = reviews.with_pointer(game)
    except reviews.InProgress as refusal:
        return render(request, "mines/no_review.html", {"why": str(refusal)}, status=409)
    found = speed_of(recording)
    measures = found.measures
    context = {
        "game": game,
        "in_play": games.in_play(),
        "measures": measures,
        "speed": found,
        "speed_data": speed.described(recording, found),
        "pointer": recording.pointer,
        "seconds": f"{measures.ms / 1000:.3f}",
        "timeline": {"rows": recording.new_game().board.split(), "steps": _steps(recording)},
    }
    return render(request, "mines/review.html", context)


@action
def verdicts(request: HttpRequest, fields: Fields, key: UUID) -> bytes:
    return reviews.verdicts_json(games.find(key))


@action
def why(request: HttpRequest, fields: Fields, key: UUID) -> Answer:
    game, sent = games.find(key), fields.cleaned_by(forms.WhyForm)
    if sent["cell"] and sent["cell"] not in game.field:
        raise BadInput("This game has no such move.")
    return worded(reviews.explain_move(game, sent["number"], sent["cell"]))


def worded(explanation: explanations.Explanation) -> Answer:
    return {**vars(explanation), "message": str(explanation.message)}


def _steps(recording: Recording) -> list[Answer]:
    """The moves that changed the board."""
    game = recording.new_game()
    steps: list[Answer] = []
    for number, move in enumerate(recording.moves):
        if game.state.over:
            break
        opened = game.targets(move)
        if changes := [(*cell, symbol) for cell, symbol in game.play(move).items()]:
            steps.append({**vars(move), "number": number, "opened": opened, "changes": changes})
    return steps


urlpatterns = [
    path("games/<uuid:key>/review/", review_page, name="review"),
    path("games/<uuid:key>/review/verdicts/", verdicts, name="verdicts"),
    path("games/<uuid:key>/review/why/", why, name="why"),
]
